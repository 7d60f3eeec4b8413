/* Local search finds most paths, and clause learning finds the rest and proves that there are none.
 * They take turns of growing length, and each near miss tells the solver where to look. Turns are
 * measured in work and not in time, so a run can be repeated exactly. */
#include "search/portfolio.h"

#include "search/local/cover.h"
#include "search/local/stretch.h"

/* A unit of work is one assignment in the solver. The first turn has so many for each cell. */
enum { FIRST_TURN = 6, FLIPS_PER_UNIT = 24, STEPS_PER_UNIT = 4 };

solver *portfolio_solver(portfolio *team) {
    if (!team->solver)
        team->solver = solver_new(team->job, team->board, team->seed);
    return team->solver;
}

/* Leaves a path in `best`, unless the job fails. */
static bool take_local_turn(portfolio *team, uint64_t turn, route *best) {
    const board *board = team->board;
    if (board->has_clues) {
        if (!team->annealer)
            team->annealer = annealer_new(team->job, board, team->seed);
        return team->annealer && annealer_run(team->annealer, turn * FLIPS_PER_UNIT, best);
    }
    rng random = {mix_bits(team->seed) + team->spent};
    if (board->min_steps + 1 == board->usable &&
        cover_board(team->job, board, &random, turn * STEPS_PER_UNIT, best))
        return true;
    return stretch_path(team->job, board, &random, turn * STEPS_PER_UNIT, best);
}

/* The solver goes first where propagation alone often decides. On a large board it waits, since
 * it needs hundreds of bytes a cell and rarely wins there. */
static uint64_t first_solver_turn(const board *board) {
    uint64_t size = (uint64_t)board->size;
    if ((board->has_clues || board->has_required) && size < 4096)
        return 0;
    return size < 1024 ? 1 : size * 64;
}

verdict portfolio_run(portfolio *team, uint64_t budget, route *found) {
    const board *board = team->board;
    team->job->activity = "searching";
    while (team->spent < budget && !job_failed(team->job)) {
        uint64_t turn = (uint64_t)board->size * FIRST_TURN + team->spent / 10;
        if (team->spent >= first_solver_turn(board) && portfolio_solver(team)) {
            if (team->spent > 0)
                solver_prefer(team->solver, found);
            verdict verdict = solver_run(team->solver, turn, found);
            if (verdict != UNDECIDED)
                return verdict;
        }
        if (!job_failed(team->job) && take_local_turn(team, turn, found))
            return FOUND;
        team->spent += turn;
    }
    return UNDECIDED;
}
