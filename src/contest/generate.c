/* Makes tests from a description alone. A case is drawn by a recipe, and drawn again, by and by
 * more loosely, until it is legal and shows what it should. */
#include "contest/scenery.h"
#include "contest/validate.h"
#include "query/query.h"

enum { MOST_DRAWS = 400, STRICT_DRAWS = 20, SMALL_SIDE = 4, MIDDLE_SIDE = 12, USUAL_CASES = 8 };
enum { SEARCHED_CELLS = 10000 }; /* on larger boards the planted path has to do */
enum { MOST_WALLS = 70 };        /* percent, where paths must be few */
enum { MOST_LISTED = 400, MOST_BRANCHES = 20000 };

typedef struct maker {
    job *job;
    rng *random;
    const gw_contest *contest;
    int32_t most[2]; /* of the sides */
    recipe recipe;
    int draws; /* of this case so far */
    test_case *c;
    scenery scene;
} maker;

static int clamp(int64_t value, range limits) {
    return (int)MAX(MIN(value, limits.most), limits.least);
}

static int pick_in(rng *random, range limits) {
    return limits.most < limits.least ? (int)limits.least
                                      : rng_between(random, (int)limits.least, (int)limits.most);
}

static void set_value(maker *m, int variable, int entry, int64_t value) {
    ints *values = &m->c->values[variable];
    if (job_failed(m->job))
        return;
    while (values->count <= entry && ints_push(m->job, values, 0))
        continue;
    if (entry < values->count)
        values->items[entry] = clamp(value, limits_of(m->contest, m->c, variable));
}

/* Boards are oblong where they can be, which shows rows and columns mixed up. */
static int pick_side(const maker *m, int axis, bool is_longer) {
    int least = MAX(m->contest->about.least[axis], 1), most = MAX(m->most[axis], least);
    int middle = MIN(MIDDLE_SIDE + most / 100, most * 3 / 4);
    const int sides[] = {[GIVEN] = most,
                         [LEAST] = least,
                         [SMALL] = SMALL_SIDE - !is_longer,
                         [MIDDLE] = middle + is_longer * (1 + middle / 4),
                         [WIDE] = axis == GW_COLUMN ? most : least + (m->draws > 0) + is_longer,
                         [TALL] = axis == GW_ROW ? most : least + (m->draws > 0) + is_longer,
                         [MOST] = most};
    int growth = m->draws / (2 * STRICT_DRAWS); /* a small board may have no legal case */
    return clamp(sides[m->recipe.size], (range){least, most}) + growth;
}

/* Every variable gets a value, and every list is empty. */
static void draw_numbers(maker *m) {
    const gw_contest *contest = m->contest;
    int longer = rng_below(m->random, 2);
    for (int index = TABLES; index < contest->variable_count && !job_failed(m->job); index++) {
        const variable *v = &contest->variables[index];
        int axis = contest->size[GW_ROW].variable == index ? GW_ROW : GW_COLUMN;
        if (v->times != NO_VARIABLE)
            continue;
        set_value(m, index, 0,
                  v->role == SIDE ? pick_side(m, axis, axis == longer)
                                  : pick_in(m->random, limits_of(contest, m->c, index)));
        if (v->role == LENGTH_OF_LIST && !job_failed(m->job))
            m->c->values[index].items[0] = 0;
    }
}

static void set_cell(maker *m, const rule_line *rule, int entry, gw_cell cell) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        term term = rule->cell[axis];
        if (term.variable != NO_VARIABLE && m->contest->variables[term.variable].role == COORDINATE)
            set_value(m, term.variable, entry, line_of(cell, axis) - term.offset);
    }
}

static gw_cell draw_cell(const maker *m, bool is_goal) {
    gw_cell cell = {0, 0};
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        int side = (int)MAX(side_of(m->contest, m->c, axis), 1), line = rng_below(m->random, side);
        if (m->recipe.ends == FAR_APART)
            line = is_goal ? side - 1 - line / 8 : line / 8;
        *(axis == GW_ROW ? &cell.row : &cell.col) = line;
    }
    return cell;
}

