#include "search/search.h"

#include "base/parallel.h"

/* Fails unless a path was found. */
static bool conclude(job *job, verdict verdict) {
    if (verdict == EXHAUSTED)
        job_fail_plainly(job, GW_NONE);
    return verdict == FOUND && !job_failed(job);
}

/* Runs the complete search again, holding all its reasoning against the solution. */
static void check_reasoning(job *job, const board *board, const route *solution) {
    struct job scope = job_nested(job);
    route other;
    solver *s = route_init(&scope, board, &other) ? solver_new(&scope, board, 0) : NULL;
    if (s)
        solver_check_against(s, solution);
    if (s && solver_run(s, UNLIMITED, &other) == EXHAUSTED)
        job_fail(&scope, GW_INTERNAL_ERROR, "the search missed a known solution");
    job_end(&scope);
}

typedef struct race {
    const board *board;
    route *found;
    atomic_bool over;
    verdict verdict;
} race;

/* Runner 1 leaves local search out, which is quickest when there is no path. */
static void run_in_race(job *job, int index, void *shared) {
    race *race = shared;
    portfolio portfolio = {job, race->board, .seed = (uint64_t)index};
    route route;
    verdict verdict = UNDECIDED;
    job->abandon = &race->over;
    if (!route_init(job, race->board, &route))
        verdict = UNDECIDED;
    else if (index != 1 || race->board->size >= SMALL_BOARD)
        verdict = portfolio_run(&portfolio, UNLIMITED, &route);
    else if (portfolio_solver(&portfolio))
        verdict = solver_run(portfolio.solver, UNLIMITED, &route);
    if (job->status == GW_NONE)
        verdict = EXHAUSTED;
    else if (job_failed(job))
        verdict = UNDECIDED;
    if (verdict != UNDECIDED && !atomic_exchange(&race->over, true)) {
        race->verdict = verdict;
        route_copy(race->found, &route);
    }
}

static verdict run_race(job *job, const board *board, int threads, route *found) {
    race race = {.board = board, .found = found};
    run_workers(job, threads, run_in_race, &race);
    if (race.verdict != UNDECIDED)
        job_recover(job); /* the losers were cancelled */
    return race.verdict;
}

bool search_any(job *job, const board *board, route *found) {
    /* Most problems are over before a thread could start. */
    int threads = (int)job_option(job, GW_OPTION_THREADS);
    struct job scope = job_nested(job);
    portfolio portfolio = {&scope, board, .seed = 0};
    verdict verdict = portfolio_run(&portfolio, threads > 1 ? 1 : UNLIMITED, found);
    if (job_end(&scope) == GW_OK && verdict == UNDECIDED)
        verdict = run_race(job, board, threads, found);
    if (verdict == FOUND && job_option(job, GW_OPTION_SELF_CHECK))
        check_reasoning(job, board, found);
    return conclude(job, verdict);
}

/* Whether a solution makes this choice, besides those settled so far, to which it is added either
 * way. `witness` is a solution that agrees with them all, and stays one. */
static bool settle(solver *s, choice choice, bool witnessed, route *witness) {
    if (!witnessed)
        solver_suppose(s, choice);
    bool taken = witnessed || solver_run(s, UNLIMITED, witness) != EXHAUSTED;
    solver_settle(s, choice, taken);
    return taken;
}

static int settle_first_cell(solver *s, const board *board, route *witness) {
    int cell = board->start;
    while (!board->start &&
           !(board->open[cell] && settle(s, (choice){cell, BEGINS_HERE},
                                         cell == board_index(board, witness->first), witness)))
        cell++;
    return cell;
}

/* Returns the direction of the path's next step, or ENDS_HERE. */
static int settle_next_step(solver *s, const board *board, int cell, unsigned sides,
                            const int order[DIRECTIONS], int step, route *witness) {
    bool may_end = !board->goal && board_free_ends(board) && step > 0;
    if (may_end ? settle(s, (choice){cell, ENDS_HERE}, step == witness->steps, witness)
                : step == witness->steps)
        return ENDS_HERE;
    int rank = 0;
    while (!(sides >> order[rank] & 1) ||
           !settle(s, (choice){cell, order[rank]},
                   MOVE_LETTERS[order[rank]] == witness->moves[step], witness))
        rank++;
    return order[rank];
}

bool search_first(job *job, const board *board, const int order[DIRECTIONS], route *found) {
    portfolio portfolio = {job, board, .seed = 0};
    if (!conclude(job, portfolio_run(&portfolio, UNLIMITED, found)) ||
        !portfolio_solver(&portfolio))
        return false;
    solver_prefer(portfolio.solver, found);
    int cell = settle_first_cell(portfolio.solver, board, found);
    unsigned barred = board_has(board, FEATURE_LOOP) ? 1U << DOWN : 0; /* a loop heads right */
    for (int step = 0; job_running(job); step++) {
        int direction = settle_next_step(portfolio.solver, board, cell, board->open[cell] & ~barred,
                                         order, step, found);
        if (direction == ENDS_HERE)
            break;
        cell += board->step[direction];
        barred = 1U << opposite(direction);
    }
    if (!job_failed(job) && job_option(job, GW_OPTION_SELF_CHECK))
        check_reasoning(job, board, found);
    return !job_failed(job);
}

static bool list_others(listing *list, uint64_t budget, route_fn *receive, void *user) {
    solver *s = list->portfolio.solver;
    for (;;) {
        uint64_t left = budget == UNLIMITED ? budget : budget - MIN(budget, solver_work(s));
        verdict verdict = solver_run(s, left, &list->found);
        if (verdict != FOUND)
            return verdict == EXHAUSTED;
        if (!same_route(&list->first, &list->found) && !receive(user, &list->found))
            return !job_failed(list->portfolio.job);
        solver_exclude_found(s);
    }
}

/* Other paths tend to lie close to the first, so the solver starts there. */
static bool prepare_others(listing *list) {
    if (!route_init(list->portfolio.job, list->portfolio.board, &list->found) ||
        !portfolio_solver(&list->portfolio))
        return false;
    solver_prefer(list->portfolio.solver, &list->first);
    return list->has_first = true;
}

bool listing_run(listing *list, uint64_t budget, route_fn *receive, void *user) {
    job *job = list->portfolio.job;
    if (!list->has_first) {
        if ((!list->first.moves && !route_init(job, list->portfolio.board, &list->first)) ||
            !conclude(job, portfolio_run(&list->portfolio, budget, &list->first)))
            return false;
        if (!receive(user, &list->first) || !prepare_others(list))
            return !job_failed(job);
    }
    return list_others(list, budget, receive, user);
}

static bool notice_route(void *user, const route *route) {
    (void)route;
    *(bool *)user = true;
    return false;
}

bool search_proves_unique(job *job, const board *board, const route *known, uint64_t budget) {
    listing list = {.portfolio = {job, board, .seed = 0}, .first = *known};
    bool found_other = false;
    return prepare_others(&list) && list_others(&list, budget, notice_route, &found_other) &&
           !found_other;
}
