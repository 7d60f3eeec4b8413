/* Local search finds most paths, and clause learning finds the rest and proves that there are none.
 * They take turns of growing length, and each near miss tells the solver where to look. Turns are
 * measured in work and not in time, so a run can be repeated exactly. */
#include "search/portfolio.h"

#include "search/beam/beam.h"
#include "search/local/cover.h"
#include "search/local/pin.h"
#include "search/local/stretch.h"

/* A unit of work is one assignment in the solver. The first turn has so many for each cell. */
enum { FIRST_TURN = 6, FLIPS_PER_UNIT = 24, STEPS_PER_UNIT = 4 };
enum { TURN_GROWTH = 10 }; /* a turn takes this fraction of all work so far, besides */
enum { FIRST_DETOUR = 6, NARROW_SHARE = 4, NARROW_HEAD_START = 256 };
enum { FIRST_BEAM = 200, BEAM_SHARE = 6 };
enum { UNITS_PER_DETOUR = 4, WAIT_FOR_LABELS = 400 };
enum { PROPAGATED_BOARD = 4 * SMALL_BOARD, WAIT_PER_CELL = 64 };
enum { ROOMY_BOARD = 700, MOST_SHARE = 6 };

enum {
    STRETCH_FEATURES = FEATURE_MONOTONE | FEATURE_STEPS | FEATURE_REQUIRED,
    ANNEAL_FEATURES = STRETCH_FEATURES | FEATURE_COUNTS,
    PIN_FEATURES = (ANNEAL_FEATURES | FEATURE_UNPINNED) & ~FEATURE_MONOTONE
};

solver *portfolio_solver(portfolio *portfolio) {
    if (!portfolio->solver)
        portfolio->solver = solver_new(portfolio->job, portfolio->board, portfolio->seed);
    return portfolio->solver;
}

static bool take_local_turn(portfolio *portfolio, uint64_t turn, route *best);

/* On a large board with few stops, the labels alone take longer than local search. */
static bool solver_waits(const board *board) {
    return board->size >= SMALL_BOARD / 2 && board_has(board, FEATURE_STOPS) && detours_suit(board);
}

static bool search_cover(portfolio *portfolio, uint64_t turn, route *best) {
    return cover_board(portfolio->job, portfolio->board, &portfolio->random, turn * STEPS_PER_UNIT,
                       best);
}

static bool search_stretch(portfolio *portfolio, uint64_t turn, route *best) {
    portfolio->has_near_miss = true;
    return (cover_suits(portfolio->board) && search_cover(portfolio, turn, best)) ||
           stretch_path(portfolio->job, portfolio->board, &portfolio->random, turn * STEPS_PER_UNIT,
                        best);
}

/* A pinned board has fixed ends, so this goes one level deep. */
static bool search_pinned(portfolio *portfolio, uint64_t turn, route *best) {
    const board *board = portfolio->board;
    job scope = job_nested(portfolio->job);
    struct board pinned;
    route path;
    bool found =
        pin_ends(&scope, board, &portfolio->random, &pinned) && route_init(&scope, board, &path) &&
        take_local_turn(&(struct portfolio){&scope, &pinned, .seed = rng_next(&portfolio->random)},
                        turn, &path);
    if (found) {
        unpin(&scope, board, &pinned, &path);
        route_copy(best, &path);
    }
    job_take_none(&scope); /* that speaks only of the guess */
    return job_end(&scope) == GW_OK && found;
}

/* Between waypoints most paths stray little, and a solver that assumes so has far fewer labels. */
static bool search_narrowed(portfolio *portfolio, uint64_t turn, route *found) {
    if (portfolio->detour >= portfolio->board->max_steps)
        return false;
    if (!portfolio->narrowed) {
        portfolio->detour += FIRST_DETOUR + portfolio->detour / 2;
        portfolio->narrowed =
            solver_narrowed(portfolio->job, portfolio->board, portfolio->seed, portfolio->detour);
    }
    verdict verdict = portfolio->narrowed
                          ? solver_run(portfolio->narrowed, turn * NARROW_SHARE, found)
                          : UNDECIDED;
    if (verdict == EXHAUSTED)
        portfolio->narrowed = NULL;
    return verdict == FOUND;
}

/* A sweep cannot be paused, so it saves up its turns. Its share grows, since the solver that has
 * not won early rarely does. */
static bool search_beam(portfolio *portfolio, uint64_t turn, route *found) {
    uint64_t width = MAX(portfolio->beam_width, FIRST_BEAM),
             cost = width * (uint64_t)portfolio->board->size;
    portfolio->saved += turn * BEAM_SHARE * (2 + portfolio->sweeps);
    if (portfolio->saved < cost)
        return false;
    portfolio->saved -= cost;
    portfolio->beam_width = width + width / 4;
    return beam_search(portfolio->job, portfolio->board,
                       (int)(portfolio->seed + portfolio->sweeps++), width, found);
}

