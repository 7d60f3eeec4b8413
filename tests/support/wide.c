#include "support/wide.h"

static bool same_cell(gw_cell a, gw_cell b) {
    return a.row == b.row && a.col == b.col;
}

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

gw_cell first_of(const char *spelling) {
    return (gw_cell){spelling[0] - 'a', spelling[1] - 'a'};
}

/* Returns how many there are, without the one that a loop repeats. */
static int cells_of(const wide *w, const char *spelling, gw_cell *cells) {
    int count = 1;
    cells[0] = first_of(spelling);
    for (const char *move = spelling + PREFIX; *move; move++, count++)
        cells[count] = (gw_cell){cells[count - 1].row + (*move == 'D') - (*move == 'U'),
                                 cells[count - 1].col + (*move == 'R') - (*move == 'L')};
    return count - (w->ends == GW_LOOP);
}

static int place_of(gw_cell cell, const gw_cell *cells, int count) {
    while (count > 0 && memcmp(&cells[count - 1], &cell, sizeof cell) != 0)
        count--;
    return count;
}

static bool touches(const wide *w, const gw_cell *cells, int count) {
    for (int i = 0; i < count && w->apart; i++) {
        for (int k = 0; k < i; k++) {
            int down = abs(cells[i].row - cells[k].row), right = abs(cells[i].col - cells[k].col);
            int gap = w->ends == GW_LOOP ? MIN(i - k, count - i + k) : i - k;
            if (MAX(down, right) == 1 && down + right <= (int)w->apart && gap > down + right)
                return true;
        }
    }
    return false;
}

static bool holds(const wide *w, const char *spelling, gw_fact fact) {
    gw_cell cells[MOST_CELLS] = {{0}};
    const char *moves = spelling + PREFIX;
    int count = cells_of(w, spelling, cells), steps = (int)strlen(moves),
        place = place_of(fact.from, cells, count);
    bool is_taken = false;
    for (int i = 0; i < steps; i++)
        is_taken |= (same_cell(cells[i], fact.from) && same_cell(cells[i + 1], fact.to)) ||
                    (same_cell(cells[i], fact.to) && same_cell(cells[i + 1], fact.from));
    if (fact.kind == GW_FACT_LINK || fact.kind == GW_FACT_WALL)
        return is_taken == (fact.kind == GW_FACT_LINK);
    if (fact.kind == GW_FACT_VISIT || fact.kind == GW_FACT_BLOCK)
        return (place > 0) == (fact.kind == GW_FACT_VISIT);
    if (!place || (w->ends != GW_LOOP && (place == 1 || place == count)))
        return false;
    return (moves[place > 1 ? place - 2 : steps - 1] != moves[place - 1]) ==
           (fact.kind == GW_FACT_TURN);
}

static int turns_of(const wide *w, const char *spelling) {
    const char *moves = spelling + PREFIX;
    int turns = w->ends == GW_LOOP;
    for (; *moves && moves[1]; moves++)
        turns += moves[0] != moves[1];
    return turns;
}

static int count_held(const wide *w, const char *spelling, const struct wide_among *among) {
    int held = 0;
    for (int i = 0; i < among->count; i++)
        held += holds(w, spelling, among->facts[i]);
    return held;
}

int64_t weight_of(const wide *w, const char *spelling) {
    int64_t weight = w->step_weight * (int64_t)strlen(spelling + PREFIX) +
                     w->turn_weight * turns_of(w, spelling);
    for (int i = 0; i < w->weight_count; i++)
        weight += holds(w, spelling, w->weighted[i]) * w->weights[i];
    return weight;
}

static bool allows(limits limits, int64_t value) {
    return !limits.is_set || (value >= limits.least && value <= limits.most);
}

bool obeys(const wide *w, const char *spelling) {
    gw_cell cells[MOST_CELLS];
    int count = cells_of(w, spelling, cells);
    for (int i = 0; i < w->number_count; i++)
        if (place_of(w->numbered[i], cells, count) != w->numbers[i])
            return false;
    for (int i = 0; i < w->order_count; i++)
        if (place_of(w->order[i], cells, count) <=
            (i ? place_of(w->order[i - 1], cells, count) : 0))
            return false;
    for (int i = 1; i < count && w->ends == GW_LOOP; i++)
        if (cells[i].row * MOST_SIDE + cells[i].col < cells[0].row * MOST_SIDE + cells[0].col)
            return false;
    for (int i = 0; i < w->among_count; i++)
        if (!allows(w->amongs[i].held, count_held(w, spelling, &w->amongs[i])))
            return false;
    return allows(w->turns, turns_of(w, spelling)) && allows(w->total, weight_of(w, spelling)) &&
           !touches(w, cells, count) && (w->ends != GW_LOOP || count >= 4);
}

