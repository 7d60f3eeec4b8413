#include "contest/tests.h"

#include "distinct.h"

enum { MAZES_PER_TEST = 8, SMALLEST_GRADED_PUZZLE = 6, USUAL_SIDE = 10 };
enum { OPEN_MAZES = 48 };  /* a search without parity takes a fifth of a second on each */
enum { MOST_UNFIT = 200 }; /* candidates in a row, after which a size may have no fit one */
enum { FILL_CUT = 12 };    /* percent less of a castle after each one that was too hard */

static int32_t least_side(const test_plan *plan, gw_axis axis) {
    return !plan->contest               ? SMALLEST_GRADED_PUZZLE
           : plan->contest->least[axis] ? plan->contest->least[axis]
                                        : 1;
}

/* Castles have to be chosen for the textbook search to manage them, and then only up to Luogu's
 * size. Options that say what to generate turn the choosing off. */
test_plan plan_tests(const session *s) {
    const options *options = &s->options;
    gw_format kind = s->format;
    test_plan plan = {kind, s->contest ? gw_describe_contest(s->contest) : NULL, USUAL_SIDE,
                      USUAL_SIDE, .seed = options->value[OPT_SEED]};
    bool sized = has_option(options, OPT_SIZE);
    if (sized || (plan.contest && kind != GW_FORMAT_CASTLE)) {
        plan.rows = sized ? options->rows : plan.contest->most[GW_ROW];
        plan.cols = sized ? options->cols : plan.contest->most[GW_COLUMN];
    }
    plan.is_judged = kind && plan.contest && within_contest_limits(plan) &&
                     !(kind == GW_FORMAT_CASTLE && sized) &&
                     !(options->given & (OPTION(FILL) | OPTION(YES) | OPTION(DIFFICULTY)));
    return plan;
}

bool within_contest_limits(test_plan plan) {
    return plan.rows >= least_side(&plan, GW_ROW) && plan.rows <= plan.contest->most[GW_ROW] &&
           plan.cols >= least_side(&plan, GW_COLUMN) &&
           plan.cols <= plan.contest->most[GW_COLUMN] &&
           (plan.kind != GW_FORMAT_CASTLE || plan.rows == plan.cols);
}

/* Over a wide range, most tests should still be small. */
static int32_t scaled_side(int32_t least, int32_t most, double share) {
    double part = share;
    for (int32_t range = most - least; range > 4 * USUAL_SIDE; range /= 4)
        part *= share;
    return most <= least
               ? most
               : least + (int32_t)((most - least) * part +
                                   (part < share ? USUAL_SIDE * share * (1 - part) : 0) + 0.5);
}

test_plan scaled_plan(test_plan largest, double share) {
    test_plan plan = largest;
    plan.rows = scaled_side(least_side(&plan, GW_ROW), largest.rows, share);
    plan.cols = scaled_side(least_side(&plan, GW_COLUMN), largest.cols, share);
    return plan;
}

/* Knuth's MMIX generator, stepped twice so that neighbouring seeds part. */
static int32_t pick_between(test_plan *plan, int32_t least, int32_t most) {
    for (int i = 0; i < 2; i++)
        plan->seed = plan->seed * 6364136223846793005U + 1442695040888963407U;
    return least + (int32_t)((plan->seed >> 33) % (uint64_t)(most - least + 1));
}

static int32_t pick_side(test_plan *plan, gw_axis axis) {
    int32_t least = least_side(plan, axis), most = axis == GW_ROW ? plan->rows : plan->cols;
    return plan->varies ? pick_between(plan, least, most) : most;
}

gw_status generate_problem(gw_context *context, test_plan *plan, gw_problem **problem) {
    int32_t rows = pick_side(plan, GW_ROW), cols = pick_side(plan, GW_COLUMN);
    int32_t origin = plan->kind == GW_FORMAT_PAWN;
    if (plan->made)
        return generate_distinct(context, plan->kind, rows, cols, plan->made, problem);
    return gw_generate(context, plan->kind, rows + origin, cols + origin, problem);
}

static const trap_set *traps_of(gw_format kind) {
    if (kind == GW_FORMAT_CASTLE)
        return &CASTLE_TRAPS;
    return kind == GW_FORMAT_PAWN ? &PAWN_TRAPS : &MAZE_TRAPS;
}

static int count_variants(const mistakes *set) {
    int count = 0;
    for (int i = 0; i < MOST_MISTAKES; i++)
        count += __builtin_popcount(set->variants[i]);
    return count;
}

static gw_status draw_candidate(session *s, test_plan *plan, int unfit, char **text) {
    gw_problem *problem = NULL;
    if (plan->is_judged && plan->kind == GW_FORMAT_CASTLE)
        gw_set(s->context, GW_OPTION_FILL,
               (uint64_t)(unfit * FILL_CUT < 100 ? 100 - unfit * FILL_CUT : 1));
    gw_status status = generate_problem(in_time(s), plan, &problem);
    if (problem)
        status = gw_write(s->context, problem, GW_FORMAT_AUTO, text);
    gw_problem_free(problem);
    return status;
}