/* On a roomy board, a solver that has not won early rarely does. */
static uint64_t annealing_share(const portfolio *portfolio) {
    uint64_t size = (uint64_t)portfolio->board->size;
    return size < ROOMY_BOARD ? 1 : MIN(1 + portfolio->spent / (size * WAIT_PER_CELL), MOST_SHARE);
}

static bool search_annealing(portfolio *portfolio, uint64_t turn, route *best) {
    portfolio->has_near_miss = true;
    if (!portfolio->annealer)
        portfolio->annealer = annealer_new(portfolio->job, portfolio->board, portfolio->seed);
    return portfolio->annealer &&
           annealer_run(portfolio->annealer, turn * FLIPS_PER_UNIT * annealing_share(portfolio),
                        best);
}

static bool search_detours(portfolio *portfolio, uint64_t turn, route *best) {
    if (!portfolio->detourer &&
        portfolio->spent < (uint64_t)portfolio->board->size * WAIT_PER_CELL &&
        !solver_waits(portfolio->board))
        return false;
    if (!portfolio->detourer)
        portfolio->detourer = detourer_new(portfolio->job, portfolio->board, NULL, portfolio->seed);
    bool is_found =
        portfolio->detourer && detourer_run(portfolio->detourer, turn / UNITS_PER_DETOUR, best);
    portfolio->has_near_miss = best->steps && !board_has(portfolio->board, FEATURE_STOPS);
    return is_found;
}

/* The first that suits a board is the one for it. */
static const struct local_search {
    unsigned needs;                    /* one of these features, unless there are none */
    unsigned knows;                    /* like an engine, it gets no board with any other */
    bool (*suits)(const board *board); /* may be NULL */
    /* Returns whether `best` is a solution. If not, it may be a near miss. */
    bool (*run)(portfolio *portfolio, uint64_t turn, route *best);
} LOCAL_SEARCHES[] = {
    {FEATURE_COUNTS, FEATURE_ALL, beam_suits, search_beam},
    {FEATURE_LOOP, STRETCH_FEATURES | FEATURE_LOOP, cover_suits, search_cover},
    {FEATURE_UNPINNED, PIN_FEATURES, NULL, search_pinned},
    {0, STRETCH_FEATURES, NULL, search_stretch},
    {0, ANNEAL_FEATURES, NULL, search_annealing},
    {0, FEATURE_ALL, detours_suit, search_detours},
};

static bool take_local_turn(portfolio *portfolio, uint64_t turn, route *best) {
    const board *board = portfolio->board;
    portfolio->random = (rng){mix_bits(portfolio->seed) + portfolio->spent};
    for (const struct local_search *l = LOCAL_SEARCHES;
         l < LOCAL_SEARCHES + ARRAY_LENGTH(LOCAL_SEARCHES); l++)
        if ((!l->needs || board_has(board, l->needs)) && !(board->features & ~l->knows) &&
            (!l->suits || l->suits(board)))
            return l->run(portfolio, turn, best);
    return false;
}

/* The solver goes first where propagation alone often decides. On a large board it waits, since
 * it needs hundreds of bytes a cell and rarely wins there. */
static uint64_t first_solver_turn(const board *board) {
    uint64_t size = (uint64_t)board->size;
    if (board_has(board, FEATURE_ORDER))
        return size * NARROW_HEAD_START;
    if (board_has(board, FEATURE_NUMBERS | FEATURE_APART | FEATURE_QUOTAS | FEATURE_TOTAL))
        return 0;
    if ((board_has(board, FEATURE_COUNTS) || board_has(board, FEATURE_REQUIRED)) &&
        size < PROPAGATED_BOARD)
        return 0;
    return size < SMALL_BOARD ? 1 : size * WAIT_PER_CELL;
}

verdict portfolio_run(portfolio *portfolio, uint64_t budget, route *found) {
    const board *board = portfolio->board;
    uint64_t wait = solver_waits(board) ? (uint64_t)board->size * WAIT_FOR_LABELS : 0;
    portfolio->job->activity = N_("searching");
    while (portfolio->spent < budget && !job_failed(portfolio->job)) {
        uint64_t turn = (uint64_t)board->size * FIRST_TURN + portfolio->spent / TURN_GROWTH;
        if (portfolio->spent >= wait + first_solver_turn(board) && portfolio_solver(portfolio)) {
            if (portfolio->has_near_miss)
                solver_prefer(portfolio->solver, found);
            verdict verdict = solver_run(portfolio->solver, turn, found);
            if (verdict != UNDECIDED)
                return verdict;
        }
        if (board_has(board, FEATURE_ORDER) && portfolio->spent >= wait &&
            !job_failed(portfolio->job) && search_narrowed(portfolio, turn, found))
            return FOUND;
        if (!job_failed(portfolio->job) && take_local_turn(portfolio, turn, found))
            return FOUND;
        portfolio->spent += turn;
    }
    return UNDECIDED;
}