/* A loop is a path from its first cell to the one below, and the step back up. */
static void add_between(const wide *w, gw_cell start, gw_cell goal, path_list *all) {
    puzzle p = w->base;
    bool loop = w->ends == GW_LOOP;
    square *corner = &p.squares[start.row][start.col];
    if (loop && (goal.row != start.row + 1 || goal.col != start.col || corner->wall[1]))
        return;
    p.start = start;
    p.goal = goal;
    corner->link[1] &= !loop;
    p.min_steps -= loop;
    p.max_steps -= loop;
    path_list paths = brute_force(&p, "URDL");
    for (int i = 0; i < paths.count; i++) {
        char text[2 * MOST_CELLS];
        snprintf(text, sizeof text, "%c%c%s%s", 'a' + start.row, 'a' + start.col, paths.moves[i],
                 loop ? "U" : "");
        if (obeys(w, text))
            append_moves(all, text, strlen(text));
    }
    free(paths.moves);
}

path_list all_solutions(const wide *w) {
    const puzzle *p = &w->base;
    bool reversible =
        w->ends == GW_FREE_ENDS && !p->monotone && !w->order_count && !w->number_count;
    path_list all = {0};
    for (int a = 0; a < p->rows * p->cols; a++) {
        for (int b = reversible ? a : 0; b < p->rows * p->cols; b++) {
            gw_cell start = {a / p->cols, a % p->cols}, goal = {b / p->cols, b % p->cols};
            if ((w->ends & (GW_FREE_START | GW_LOOP) || same_cell(start, p->start)) &&
                (w->ends & (GW_FREE_GOAL | GW_LOOP) || same_cell(goal, p->goal)) &&
                (a != b || w->ends == GW_FIXED_ENDS))
                add_between(w, start, goal, &all);
        }
    }
    return all;
}

static void take_stops(wide *w, const char *spelling, uint64_t *seed) {
    gw_cell cells[MOST_CELLS];
    int count = cells_of(w, spelling, cells);
    for (int i = 0, wanted = pick(seed, 2) * pick(seed, MOST_STOPS + 1); i < count; i++)
        if (pick(seed, count - i) < wanted - w->order_count)
            w->order[w->order_count++] = cells[chance(seed, 5) ? pick(seed, count) : i];
    for (int wanted = pick(seed, 2) * pick(seed, MOST_STOPS); w->number_count < wanted;) {
        int i = pick(seed, count);
        w->numbered[w->number_count] = cells[i];
        w->numbers[w->number_count++] = i + 1 + (chance(seed, 8) ? pick(seed, 3) : 0);
    }
}

static gw_fact random_fact(const puzzle *p, int kinds, uint64_t *seed) {
    for (;;) {
        gw_fact fact = {.kind = (gw_fact_kind)pick(seed, kinds)};
        fact.from.row = pick(seed, p->rows);
        fact.from.col = pick(seed, p->cols);
        fact.to = fact.from;
        if (fact.kind == GW_FACT_LINK || fact.kind == GW_FACT_WALL)
            ++*(chance(seed, 50) ? &fact.to.row : &fact.to.col);
        if (fact.to.row < p->rows && fact.to.col < p->cols)
            return fact;
    }
}

/* Mostly with the value inside, and often at an edge. */
static limits limits_near(int64_t value, int64_t floor, uint64_t *seed) {
    static const int BELOW[] = {0, 0, 0, 1, 2, 99, 99, -1}, ABOVE[] = {0, 0, 0, 0, 1, 3, 99};
    int64_t least = value - BELOW[pick(seed, (int)LENGTH(BELOW))],
            most = value + ABOVE[pick(seed, (int)LENGTH(ABOVE))];
    return (limits){true, MAX(least, floor), MAX(most, least)};
}

static void take_amongs(wide *w, const char *spelling, uint64_t *seed) {
    for (int wanted = pick(seed, MOST_AMONGS + 1); w->among_count < wanted;) {
        struct wide_among *among = &w->amongs[w->among_count++];
        for (int tries = 1 + pick(seed, 2) * pick(seed, MOST_FACTS); tries > 0; tries--) {
            gw_fact fact = random_fact(&w->base, GW_FACT_STRAIGHT + 1, seed);
            int i = 0;
            while (i < among->count && memcmp(&among->facts[i], &fact, sizeof fact) != 0)
                i++;
            among->facts[i] = fact;
            among->count = MAX(among->count, i + 1);
        }
        among->held = limits_near(count_held(w, spelling, among), 0, seed);
    }
}

static void take_weights(wide *w, uint64_t *seed) {
    static const int RANGES[][2] = {
        {0, 1}, {1, 9}, {-5, 5}, {-9, 0}, {-GW_MAX_WEIGHT, GW_MAX_WEIGHT}};
    const int *range = RANGES[pick(seed, (int)LENGTH(RANGES))];
    int kinds = chance(seed, 50) ? GW_FACT_VISIT + 1 : GW_FACT_STRAIGHT + 1;
    for (int wanted = pick(seed, MOST_WEIGHTS + 1); w->weight_count < wanted; w->weight_count++) {
        w->weighted[w->weight_count] = random_fact(&w->base, kinds, seed);
        w->weights[w->weight_count] = range[0] + pick(seed, range[1] - range[0] + 1);
    }
    w->step_weight = chance(seed, 30) ? range[pick(seed, 2)] : 0;
    w->turn_weight = chance(seed, 30) ? range[pick(seed, 2)] : 0;
}