/* Writes the candidate that exposes most of the mistakes left, and strikes those off. */
static gw_status put_best_problem(session *s, test_plan *plan, mistakes *unexposed, draft *out) {
    const trap_set *traps = traps_of(plan->kind);
    int most = count_variants(unexposed), best_score = -2;
    mistakes best_caught = {{0}};
    char *best = NULL;
    gw_status status = GW_OK;
    for (int fit = 0, unfit = 0;
         best_score < most && fit < traps->candidates && unfit < MOST_UNFIT;) {
        char *text = NULL;
        if ((status = draw_candidate(s, plan, unfit, &text)) != GW_OK)
            break;
        mistakes caught = *unexposed;
        int score =
            !plan->is_judged || traps->examine(text, &caught) ? count_variants(&caught) : -1;
        fit += score >= 0;
        unfit = score >= 0 ? 0 : unfit + 1;
        gw_text_free(score > best_score ? best : text);
        if (score > best_score) {
            best = text;
            best_score = score;
            best_caught = score >= 0 ? caught : best_caught;
        }
    }
    for (int i = 0; i < MOST_MISTAKES; i++)
        unexposed->variants[i] &= ~best_caught.variants[i];
    draft_put(out, best ? best : "");
    gw_text_free(best);
    return status;
}

/* Mazes without walls, in which parity alone says NO. With ends near the corners, a search that
 * does not know this has the most paths to try. */
static void put_open_maze(test_plan *plan, draft *out) {
    int32_t rows = plan->rows, cols = plan->cols, cells = rows * cols;
    int32_t start = pick_between(plan, 0, 1) * (cols - 1), door = start;
    while (door == start)
        door = cells - 1 - pick_between(plan, 0, 1) * cols - pick_between(plan, 0, cols - 1);
    int32_t distance = door / cols + door % cols + start;
    draft_printf(out, "%d %d %d\n", rows, cols, cells - 1 - (cells - distance) % 2);
    for (int32_t cell = 0; cell < cells; cell++)
        draft_printf(out, "%c%s",
                     cell == start  ? 'S'
                     : cell == door ? 'D'
                                    : '.',
                     (cell + 1) % cols ? "" : "\n");
}

static gw_status make_file(session *s, test_plan *plan, mistakes *unexposed, int open_mazes,
                           blob *input) {
    draft out = {0};
    bool mazes = plan->kind == GW_FORMAT_MAZE;
    gw_status status = GW_OK;
    for (int i = 0; i < (mazes ? MAZES_PER_TEST : 1) && status == GW_OK; i++) {
        status = put_best_problem(s, plan, unexposed, &out);
        for (int open = 0; mazes && open < open_mazes / MAZES_PER_TEST; open++)
            put_open_maze(plan, &out);
    }
    draft_put(&out, mazes ? "0 0 0\n" : "");
    if (!draft_close(&out))
        status = GW_MEMORY_LIMIT;
    *input = out.text;
    return status;
}

static gw_status make_from_description(session *s, test_plan *plan, size_t number, blob *input) {
    int32_t rows = pick_side(plan, GW_ROW), cols = pick_side(plan, GW_COLUMN);
    char *text = NULL;
    draft out = {0};
    gw_status status = gw_contest_generate(in_time(s), s->contest, number, rows, cols, &text);
    draft_put(&out, text ? text : "");
    gw_text_free(text);
    status = draft_close(&out) ? status : GW_MEMORY_LIMIT;
    *input = out.text;
    return status;
}

gw_status make_test(session *s, test_plan *plan, blob *input) {
    return !plan->kind ? make_from_description(s, plan, 0, input)
                       : make_file(s, plan, &(mistakes){{0}}, 0, input);
}

test_set begin_set(test_plan largest, uint64_t count) {
    test_set set = {.largest = largest, .count = count};
    if (largest.is_judged)
        set.unexposed = traps_of(largest.kind)->all;
    return set;
}

gw_status make_next_test(session *s, test_set *set, blob *input) {
    bool is_last = ++set->made == set->count;
    test_plan *plan = &set->last;
    if (!set->largest.kind) { /* a smaller set is spread over the whole one */
        *plan = set->largest;
        return make_from_description(s, plan,
                                     (size_t)(set->count < GW_TESTS_IN_A_SET
                                                  ? set->made * GW_TESTS_IN_A_SET / set->count
                                                  : set->made),
                                     input);
    }
    *plan =
        scaled_plan(set->largest, is_last ? 1 : (double)(set->made - 1) / (double)(set->count - 1));
    plan->seed += set->made;
    /* A square board hides mixed-up rows and columns. */
    int32_t *side = set->made % 4 == 1 ? &plan->rows : &plan->cols;
    if (plan->is_judged && plan->kind != GW_FORMAT_CASTLE && set->made % 2 && !is_last)
        *side -= *side > least_side(plan, GW_ROW);
    return make_file(s, plan, &set->unexposed, plan->is_judged && is_last ? OPEN_MAZES : 0, input);
}
