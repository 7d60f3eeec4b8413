/* Local search finds most paths, and clause learning finds the rest and proves that there are none.
 * They take turns of growing length, and each near miss tells the solver where to look. Turns are
 * measured in work and not in time, so a run can be repeated exactly. */
#include "search/portfolio.h"

#include "search/local/cover.h"
#include "search/local/stretch.h"

/* A unit of work is one assignment in the solver. The first turn has so many for each cell. */
enum { FIRST_TURN = 6, FLIPS_PER_UNIT = 24, STEPS_PER_UNIT = 4 };
enum { TURN_GROWTH = 10 }; /* a turn takes this fraction of all work so far, besides */
enum { PROPAGATED_BOARD = 4 * SMALL_BOARD, WAIT_PER_CELL = 64 };

/* Like engines, local searches get only boards whose every feature they know. */
enum {
    STRETCH_FEATURES = FEATURE_MONOTONE | FEATURE_STEPS | FEATURE_REQUIRED,
    ANNEAL_FEATURES = STRETCH_FEATURES | FEATURE_COUNTS
};

solver *portfolio_solver(portfolio *portfolio) {
    if (!portfolio->solver)
        portfolio->solver = solver_new(portfolio->job, portfolio->board, portfolio->seed);
    return portfolio->solver;
}

/* Leaves a path in `best`, unless the job fails. */
static bool take_local_turn(portfolio *portfolio, uint64_t turn, route *best) {
    const board *board = portfolio->board;
    if (board->features & ~(unsigned)ANNEAL_FEATURES)
        return false;
    if (board->features & ~(unsigned)STRETCH_FEATURES) {
        if (!portfolio->annealer)
            portfolio->annealer = annealer_new(portfolio->job, board, portfolio->seed);
        return portfolio->annealer &&
               annealer_run(portfolio->annealer, turn * FLIPS_PER_UNIT, best);
    }
    rng random = {mix_bits(portfolio->seed) + portfolio->spent};
    if (board->min_steps + 1 == board->usable &&
        cover_board(portfolio->job, board, &random, turn * STEPS_PER_UNIT, best))
        return true;
    return stretch_path(portfolio->job, board, &random, turn * STEPS_PER_UNIT, best);
}

/* The solver goes first where propagation alone often decides. On a large board it waits, since
 * it needs hundreds of bytes a cell and rarely wins there. */
static uint64_t first_solver_turn(const board *board) {
    uint64_t size = (uint64_t)board->size;
    if ((board_has(board, FEATURE_COUNTS) || board_has(board, FEATURE_REQUIRED)) &&
        size < PROPAGATED_BOARD)
        return 0;
    return size < SMALL_BOARD ? 1 : size * WAIT_PER_CELL;
}

verdict portfolio_run(portfolio *portfolio, uint64_t budget, route *found) {
    const board *board = portfolio->board;
    portfolio->job->activity = "searching";
    while (portfolio->spent < budget && !job_failed(portfolio->job)) {
        uint64_t turn = (uint64_t)board->size * FIRST_TURN + portfolio->spent / TURN_GROWTH;
        if (portfolio->spent >= first_solver_turn(board) && portfolio_solver(portfolio)) {
            if (portfolio->spent > 0)
                solver_prefer(portfolio->solver, found);
            verdict verdict = solver_run(portfolio->solver, turn, found);
            if (verdict != UNDECIDED)
                return verdict;
        }
        if (!job_failed(portfolio->job) && take_local_turn(portfolio, turn, found))
            return FOUND;
        portfolio->spent += turn;
    }
    return UNDECIDED;
}
