/* Counts paths that are only a few steps longer than the shortest.
 *
 * A walk with b steps away from the goal can only close a cycle of 2b steps or fewer. So a table
 * over its last moves counts the paths, a step at a time. A state forgets each cell that it could
 * no longer return to in time, which merges most of them. */
#include "count/bound.h"
#include "count/sparse/table.h"
#include "engines/engine.h"

enum { MOST_AWAY = 14, MOVE_BITS = 2 };
enum { CELL_WORD, MOVES_WORD, KEY_WORDS }; /* the moves end in the low bits, below a leading 1 */

static const double NS_PER_STATE = 150, STATES_PER_AWAY = 4.5;

static int steps_away(const board *board) {
    return (board->max_steps - board->distance[board->start]) / 2;
}

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job, (void)request;
    const board *board = &instance->board;
    if (steps_away(board) > MOST_AWAY)
        return (estimate){.effort = UNBOUNDED, .patience = 0};
    double states = board->usable;
    for (int away = steps_away(board); away > 0; away--)
        states *= STATES_PER_AWAY;
    return (estimate){.effort = states * NS_PER_STATE,
                      .is_rough = true,
                      .patience = QUICK_LOOK,
                      .bytes = states / board->max_steps * (100 + (double)board_bits(board) / 2)};
}

/* Turns the moves that led to `cell` into the fewest that still matter, with `left` steps to go.
 * Returns 0 if the walk has been there before. */
static uint64_t recall(const board *board, int cell, uint64_t moves, int left) {
    int kept = 0, back = 0;
    gw_cell offset = {0, 0};
    for (uint64_t rest = moves; rest > 1; rest >>= MOVE_BITS) {
        offset = cell_towards(offset, opposite((int)(rest & 3)));
        cell -= board->step[rest & 3];
        int away = abs(offset.row) + abs(offset.col);
        if (away == 0)
            return 0;
        back++;
        kept = away + board->distance[cell] <= left ? back : kept;
    }
    uint64_t lead = (uint64_t)1 << MOVE_BITS * kept;
    return lead | (moves & (lead - 1));
}

static void extend(job *job, const board *board, const state_table *from, size_t index, int left,
                   state_table *to) {
    const uint64_t *key = table_key(from, index);
    int cell = (int)key[CELL_WORD];
    for (unsigned sides = cell == board->goal ? 0 : board->open[cell]; sides; sides &= sides - 1) {
        int direction = first_direction(sides), next = cell + board->step[direction];
        if (board->distance[next] > left)
            continue;
        uint64_t moves =
            recall(board, next, key[MOVES_WORD] << MOVE_BITS | (unsigned)direction, left);
        assert(to->key_words == KEY_WORDS);
        limb *sum =
            moves ? table_insert(job, to,
                                 (uint64_t[]){(uint64_t)next, next == board->goal ? 1 : moves})
                  : NULL;
        if (sum)
            mpn_add(sum, sum, (mp_size_t)to->limbs, table_ways(from, index),
                    (mp_size_t)from->limbs);
    }
}

static bool count(job *job, const board *board, double budget, histogram *counts) {
    state_table from, to;
    if (!table_init(job, &from, KEY_WORDS, 1, 1))
        return false;
    assert(from.key_words == KEY_WORDS);
    *table_insert(job, &from, (uint64_t[]){(uint64_t)board->start, 1}) = 1;
    histogram_reset(counts);
    for (int steps = 1; steps <= board->max_steps; steps++, from = to) {
        if ((budget -= (double)from.count) < 0 ||
            !table_init(job, &to, KEY_WORDS, limbs_after(&from), from.count + from.count / 4))
            return false;
        for (size_t i = 0; i < from.count && job_running_at(job, i) && !job_failed(job); i++)
            extend(job, board, &from, i, board->max_steps - steps, &to);
        job_count(job, COUNTER_WALKS, from.count);
        table_release(job, &from);
        if (!job_running(job) || !afford_numbers(job, 2, (double)to.limbs * LIMB_BITS))
            return false;
        limb *ways = table_find(&to, (uint64_t[]){(uint64_t)board->goal, 1});
        mpz_t view;
        if (ways && steps >= board->min_steps)
            mpz_add(histogram_entry(counts, steps), histogram_entry(counts, steps),
                    mpz_roinit_n(view, ways, (mp_size_t)to.limbs));
        job->done = (double)steps / board->max_steps;
    }
    return true;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    (void)state;
    struct job scope = job_nested(job);
    scope.activity = N_("counting");
    bool finished = steps_away(&instance->board) <= MOST_AWAY &&
                    count(&scope, &instance->board, effort / NS_PER_STATE, request->counts);
    return job_end(&scope) == GW_OK && finished;
}

const engine NEAR_SHORTEST_ENGINE = {
    .name = "near-shortest",
    .form = AS_BOARD,
    .questions = ASK_COUNT,
    .features = FEATURE_STEPS,
    .estimate = estimate_work,
    .run = run,
};
