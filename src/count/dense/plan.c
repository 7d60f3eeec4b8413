#include "count/dense/plan.h"

#include "count/bound.h"
#include "count/crt.h"
#include "count/dense/digits.h"

static const double NS_PER_LIMB = 0.15, NS_PER_STATE = 0.3, NS_PER_SAMPLED_CELL = 300;
static const double NS_TO_SET_UP = 3e4, SETUP_CELLS = 4; /* for each layer, as much as these */
static const double LIVE_IF_BALANCED = 0.5;
/* Counts have about this share of the bits that board_bits allows. */
static const double LIKELY_BITS = 0.85, LIKELY_BITS_IF_BALANCED = 0.55;

static double states_in(const schedule *c, int layer) {
    return count_states(c->grammars[layer], c->width) +
           count_states(c->grammars[layer], c->width - 1);
}

/* Sums the states over all cells. */
static double updates_of(const dense_plan *plan) {
    const board *board = plan->frame.board;
    const schedule *c = &plan->schedule;
    int start = board->start ? schedule_index(&plan->frame, board->start) : c->cells;
    int goal = board->goal ? schedule_index(&plan->frame, board->goal) : c->cells;
    const int bounds[LAYERS + 1] = {0, MIN(start, goal), MAX(start, goal), c->cells};
    double updates = 0;
    for (int layer = 0; layer < LAYERS; layer++) {
        int since = bounds[MAX(layer - c->free_ends, 0)];
        updates += states_in(c, layer) * (bounds[layer + 1] - since + SETUP_CELLS);
    }
    return updates * c->terms * (c->is_balanced ? LIVE_IF_BALANCED : 1);
}

static dense_plan plan_schedule(const board *board, bool by_length, int wanted) {
    frame upright = frame_of(board);
    dense_plan best = {0};
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        if (wanted != BEST_ORIENTATION && orientation != wanted)
            continue;
        dense_plan plan = {frame_turned(upright, orientation), orientation,
                           .tracks_length = by_length || board_has(board, FEATURE_STEPS)};
        plan.schedule = schedule_outline(&plan.frame, plan.tracks_length);
        if (!best.frame.board || updates_of(&plan) < updates_of(&best))
            best = plan;
    }
    for (int layer = 0; layer < LAYERS; layer++)
        best.states += states_in(&best.schedule, layer);
    return best;
}

/* The schedule, the maps of words, and offsets. */
static double table_bytes(const schedule *c) {
    enum { OF_ANY_SWEEP = 80 << 10 };
    int width = MIN(c->width, MAX_WIDTH), wing = wing_of(width);
    double bytes = (double)(sizeof(layout) + (size_t)c->cells * sizeof(turn)) + OF_ANY_SWEEP +
                   LAYERS * (wing + 12) * (double)(sizeof(size_t) << wing);
    for (int layer = 0; layer < LAYERS; layer++) {
        double words[MAX_WIDTH + 1];
        grammar grammar = c->grammars[layer];
        grammar.longest = MIN(grammar.longest, width);
        count_words_by_length(grammar, words);
        for (int length = 0; length <= grammar.longest; length++)
            bytes += words[length] * 4 * (length + 1) * sizeof(struct word_pair);
    }
    return bytes;
}

/* A rank holds its share, and at most the largest block more. That has a plug in each column of
 * a wing, as two states in three do. */
static double share_of_rank(const schedule *c, int ranks) {
    double largest = 1;
    for (int i = 0; i < wing_of(MIN(c->width, MAX_WIDTH)); i++)
        largest *= 2.0 / 3;
    return MIN(1.0 / ranks + largest, 1);
}

static double likely_limbs(const dense_plan *plan, uint64_t bits) {
    double share = plan->schedule.is_balanced ? LIKELY_BITS_IF_BALANCED : LIKELY_BITS;
    return (double)limbs_for_bits((uint64_t)((double)bits * share));
}

/* Exact values are half grown on average. */
static double nanoseconds_of_pass(const dense_plan *plan, double limbs) {
    return NS_TO_SET_UP +
           updates_of(plan) * (NS_PER_STATE / plan->schedule.terms + NS_PER_LIMB * (1 + limbs) / 2);
}

dense_plan plan_dense(job *job, const board *board, count_request request, int orientation) {
    enum { BUFFER_BYTES = 2 << 20 };
    dense_plan plan = plan_schedule(board, request.by_length, orientation);
    int ranks = team_of(job)->size;
    uint64_t bits = board_bits(board);
    double tables = table_bytes(&plan.schedule) + (ranks > 1 ? BUFFER_BYTES : 0);
    double limb_bytes =
        plan.states * plan.schedule.terms * sizeof(limb) * share_of_rank(&plan.schedule, ranks);
    double room = (job_memory_left(job) - tables - BUFFER_BYTES) / limb_bytes;
    plan.surely_fit = room >= (double)limbs_for_bits(bits) || bits <= LIMB_BITS;
    plan.most_limbs = plan.surely_fit ? limbs_for_bits(bits) : (size_t)MAX(room, 1);
    plan.is_exact = !request.modular && (double)plan.most_limbs >= likely_limbs(&plan, bits);
    plan.moduli = request.modular ? 1 : 1 + (size_t)((MAX(bits, 3) - 3) / PRIME_BITS);
    plan.bytes = limb_bytes * (plan.is_exact ? (double)plan.most_limbs : 1) + tables;
    plan.nanoseconds = plan.is_exact ? nanoseconds_of_pass(&plan, likely_limbs(&plan, bits))
                                     : nanoseconds_of_pass(&plan, 1) * (double)plan.moduli;
    return plan;
}

dense_plan plan_dense_sampling(const board *board, uint64_t samples) {
    dense_plan plan = plan_schedule(board, false, BEST_ORIENTATION);
    uint64_t bits = board_bits(board);
    int depth = 32 - __builtin_clz((unsigned)plan.schedule.cells);
    plan.is_exact = plan.surely_fit = true;
    plan.most_limbs = limbs_for_bits(bits);
    plan.bytes = table_bytes(&plan.schedule) + plan.states * plan.schedule.terms * sizeof(limb) *
                                                   (double)plan.most_limbs * (depth + 1);
    plan.nanoseconds =
        nanoseconds_of_pass(&plan, likely_limbs(&plan, bits)) * 2 * depth +
        (double)samples * plan.schedule.cells * plan.schedule.terms * NS_PER_SAMPLED_CELL;
    return plan;
}

bool begin_dense(job *job, const dense_plan *plan, schedule *schedule) {
    *schedule = plan->schedule;
    if (!job_afford(job, plan->bytes, dense_advice(plan)))
        return false;
    if (schedule->width > MAX_WIDTH)
        return job_fail(job, GW_MEMORY_LIMIT, "the board is too wide to count on; %s",
                        tr(job, dense_advice(plan)));
    job_count(job, COUNTER_DENSE_STATES, (uint64_t)plan->states);
    return schedule_add_turns(job, &plan->frame, plan->tracks_length, schedule);
}
