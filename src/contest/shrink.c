/* Smaller tests near a failing one, by delta debugging: each way to shrink first takes half of
 * something away, then a quarter, and so on down to one item. The ways are numbered, coarse ones
 * first, and the validator decides which give a legal test. */
#include "contest/validate.h"
#include "query/query.h"

enum { LEVELS = 31, STEP_CUTS = 3 }; /* with a line, 0, 1 or 2 of a length go too */

typedef struct shrinker {
    job *job;
    const gw_contest *contest;
    test_case *cases;
    int count;
    uint64_t ways_to_skip;
    int level;
    int first, end, variant; /* of the way that is taken */
} shrinker;

/* Whether the way to take is among these: each part of so many items, in each variant. */
static bool is_taken(shrinker *s, int64_t items, int variants) {
    int64_t part = MAX(items >> s->level, 1);
    bool is_new = s->level == 0 || items >> (s->level - 1) > 1;
    uint64_t ways = is_new ? (uint64_t)((items + part - 1) / part * variants) : 0;
    if (s->ways_to_skip >= ways) {
        s->ways_to_skip -= ways;
        return false;
    }
    s->first = (int)((int64_t)s->ways_to_skip / variants * part);
    s->end = (int)MIN(s->first + part, items);
    s->variant = (int)(s->ways_to_skip % (unsigned)variants);
    return true;
}

static void remove_entries(const gw_contest *contest, test_case *c, int times, int first, int end) {
    for (int index = TABLES; index < contest->variable_count; index++) {
        ints *values = &c->values[index];
        if (contest->variables[index].times != times)
            continue;
        memmove(values->items + first, values->items + end,
                (size_t)(values->count - end) * sizeof *values->items);
        values->count -= end - first;
    }
    c->values[times].items[0] -= end - first;
}

/* A listed cell goes with its line. Any other moves to the nearest that stays. */
static void shift_cells(const shrinker *s, test_case *c, const rule_line *rule, int axis) {
    term term = rule->cell[axis];
    if (term.variable == NO_VARIABLE || s->contest->variables[term.variable].role != COORDINATE)
        return;
    for (int entry = c->values[term.variable].count - 1; entry >= 0; entry--) {
        int *value = &c->values[term.variable].items[entry], line = *value + term.offset;
        if (line >= s->end)
            *value -= s->end - s->first;
        else if (line >= s->first && rule->times != NO_VARIABLE)
            remove_entries(s->contest, c, rule->times, entry, entry + 1);
        else if (line >= s->first)
            *value = MAX(s->first - 1, 0) - term.offset;
    }
}

static void remove_lines(const shrinker *s, test_case *c, int axis) {
    const gw_contest *contest = s->contest;
    int side = contest->size[axis].variable, cols = (int)side_of(contest, c, GW_COLUMN);
    const bool shrinks[2] = {contest->size[GW_ROW].variable == side,
                             contest->size[GW_COLUMN].variable == side};
    for (ints *table = &c->values[MAP]; table <= &c->values[WEIGHTS]; table++) {
        int kept = 0;
        for (int i = 0; i < table->count; i++)
            if (!(shrinks[GW_ROW] && i / cols >= s->first && i / cols < s->end) &&
                !(shrinks[GW_COLUMN] && i % cols >= s->first && i % cols < s->end))
                table->items[kept++] = table->items[i];
        table->count = kept;
    }
    for (const rule_line *rule = contest->rules; rule < contest->rules + contest->rule_count;
         rule++)
        for (int each = GW_ROW; each <= GW_COLUMN && rule->use; each++)
            if (shrinks[each])
                shift_cells(s, c, rule, each);
    c->values[side].items[0] -= s->end - s->first;
    for (int index = TABLES; index < contest->variable_count; index++)
        if (is_measure(contest, index))
            c->values[index].items[0] -= s->variant;
}

static bool has_counts(const gw_contest *contest) {
    return has_table(contest, ROW_COUNTS) || has_table(contest, COLUMN_COUNTS);
}

static bool shrink_board(shrinker *s, test_case *c) {
    const gw_contest *contest = s->contest;
    int variants = 1;
    for (int index = TABLES; index < contest->variable_count; index++)
        variants = is_measure(contest, index) ? STEP_CUTS : variants;
    for (int axis = GW_ROW; axis <= GW_COLUMN && !has_counts(contest); axis++) {
        int side = contest->size[axis].variable;
        if (side != NO_VARIABLE && (axis == GW_ROW || side != contest->size[GW_ROW].variable) &&
            is_taken(s, side_of(contest, c, axis), variants)) {
            remove_lines(s, c, axis);
            return true;
        }
    }
    return false;
}

/* Walls are cleared, and numbers go towards 0: all the way, half the way, or by 2 or 1. */
static void lower_values(const shrinker *s, test_case *c, int index) {
    range limits = limits_of(s->contest, c, index);
    for (int *value = c->values[index].items + s->first; value < c->values[index].items + s->end;
         value++) {
        int64_t floor = MIN(MAX(0, limits.least), limits.most), gap = *value - floor;
        const int64_t left[] = {0, gap / 2, gap > 2 ? gap - 2 : gap, gap - (gap > 0) + (gap < 0)};
        if (index == MAP)
            *value = *value == BLOCK_MARK ? FREE_MARK : *value;
        else
            *value = (int)(floor + left[s->variant]);
    }
}