/* The further rules come from one of its solutions, so that most problems keep one. */
wide random_wide(uint64_t *seed) {
    wide w = {.ends = (gw_ends)pick(seed, GW_LOOP + 1),
              .apart = (gw_apart)(pick(seed, 5) % 3 * pick(seed, 2))};
    do
        w.base = random_puzzle(seed);
    while (w.base.rows * w.base.cols > 20 || (w.base.monotone && w.ends == GW_LOOP));
    puzzle stated = w.base, bare = empty_puzzle(stated.rows, stated.cols);
    if (chance(seed, 70)) {
        memcpy(w.base.clues, bare.clues, sizeof bare.clues);
        w.base.min_steps = 0;
        w.base.max_steps = INT32_MAX;
    }
    path_list all = all_solutions(&w);
    const char *model = all.count ? all.moves[pick(seed, all.count)] : "aa";
    if (all.count && chance(seed, 30))
        w.base.min_steps = w.base.max_steps = (int)strlen(model) - PREFIX;
    if (w.ends != GW_LOOP) {
        take_stops(&w, model, seed);
    }
    if (w.ends != GW_LOOP && chance(seed, 20)) {
        w.base.start = first_of(model);
        take_counts(&w.base, model + PREFIX, 30, seed);
    }
    if (chance(seed, 30))
        take_amongs(&w, model, seed);
    if (chance(seed, 15))
        w.turns = limits_near(turns_of(&w, model), 0, seed);
    if (chance(seed, 40))
        take_weights(&w, seed);
    if (w.weight_count && chance(seed, 40))
        w.total = limits_near(weight_of(&w, model), -INT64_MAX, seed);
    free(all.moves);
    return w;
}

static void add_facts(gw_context *context, const wide *w, gw_problem *problem) {
    for (const struct wide_among *a = w->amongs; a < w->amongs + w->among_count; a++)
        assert_ok(gw_add_among(context, problem, a->held.least, a->held.most, a->facts,
                               (size_t)a->count));
    for (int i = 0; i < w->weight_count; i++)
        assert_ok(gw_add_weight(context, problem, w->weighted[i], w->weights[i]));
    if (w->step_weight || w->turn_weight)
        assert_ok(gw_add_move_weights(context, problem, w->step_weight, w->turn_weight));
    if (w->turns.is_set)
        assert_ok(gw_set_turns(context, problem, w->turns.least, w->turns.most));
    if (w->total.is_set)
        assert_ok(gw_set_total(context, problem, w->total.least, w->total.most));
    limits got = {0};
    size_t count = 0;
    assert_int_equal(gw_get_among(problem, 0, &got.least, &got.most, &count) != NULL,
                     w->among_count > 0);
    assert_int_equal(count, w->amongs[0].count);
    gw_get_turns(problem, &got.least, &got.most);
    assert_int_equal(got.least, w->turns.least);
    gw_get_total(problem, &got.least, &got.most);
    assert_true(got.most == (w->total.is_set ? w->total.most : INT64_MAX));
    gw_get_move_weights(problem, &got.least, &got.most);
    assert_true(got.least == w->step_weight && got.most == w->turn_weight);
}

gw_problem *build_wide(gw_context *context, const wide *w) {
    gw_problem *problem = build_problem(context, &w->base);
    assert_ok(gw_set_end_rule(context, problem, w->ends));
    assert_ok(gw_set_apart(context, problem, w->apart));
    for (int i = 0; i < w->order_count; i++)
        assert_ok(gw_add_waypoint(context, problem, w->order[i]));
    for (int i = 0; i < w->number_count; i++)
        assert_ok(gw_add_number(context, problem, w->numbered[i], w->numbers[i]));
    add_facts(context, w, problem);
    gw_cell cell;
    int32_t number = 0;
    assert_true(gw_get_end_rule(problem) == w->ends && gw_get_apart(problem) == w->apart);
    assert_int_equal(gw_get_waypoint(problem, 0, &cell), w->order_count > 0);
    assert_int_equal(gw_get_number(problem, 0, &cell, &number), w->number_count > 0);
    assert_int_equal(number, w->numbers[0]);
    char *text = text_of(context, problem, GW_FORMAT_GRID);
    gw_problem_free(problem);
    problem = parse(context, text);
    gw_text_free(text);
    return problem;
}

bool append_spelling(void *list, const gw_path *path) {
    char text[MOST_CELLS];
    gw_cell first = *gw_path_cells(path);
    snprintf(text, sizeof text, "%c%c%s", 'a' + first.row, 'a' + first.col, gw_path_moves(path));
    append_moves(list, text, strlen(text));
    return true;
}