/* The scene gets the problem's size, moves and ends, and none of its other rules. */
static bool set_scene(maker *m) {
    const gw_contest *contest = m->contest;
    gw_cell ends[2] = {draw_cell(m, false)};
    ends[1] = m->recipe.ends == TOGETHER ? ends[0] : draw_cell(m, true);
    for (const rule_line *rule = contest->rules; rule < contest->rules + contest->rule_count;
         rule++)
        if (rule->use && rule->times == NO_VARIABLE)
            set_cell(m, rule, 0, rule->use <= AS_GOAL ? ends[rule->use == AS_GOAL] : ends[0]);
    gw_problem *bare = job_failed(m->job)
                           ? NULL
                           : problem_of_case(&(scanner){m->job, "", "", ""}, contest, m->c, NULL);
    gw_problem *board = bare ? problem_new(m->job, bare->rows, bare->cols, bare->monotone) : NULL;
    if (board) {
        board->ends = bare->ends;
        board->all_cells = bare->all_cells;
        board->start =
            problem_has_start(bare) && !contest->marks[START_MARK] ? bare->start : ends[0];
        board->goal = problem_has_goal(bare) && !contest->marks[GOAL_MARK] ? bare->goal : ends[1];
    }
    gw_problem_free(bare);
    m->scene = (scenery){m->job, m->random, .board = board};
    return board;
}

static const rule_line *find_list_of_walls(const gw_contest *contest) {
    for (const rule_line *rule = contest->rules; rule < contest->rules + contest->rule_count;
         rule++)
        if (rule->use == AS_WALL && rule->times != NO_VARIABLE)
            return rule;
    return NULL;
}

static void draw_scene(maker *m) {
    scenery *s = &m->scene;
    const rule_line *list = find_list_of_walls(m->contest);
    int64_t cells = (int64_t)s->board->rows * s->board->cols, walls = cells * m->recipe.walls / 100;
    if (list) { /* on a large board the share is of the most that there may be */
        range limits = limits_of(m->contest, m->c, list->times);
        walls = clamp(MIN(walls, limits.most * m->recipe.walls / DENSE_WALLS), limits);
    }
    bool is_covered = s->board->all_cells;
    int fill = is_covered ? 100 - m->recipe.walls : rng_below(m->random, 50) / (1 + m->draws / 4);
    plant_cells(s, cells * fill / 100);
    add_special_walls(s, m->recipe.special);
    if (is_covered && m->recipe.walls)
        wall_off_the_rest(s);
    else
        scatter_walls(s, walls, m->recipe.special == IN_FEW_LINES);
}

/* A knight stands where it attacks the cell, or on it. */
static gw_cell place_knight(const maker *m, gw_cell cell) {
    for (;;) {
        int32_t row = cell.row + rng_between(m->random, -2, 2);
        gw_cell knight = {row, cell.col + rng_between(m->random, -2, 2)};
        if (knight_controls(knight, cell))
            return knight;
    }
}

static gw_cell cell_for(const maker *m, const rule_line *rule, int entry) {
    const scenery *s = &m->scene;
    int walls = s->walls.count / 2;
    if (rule->use == AS_STOP && s->path.count)
        return cell_in(&s->path, rng_below(m->random, s->path.count / 2));
    if (m->recipe.special == TWICE && entry > 0 && entry + 1 == walls)
        entry = 0;
    gw_cell cell = entry < walls ? cell_in(&s->walls, entry) : random_cell(s);
    return rule->use == AS_KNIGHT ? place_knight(m, cell) : cell;
}

static void fill_lists(maker *m) {
    const gw_contest *contest = m->contest;
    const rule_line *walls = find_list_of_walls(contest);
    for (int index = TABLES; index < contest->variable_count && !job_failed(m->job); index++) {
        const variable *v = &contest->variables[index];
        range limits = limits_of(contest, m->c, index);
        if (v->role == LENGTH_OF_LIST)
            set_value(m, index, 0,
                      walls && walls->times == index ? m->scene.walls.count / 2
                      : m->recipe.is_full && m->draws == 0
                          ? limits.most
                          : rng_below(m->random, 1 + m->scene.board->rows / (1 + m->draws / 4)));
        for (int entry = 0; v->times != NO_VARIABLE && entry < times_of(m->c, v->times); entry++)
            set_value(m, index, entry, pick_in(m->random, limits));
    }
    for (const rule_line *rule = contest->rules; rule < contest->rules + contest->rule_count;
         rule++)
        for (int entry = 0;
             rule->use >= AS_WALL && !job_failed(m->job) && entry < times_of(m->c, rule->times);
             entry++)
            set_cell(m, rule, entry, cell_for(m, rule, entry));
}