static bool shrink_values(shrinker *s, test_case *c, int index) {
    const variable *v = &s->contest->variables[index];
    if (v->role == LENGTH_OF_LIST && is_taken(s, c->values[index].items[0], 1)) {
        remove_entries(s->contest, c, index, s->first, s->end);
        return true;
    }
    bool is_free = v->role == PLAIN || (v->role == COORDINATE && v->times == NO_VARIABLE);
    if (!is_free || index == ROW_COUNTS || index == COLUMN_COUNTS ||
        index == s->contest->case_count ||
        !is_taken(s, c->values[index].count,
                  index == MAP       ? 1
                  : index == WEIGHTS ? 2
                                     : 4))
        return false;
    lower_values(s, c, index);
    return true;
}

/* Gives a case the counts of a path, less two of its moves. It may then be no legal case. */
static void count_path_without(const shrinker *s, test_case *c, const gw_path *path, size_t one,
                               size_t other) {
    const gw_contest *contest = s->contest;
    gw_cell at = path->cells[0], last = path->cells[path->steps];
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        if (has_table(contest, ROW_COUNTS + axis))
            memset(c->values[ROW_COUNTS + axis].items, 0,
                   (size_t)c->values[ROW_COUNTS + axis].count * sizeof(int));
    for (size_t i = 0; i <= path->steps; i++) {
        if (i == one || i == other)
            continue;
        for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
            if (line_of(at, axis) >= 0 && line_of(at, axis) < c->values[ROW_COUNTS + axis].count)
                c->values[ROW_COUNTS + axis].items[line_of(at, axis)]++;
        at = i < path->steps ? cell_towards(at, direction_of(path->moves[i])) : at;
    }
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        int side = contest->size[axis].variable, lost = line_of(last, axis) - line_of(at, axis);
        c->values[ROW_COUNTS + axis].count -= has_table(contest, ROW_COUNTS + axis) ? lost : 0;
        if (side != NO_VARIABLE && (axis == GW_ROW || side != contest->size[GW_ROW].variable))
            c->values[side].items[0] -= lost;
    }
}

/* Counts shrink with their path, which loses a move down and one right, or two opposite moves. */
static bool shrink_counts(shrinker *s, test_case *c) {
    static const char *const PAIRS[] = {"DR", "DU", "RL"};
    gw_problem *problem = problem_of_case(&(scanner){s->job, "", "", ""}, s->contest, c, NULL);
    gw_path *path = problem && problem->rows ? find_path(s->job, problem, NULL) : NULL;
    const char *moves = path ? path->moves : "";
    bool is_done = false;
    job_take_none(s->job);
    for (size_t pair = 0; pair < ARRAY_LENGTH(PAIRS); pair++)
        for (size_t a = 0; moves[a]; a++)
            for (size_t b = 0; !is_done && moves[a] == PAIRS[pair][0] && moves[b]; b++)
                if ((is_done = moves[b] == PAIRS[pair][1] && s->ways_to_skip-- == 0))
                    count_path_without(s, c, path, a, b);
    gw_path_free(path);
    gw_problem_free(problem);
    return is_done;
}

static bool shrink_at_level(shrinker *s) {
    if (s->count > 1 && is_taken(s, s->count, 1)) {
        memmove(s->cases + s->first, s->cases + s->end,
                (size_t)(s->count - s->end) * sizeof *s->cases);
        s->count -= s->end - s->first;
        return true;
    }
    for (test_case *c = s->cases; c < s->cases + s->count; c++) {
        if (shrink_board(s, c))
            return true;
        for (int index = 0; index < s->contest->variable_count; index++)
            if (shrink_values(s, c, index))
                return true;
    }
    return false;
}

/* False if there is no such way. */
static bool take_way(shrinker *s) {
    for (s->level = 0; s->level < LEVELS; s->level++)
        if (shrink_at_level(s))
            return true;
    for (test_case *c = s->cases; has_counts(s->contest) && c < s->cases + s->count; c++)
        if (shrink_counts(s, c))
            return true;
    return false;
}

static bool read_cases(shrinker *s, const char *test, size_t size) {
    input from = {{s->job, test, test, test + size}, s->contest, .is_strict = true};
    for (test_case c; read_case(&from, &c); s->cases[s->count++] = c)
        if ((s->count & (s->count + 1)) == 0 &&
            !(s->cases = job_resize(s->job, s->cases, 2 * (size_t)s->count + 1, sizeof c)))
            return false;
    return !job_failed(s->job);
}

gw_status gw_contest_shrink(gw_context *context, const gw_contest *contest, const char *test,
                            size_t size, uint64_t *way, char **smaller) {
    job job = job_begin(context);
    for (*smaller = NULL; !*smaller && job_running(&job); *way += !*smaller) {
        struct job scope = job_nested(&job);
        shrinker s = {&scope, contest, .ways_to_skip = *way};
        buffer text = {.job = &scope};
        if (read_cases(&s, test, size) && !take_way(&s))
            job_fail_plainly(&scope, GW_END);
        if (!job_failed(&scope) && s.count > 0)
            write_test(&text, contest, s.cases, s.count);
        if (text.length && (text.length != size || memcmp(text.bytes, test, size) != 0) &&
            is_valid_test(&scope, contest, &text))
            *smaller = buffer_result(&text);
        job_end(&scope);
    }
    return job_end(&job);
}
