#include "count/dense/plan.h"

#include "count/bound.h"
#include "count/crt.h"

static const double CACHED_BYTES = 16
                                   << 20; /* beyond this, more lanes cost memory and save little */

static const double NS_PER_UPDATE = 0.25;
enum { SETUP_CELLS = 4 }; /* setting a phase up costs as much as sweeping these */

static int unused_for_steps(const board *board, int steps) {
    int cells = 0;
    for (gw_cell at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++)
            cells += board->open[board_index(board, at)] && board_colour(board, at) == 0;
    return cells - (steps / 2 + 1);
}

static bool any_usable(const frame *frame, int first, int end, int step) {
    for (int index = first; index < end; index += step)
        if (frame_site_at(frame, index).usable)
            return true;
    return false;
}

/* No piece of path can pass around an end that is open to the top or a side. */
static bool is_inner(const frame *frame, int index) {
    int col = index % frame->cols;
    return col > 0 && col + 1 < frame->cols && any_usable(frame, col, index, frame->cols);
}

static dense_plan plan_frame(frame frame) {
    int a = frame_index(&frame, frame.board->start), b = frame_index(&frame, frame.board->goal);
    int first = MIN(a, b), second = MAX(a, b), cells = frame.rows * frame.cols, width = frame.cols;
    int inner = is_inner(&frame, first);
    dense_plan plan = {.frame = frame, .end_index = {first, second}};
    plan.grammars[0] = (grammar){0, 0, any_usable(&frame, 0, first, 1) ? width : 0};
    plan.grammars[1] = (grammar){1, inner, width};
    plan.grammars[2] = (grammar){2, inner + is_inner(&frame, second),
                                 any_usable(&frame, second + 1, cells, 1) ? width : 0};
    const int span[PHASES] = {first, second - first, cells - second};
    for (int phase = 0; phase < PHASES; phase++) {
        plan.states[phase] = count_states(plan.grammars[phase], width) +
                             count_states(plan.grammars[phase], width - 1);
        plan.nanoseconds += plan.states[phase] * (span[phase] + SETUP_CELLS);
    }
    return plan;
}

/* The offsets of each phase's runs, and the maps of its words. */
static double table_bytes(const dense_plan *plan) {
    int width = MIN(plan->frame.cols, MAX_WIDTH);
    double bytes = 1.5 * PHASES * sizeof(size_t) * (double)((uint64_t)1 << width);
    for (int phase = 0; phase < PHASES; phase++) {
        double words[MAX_WIDTH + 1];
        grammar grammar = plan->grammars[phase];
        grammar.longest = MIN(grammar.longest, width);
        count_words_by_length(grammar, words);
        for (int length = 0; length <= grammar.longest; length++)
            bytes += words[length] * 3 * (length + 1) * sizeof(struct word_pair);
    }
    return bytes;
}

dense_plan plan_dense(job *job, const board *board, count_request request) {
    frame upright = frame_of(board);
    dense_plan plan = plan_frame(upright);
    for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
        dense_plan other = plan_frame(frame_turned(upright, orientation));
        if (other.nanoseconds < plan.nanoseconds)
            plan = other;
    }
    plan.tracks_length = request.by_length || board_has(board, FEATURE_STEPS);
    plan.terms = plan.tracks_length ? unused_for_steps(board, board->min_steps) + 1 : 1;
    plan.moduli = request.modular ? 1 : (int)((board_bits(board) + PRIME_BITS - 1) / PRIME_BITS);
    /* Two phases are in memory together as the sweep passes an end. */
    double lane_bytes = (plan.states[1] + MAX(plan.states[0], plan.states[2])) * sizeof(limb);
    double tables = table_bytes(&plan);
    plan.lanes = 1;
    if (plan.terms == 1 && plan.moduli >= 3 && 4 * lane_bytes <= CACHED_BYTES)
        plan.lanes = 4;
    else if (plan.terms == 1 && plan.moduli >= 2)
        plan.lanes = 2;
    while (plan.lanes > 1 && plan.lanes * lane_bytes + tables > job_memory_left(job))
        plan.lanes /= 2;
    plan.bytes = plan.lanes * plan.terms * lane_bytes + tables;
    plan.nanoseconds *= NS_PER_UPDATE * plan.terms * plan.moduli;
    return plan;
}