static int pick_score(const maker *m, range limits) {
    if (m->recipe.scores == ALL_LOW)
        limits.most = MIN(limits.most, MAX(-1, limits.least + 1));
    return m->recipe.scores == ALL_LEAST      ? (int)limits.least
           : m->recipe.scores == ALL_GREATEST ? (int)limits.most
                                              : pick_in(m->random, limits);
}

static int mark_at(const maker *m, gw_cell cell) {
    const gw_problem *board = m->scene.board;
    if (m->contest->marks[START_MARK] && same_cell(cell, board->start))
        return START_MARK;
    if (m->contest->marks[GOAL_MARK] && same_cell(cell, board->goal))
        return GOAL_MARK;
    return problem_marks(board, cell) & MARK_BLOCK ? BLOCK_MARK : FREE_MARK;
}

static void fill_table(maker *m, int table) {
    table_size size = size_of_table(m->contest, m->c, table);
    ints *values = &m->c->values[table];
    if (!ints_reserve(m->job, values, (int)MIN(size.lines * size.width, INT32_MAX)))
        return;
    for (gw_cell at = {0, 0}; at.row < size.lines; at.row++)
        for (at.col = 0; at.col < size.width; at.col++)
            values->items[values->count++] = table == MAP ? mark_at(m, at)
                                             : table == WEIGHTS
                                                 ? pick_score(m, limits_of(m->contest, m->c, table))
                                                 : 0;
    for (int i = 0; table >= ROW_COUNTS && i < m->scene.path.count / 2; i++)
        values->items[line_of(cell_in(&m->scene.path, i), table - ROW_COUNTS)]++;
}

/* Up to `wanted`, and -1 if a quick look cannot tell. With `anywhere`, paths end at any cell. */
static int count_some_paths(maker *m, int wanted, bool anywhere) {
    gw_problem *problem = problem_of_case(&(scanner){m->job, "", "", ""}, m->contest, m->c, NULL);
    if (problem && anywhere && problem->ends != GW_LOOP)
        problem->ends |= GW_FREE_GOAL;
    int paths = !problem      ? 0
                : wanted == 1 ? has_path(m->job, problem, 10 * QUICK_LOOK)
                              : find_some_paths(m->job, problem, 10 * QUICK_LOOK, wanted, NULL);
    gw_problem_free(problem);
    return paths;
}

/* A number such as a length or a limit on turns goes to where the answer changes, or next to it. */
static void move_to_threshold(maker *m, int variable) {
    range limits = limits_of(m->contest, m->c, variable);
    int *value = m->c->values[variable].items, here = *value;
    int paths_here = count_some_paths(m, 1, false);
    int there = *value = paths_here                   ? (int)limits.least
                         : rng_percent(m->random, 50) ? (int)limits.most
                                                      : clamp(m->scene.path.count / 2 - 1, limits);
    bool differs = count_some_paths(m, 1, false) != paths_here;
    while (differs && llabs((int64_t)here - there) > 1) {
        *value = (int)(((int64_t)here + there) / 2);
        *(count_some_paths(m, 1, false) == paths_here ? &here : &there) = *value;
    }
    *value = differs && rng_percent(m->random, 50) ? there : here;
}

/* Returns whether the case shows what its recipe is for, and a plain search could answer it. */
static bool draw_case(maker *m) {
    const gw_contest *contest = m->contest;
    draw_numbers(m);
    if (job_failed(m->job) || !set_scene(m))
        return false;
    draw_scene(m);
    if (!job_failed(m->job))
        fill_lists(m);
    for (int table = 0; table < TABLES && !job_failed(m->job); table++)
        if (has_table(contest, table))
            fill_table(m, table);
    bool is_searched = (int64_t)m->scene.board->rows * m->scene.board->cols <= SEARCHED_CELLS;
    bool wants_path = m->recipe.special < ON_START && m->draws < STRICT_DRAWS;
    for (int index = TABLES; index < contest->variable_count && !job_failed(m->job); index++) {
        if (is_searched && is_measure(contest, index)) {
            move_to_threshold(m, index);
            wants_path = false;
        }
    }
    gw_problem_free(m->scene.board);
    if (job_failed(m->job))
        return false;
    if (contest->asked == ASKS_PATHS &&
        ((unsigned)count_some_paths(m, MOST_LISTED, false) >= MOST_LISTED ||
         (unsigned)count_some_paths(m, MOST_BRANCHES, true) >= MOST_BRANCHES)) {
        m->recipe.walls = MIN(m->recipe.walls + 5, MOST_WALLS);
        return false;
    }
    return !wants_path || !is_searched || count_some_paths(m, 1, false) != 0;
}

