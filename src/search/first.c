#include "search/first.h"

enum { ENDING_RANK = -1 }; /* a path comes before its extensions */

/* Whether a solution makes this choice, besides those settled so far. Unless that stays undecided,
 * the choice is settled either way. */
static verdict settle(first_search *f, choice choice, bool witnessed, uint64_t limit) {
    solver *s = f->pursuit.portfolio.solver;
    if (!witnessed && !f->is_supposing)
        solver_suppose(s, choice);
    verdict verdict =
        witnessed ? FOUND
                  : solver_run(s, limit == UNLIMITED ? limit : limit - MIN(limit, solver_work(s)),
                               &f->pursuit.found);
    f->is_supposing = verdict == UNDECIDED;
    if (verdict != UNDECIDED)
        solver_settle(s, choice, verdict == FOUND);
    return verdict;
}

static bool settle_first_cell(first_search *f, uint64_t limit) {
    const board *board = f->pursuit.portfolio.board;
    for (f->cell = MAX(f->cell, board->start); !board->start; f->cell++) {
        verdict verdict = board->open[f->cell]
                              ? settle(f, (choice){f->cell, BEGINS_HERE},
                                       f->cell == board_index(board, f->pursuit.found.first), limit)
                              : EXHAUSTED;
        if (verdict == UNDECIDED)
            return false;
        if (verdict == FOUND)
            break;
    }
    f->barred = board_has(board, FEATURE_LOOP) ? 1U << DOWN : 0; /* a loop heads right */
    f->rank = ENDING_RANK;
    return f->has_begun = true;
}

static verdict settle_next_choice(first_search *f, const int order[DIRECTIONS], uint64_t limit) {
    const board *board = f->pursuit.portfolio.board;
    const route *witness = &f->pursuit.found;
    if (f->rank == ENDING_RANK) {
        bool ends = f->steps == witness->steps;
        if (!board->goal && board_free_ends(board) && f->steps > 0)
            return settle(f, (choice){f->cell, ENDS_HERE}, ends, limit);
        return ends ? FOUND : EXHAUSTED;
    }
    int direction = order[f->rank];
    if (!((board->open[f->cell] & ~f->barred) >> direction & 1))
        return EXHAUSTED;
    return settle(f, (choice){f->cell, direction},
                  MOVE_LETTERS[direction] == witness->moves[f->steps], limit);
}

static bool find_witness(first_search *f, uint64_t budget) {
    portfolio *p = &f->pursuit.portfolio;
    if (!conclude_search(p->job, pursue(&f->pursuit, budget)) || !portfolio_solver(p))
        return false;
    solver_prefer(p->solver, &f->pursuit.found);
    return f->has_witness = true;
}

bool search_first(first_search *f, const int order[DIRECTIONS], uint64_t budget) {
    const portfolio *p = &f->pursuit.portfolio;
    if (!f->has_witness && !find_witness(f, budget))
        return false;
    uint64_t limit = budget == UNLIMITED ? budget : solver_work(p->solver) + budget;
    if (!f->has_begun && !settle_first_cell(f, limit))
        return false;
    for (;;) {
        verdict verdict = job_running(p->job) ? settle_next_choice(f, order, limit) : UNDECIDED;
        if (verdict == UNDECIDED)
            return false;
        if (verdict == FOUND && f->rank == ENDING_RANK)
            break;
        if (verdict == FOUND) {
            f->cell += p->board->step[order[f->rank]];
            f->barred = 1U << opposite(order[f->rank]);
            f->steps++;
        }
        f->rank = verdict == FOUND ? ENDING_RANK : f->rank + 1;
    }
    if (job_option(p->job, GW_OPTION_SELF_CHECK))
        check_reasoning(p->job, p->board, &f->pursuit.found);
    return !job_failed(p->job);
}
