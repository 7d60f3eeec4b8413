#include "search/search.h"

#include "base/parallel.h"

/* Fails with GW_NONE after EXHAUSTED. Returns whether a path was found. */
static bool conclude(job *job, verdict verdict) {
    if (verdict == EXHAUSTED)
        job_fail_plainly(job, GW_NONE);
    return verdict == FOUND && !job_failed(job);
}

void check_reasoning(job *job, const board *board, const route *solution) {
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
    uint64_t seed, budget;
    route *found;
    atomic_bool over;
    verdict verdict;
} race;

/* Runner 1 leaves local search out, which is quickest when there is no path. */
static void run_in_race(job *job, int index, void *shared) {
    race *race = shared;
    portfolio portfolio = {job, race->board, .seed = race->seed + (uint64_t)index};
    route route;
    verdict verdict = UNDECIDED;
    job->abandon = &race->over;
    if (!route_init(job, race->board, &route))
        verdict = UNDECIDED;
    else if (index != 1 || race->board->size >= SMALL_BOARD)
        verdict = portfolio_run(&portfolio, race->budget, &route);
    else if (portfolio_solver(&portfolio))
        verdict = solver_run(portfolio.solver, race->budget, &route);
    if (job->status == GW_NONE)
        verdict = EXHAUSTED;
    else if (job_failed(job))
        verdict = UNDECIDED;
    if (verdict != UNDECIDED && !atomic_exchange(&race->over, true)) {
        race->verdict = verdict;
        route_copy(race->found, &route);
    }
}

/* Runners do not outlive their turn, so each turn has fresh seeds. */
static verdict run_race(job *job, pursuit *p, int threads, uint64_t budget) {
    race race = {p->portfolio.board, p->races++ * MAX_THREADS, budget, &p->found,
                 .verdict = UNDECIDED};
    run_workers(job, threads, run_in_race, &race);
    if (race.verdict != UNDECIDED)
        job_recover(job); /* the losers were cancelled */
    return race.verdict;
}

bool pursuit_init(job *job, const board *board, pursuit *p) {
    *p = (pursuit){.portfolio = {job, board, .seed = 0}};
    return route_init(job, board, &p->found);
}

static verdict pursue(pursuit *p, uint64_t budget) {
    p->allowed = budget == UNLIMITED ? budget : p->allowed + budget;
    return portfolio_run(&p->portfolio, p->allowed, &p->found);
}

bool search_any(pursuit *p, uint64_t budget) {
    /* Most problems are over before a thread could start. */
    job *job = p->portfolio.job;
    int threads = (int)job_option(job, GW_OPTION_THREADS);
    verdict verdict = pursue(p, threads > 1 ? 1 : budget);
    if (threads > 1 && !job_failed(job) && verdict == UNDECIDED)
        verdict = run_race(job, p, threads, budget);
    if (verdict == FOUND && job_option(job, GW_OPTION_SELF_CHECK))
        check_reasoning(job, p->portfolio.board, &p->found);
    return conclude(job, verdict);
}

static bool list_others(listing *list, uint64_t budget, route_fn *receive, void *user) {
    solver *s = list->portfolio.solver;
    for (;;) {
        uint64_t left = budget == UNLIMITED ? budget : budget - MIN(budget, solver_work(s));
        verdict verdict = solver_run(s, left, &list->found);
        if (verdict == EXHAUSTED && !list->found.steps && !list->first.steps)
            return job_fail_plainly(list->portfolio.job, GW_NONE);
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
    if (list->order && !list->has_first) {
        if (!route_init(job, list->portfolio.board, &list->found) ||
            !portfolio_solver(&list->portfolio))
            return false;
        solver_keep_order(list->portfolio.solver, list->order);
        list->has_first = true;
    }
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