/* What the promises or the marks rule out. */
static void fit_recipe(maker *m) {
    const gw_contest *contest = m->contest;
    recipe *r = &m->recipe;
    if (r->special == ON_START && ((contest->promises & FREE_START) || contest->marks[START_MARK]))
        r->special = BESIDE_START;
    if (r->special == ON_GOAL && ((contest->promises & FREE_GOAL) || contest->marks[GOAL_MARK]))
        r->special = AROUND_GOAL;
    if ((r->special >= ON_START && (contest->promises & (A_PATH | ONE_PATH))) ||
        (r->special == TWICE && (contest->promises & DIFFERENT_WALLS)))
        r->special = NO_SPECIAL;
    if (contest->marks[START_MARK] && r->ends == TOGETHER)
        r->ends = ANYWHERE;
}

static bool is_legal(maker *m) {
    gw_contest alone = *m->contest;
    alone.cases = ONE_CASE;
    buffer text = {.job = m->job};
    write_test(&text, &alone, m->c, 1);
    bool is_valid = is_valid_test(m->job, &alone, &text);
    job_release(m->job, text.bytes);
    return is_valid;
}

static bool make_case(maker m) {
    job *job = m.job;
    for (; m.draws < MOST_DRAWS && job_running(job); m.draws++) {
        if (m.draws >= STRICT_DRAWS && m.draws % 4 == 0) {
            board_size size = m.recipe.size;
            int walls = m.recipe.walls;
            m.recipe = recipe_for(0, m.random);
            m.recipe.size = size;
            m.recipe.walls = m.contest->asked == ASKS_PATHS ? walls : m.recipe.walls;
        }
        if (m.contest->promises & ONE_PATH)
            m.recipe.walls = MIN(m.recipe.walls + m.draws, MOST_WALLS);
        fit_recipe(&m);
        *m.c = (test_case){.place = 0};
        m.scene = (scenery){0};
        bool is_good = draw_case(&m) && is_legal(&m);
        if (job->status == GW_BAD_INPUT)
            job_recover(job);
        job_release(job, m.scene.path.items);
        job_release(job, m.scene.walls.items);
        if (is_good)
            return true;
        release_case(job, m.c);
    }
    return job_fail(job, GW_BAD_ARGUMENT,
                    "found no test that keeps the contest's limits and promises");
}

static int pick_case_count(const maker *m) {
    const gw_contest *contest = m->contest;
    range limits = contest->cases == COUNTED_CASES
                       ? limits_of(contest, &(test_case){.place = 0}, contest->case_count)
                       : (range){1, contest->cases == ONE_CASE ? 1 : USUAL_CASES};
    return clamp(m->recipe.is_full         ? limits.most
                 : m->recipe.size == LEAST ? 1
                 : m->recipe.size == GIVEN ? rng_between(m->random, 1, USUAL_CASES)
                                           : USUAL_CASES,
                 limits);
}

gw_status gw_contest_generate(gw_context *context, const gw_contest *contest, size_t number,
                              int32_t rows, int32_t cols, char **test) {
    job job = job_begin(context);
    job.activity = N_("generating");
    const maker first = {&job,
                         &context->random,
                         contest,
                         {rows, cols},
                         .recipe = recipe_for(number, &context->random)};
    int count = pick_case_count(&first);
    test_case *cases = NEW_ARRAY(&job, test_case, count);
    /* Cases of other sizes follow, and show what a program has failed to reset. */
    for (int i = 0; i < count && !job_failed(&job); i++) {
        maker m = first;
        m.c = &cases[i];
        if (i > 0 && !first.recipe.is_full) {
            m.recipe = recipe_for(0, m.random);
            for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
                m.most[axis] = rng_between(m.random, 1, pick_side(&first, axis, true));
        }
        make_case(m);
    }
    buffer text = {.job = &job};
    if (!job_failed(&job))
        write_test(&text, contest, cases, count);
    *test = buffer_result(&text);
    return job_end(&job);
}
