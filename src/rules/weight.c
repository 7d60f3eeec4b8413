/* weight W FACT, weight W steps, weight W turns: what a path weighs. Weights rule out no path. */
#include <inttypes.h>

#include "rules/rule.h"

static bool read_weight(scanner line, gw_problem *problem) {
    const char *place = peek_word(&line).begin;
    int64_t weight = 0, times = 1;
    if (!require_room_for_facts(&line, problem) ||
        !scan_number(&line, "a weight", -GW_MAX_WEIGHT, GW_MAX_WEIGHT, &weight))
        return false;
    span word = peek_word(&line);
    gw_fact fact;
    if (span_is(word, "steps") || span_is(word, "turns")) {
        *(span_is(scan_word(&line), "steps") ? &problem->step_weight : &problem->turn_weight) +=
            weight;
        times = (int64_t)problem->rows * problem->cols;
    } else if (!scan_fact(&line, problem, &fact) ||
               !problem_add_weight(line.job, problem, fact, weight)) {
        return false;
    }
    return scan_end(&line, "the weight") && (problem_admit_weight(problem, weight, times) ||
                                             scan_fail(&line, place, HEAVY_WEIGHTS_TEXT));
}

static unsigned stated(const gw_problem *problem) {
    return problem->has_weights ? FEATURE_WEIGHTS : 0;
}

/* A sum may be too large for one line. With no fact, the weight is for `moves`. */
static void write_sum(buffer *out, int64_t weight, const gw_fact *fact, const char *moves) {
    do {
        int64_t part = MAX(MIN(weight, GW_MAX_WEIGHT), -GW_MAX_WEIGHT);
        buffer_printf(out, "weight %" PRId64 "%s", part, moves);
        if (fact)
            write_fact(out, *fact);
        buffer_put(out, "\n");
        weight -= part;
    } while (weight && !job_failed(out->job));
}

static bool suits_a_weights_matrix(const gw_problem *problem) {
    int cells = problem->rows * problem->cols, weighted = 0;
    for (int cell = 0; problem->visit_weights && cell < cells; cell++) {
        if (llabs(problem->visit_weights[cell]) > GW_MAX_WEIGHT)
            return false;
        weighted += problem->visit_weights[cell] != 0;
    }
    return weighted > cells / 8 && MIN(problem->rows, problem->cols) > 1;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    size_t before = out->length;
    gw_fact fact;
    int64_t weight = 0;
    bool has_matrix = suits_a_weights_matrix(problem);
    for (size_t cursor = 0; gw_next_weight(problem, &cursor, &fact, &weight);)
        if (fact.kind != GW_FACT_VISIT || !has_matrix)
            write_sum(out, weight, &fact, "");
    if (problem->turn_weight)
        write_sum(out, problem->turn_weight, NULL, " turns");
    if (problem->step_weight || (problem->has_weights && !has_matrix && out->length == before))
        write_sum(out, problem->step_weight, NULL, " steps");
    buffer_put(out, has_matrix ? "weights\n" : "");
    for (int cell = 0; has_matrix && cell < problem->rows * problem->cols; cell++)
        buffer_printf(out, "%" PRId64 "%c", problem->visit_weights[cell],
                      (cell + 1) % problem->cols ? ' ' : '\n');
}

/* A fact that the path lacks something weighs as much always, less that when the path has it. */
static void add_weight(job *job, board *board, weighted_fact added) {
    unsigned shapes = shapes_of_fact(added.fact);
    bool is_lack = shapes & UNVISITED_SHAPES;
    int kind = 0;
    while (shapes_weighed(kind) != (is_lack ? ALL_SHAPES & ~shapes : shapes))
        kind++;
    weights *w = &board->weights;
    if (!w->at[kind] && (w->at[kind] = NEW_ARRAY(job, int64_t, board->size)) == NULL)
        return;
    w->at[kind][board_index(board, added.fact.from)] += is_lack ? -added.weight : added.weight;
    w->constant += is_lack ? added.weight : 0;
}

static void place(compiler *c) {
    const gw_problem *problem = c->problem;
    board *board = c->board;
    int64_t *visits = problem->visit_weights ? NEW_ARRAY(c->job, int64_t, board->size) : NULL;
    board->weights =
        (weights){0, problem->step_weight, problem->turn_weight, {[FOR_VISIT] = visits}};
    for (int row = 0; visits && row < board->rows; row++)
        memcpy(visits + board_index(board, (gw_cell){row, 0}),
               problem->visit_weights + row * board->cols, (size_t)board->cols * sizeof *visits);
    for (size_t i = 0; i < problem->other_weights.count; i++)
        add_weight(c->job, board, problem->other_weights.items[i]);
    board->min_total = -problem->weight_mass;
    board->max_total = problem->weight_mass;
}

static void simplify(compiler *c) {
    c->board->features &= ~(unsigned)FEATURE_WEIGHTS;
}

const rule WEIGHT_RULE = {
    .features = FEATURE_WEIGHTS,
    .words = N_("weights"),
    .keywords = {{"weight", true, read_weight}},
    .stated = stated,
    .write = write_lines,
    .phases = {[PLACE] = place, [SIMPLIFY] = simplify},
};
