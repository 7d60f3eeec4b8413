#include "search/first.h"

/* The choices at a cell, before its directions. A path comes before its extensions. */
enum { BEGINNING_RANK = -2, ENDING_RANK = -1 };

static int what_of(const first_search *f) {
    return f->rank == BEGINNING_RANK ? BEGINS_HERE
           : f->rank == ENDING_RANK  ? ENDS_HERE
                                     : f->order[f->rank];
}

static bool is_witnessed(const first_search *f) {
    if (f->rank == BEGINNING_RANK)
        return f->open.cell == board_index(f->board, f->witness.first);
    if (f->rank == ENDING_RANK)
        return f->steps == f->witness.steps;
    return f->witness.moves[f->steps] == MOVE_LETTERS[f->order[f->rank]];
}

/* Whether the board leaves any doubt about it. If not, it is taken just if the witness takes it. */
static bool is_in_doubt(const first_search *f) {
    const board *board = f->board;
    if (f->rank == BEGINNING_RANK)
        return !board->start && board->open[f->open.cell];
    if (f->rank == ENDING_RANK)
        return !board->goal && board_free_ends(board) && f->steps > 0;
    unsigned sides = board->open[f->open.cell];
    if (f->steps > 0)
        sides &= ~(1U << opposite(direction_of(f->witness.moves[f->steps - 1])));
    else if (board_has(board, FEATURE_LOOP))
        sides &= ~(1U << DOWN); /* a loop heads right */
    return sides >> f->open.what & 1;
}

static void pass_choice(first_search *f, bool taken) {
    if (is_in_doubt(f))
        solver_settle(f->solver, f->open, taken);
    f->is_done = taken && f->rank == ENDING_RANK;
    if (taken && f->rank >= 0) {
        f->open.cell += f->board->step[f->open.what];
        f->steps++;
    }
    if (!taken && f->rank == BEGINNING_RANK)
        f->open.cell++;
    else
        f->rank = taken ? ENDING_RANK : f->rank + 1;
    f->open.what = what_of(f);
}

static void find_open_choice(first_search *f) {
    while (!f->is_done && (is_witnessed(f) || !is_in_doubt(f)))
        pass_choice(f, is_witnessed(f));
    f->is_assuming = false;
}

bool first_search_init(job *job, const board *board, const int order[DIRECTIONS], route witness,
                       first_search *f) {
    *f = (first_search){job,
                        board,
                        order,
                        solver_new(job, board, 0),
                        witness,
                        .open = {board->start, BEGINS_HERE},
                        .rank = BEGINNING_RANK};
    if (!f->solver)
        return false;
    solver_prefer(f->solver, &witness);
    find_open_choice(f);
    return !job_failed(job);
}

verdict ask_solver(first_search *f, uint64_t budget) {
    if (!f->is_assuming)
        solver_assume(f->solver, f->open);
    f->is_assuming = true;
    return solver_run(f->solver, budget, &f->witness);
}

void settle_choice(first_search *f, bool taken) {
    pass_choice(f, taken);
    find_open_choice(f);
}
