#include "search/extreme/squeeze.h"

#include <math.h>

#include "search/extreme/fit.h"
#include "search/extreme/polish.h"
#include "search/extreme/priced.h"
#include "search/extreme/prices.h"
#include "search/local/cover.h"
#include "search/local/stretch.h"
#include "search/portfolio.h"

static const double MOST_SAVED = 1e4;  /* by prices, as a factor on the states of a sweep */
static const double LAST_POLISH = 1e9; /* before a sweep that may take any time */
enum { STRETCHES_PER_CELL = 20 };

struct squeezer {
    job *job;
    incumbent *incumbent;
    board loose; /* without limits on its steps */
    uint8_t *prices;
    portfolio seeker; /* for a first path */
    route path;
    polisher polisher;
    network net;
    bool has_swept;
};

squeezer *squeezer_new(job *job, incumbent *incumbent) {
    const board *board = incumbent->board;
    squeezer *s = NEW_ARRAY(job, squeezer, 1);
    if (!s)
        return NULL;
    *s = (squeezer){job, incumbent, .prices = NEW_ARRAY(job, uint8_t, board->size),
                    .seeker = {job, &s->loose, .seed = 0}};
    int least = board_is_pinned(board)           ? board->distance[board->start]
                : board_has(board, FEATURE_LOOP) ? 4
                                                 : 1;
    int most = board->usable - cells_of_steps(board, 0);
    if (!board_with_steps(job, board, least, most - (most - least) % board_length_stride(board),
                          &s->loose) ||
        !route_init(job, board, &s->path))
        return NULL;
    s->loose.features &= ~(unsigned)FEATURE_STEPS;
    if (incumbent->aim == MAXIMISE)
        incumbent_limit(incumbent, set_prices(job, board, s->prices));
    return job_failed(job) ? NULL : s;
}

/* Local search makes a long path far sooner than windows would. */
static void stretch_first_path(squeezer *s) {
    board aimed = s->loose;
    route longer;
    aimed.min_steps = aimed.max_steps = MAX((int)s->incumbent->bound, s->path.steps);
    if (s->incumbent->aim == MINIMISE || !board_is_pinned(&aimed) ||
        board_has(&aimed, FEATURE_REQUIRED) || board_is_full(s->incumbent->board) ||
        !route_init(s->job, &aimed, &longer))
        return;
    uint64_t budget = (uint64_t)aimed.size * STRETCHES_PER_CELL;
    bool is_covered =
        cover_suits(&aimed) && cover_board(s->job, &aimed, &(rng){0}, budget, &longer);
    if (!is_covered && (!job_failed(s->job) || job_take_none(s->job)))
        stretch_path(s->job, &aimed, &(rng){0}, budget, &longer);
    if (!job_failed(s->job) && longer.steps > s->path.steps)
        route_copy(&s->path, &longer);
}

static bool find_first_path(squeezer *s, double effort) {
    if (s->polisher.sides)
        return true;
    verdict verdict = FOUND;
    if (s->incumbent->best.steps)
        route_copy(&s->path, &s->incumbent->best);
    else
        verdict = portfolio_run(&s->seeker,
                                budget_of((double)s->seeker.spent + effort / NS_PER_PORTFOLIO_UNIT),
                                &s->path);
    if (verdict == EXHAUSTED)
        incumbent_limit(s->incumbent, incumbent_target(s->incumbent) - s->incumbent->aim);
    if (verdict != FOUND)
        return false;
    stretch_first_path(s);
    return polisher_init(s->job, &s->loose, s->incumbent->aim, s->prices, &s->path, &s->polisher);
}

static void offer_edges(job *job, squeezer *s, const bool *taken) {
    uint8_t *sides = NEW_ARRAY(job, uint8_t, s->loose.size);
    int steps = 0;
    for (int i = 0; sides && i < s->net.edge_count; i++) {
        if (taken[i]) {
            toggle_edge(&s->net, &s->net.edges[i], sides);
            steps += s->net.edges[i].steps;
        }
    }
    if (sides) {
        offer_fitted(job, s->incumbent, sides, steps);
        incumbent_limit(s->incumbent, steps);
    }
}

static void sweep_whole_board(squeezer *s, double effort) {
    job scope = job_nested(s->job);
    incumbent *incumbent = s->incumbent;
    ordering order;
    bool *taken = NEW_ARRAY(&scope, bool, s->net.edge_count);
    if (find_ordering(&scope, &s->net, effort / 8, &order) &&
        order.states * NS_PER_DIAGRAM_STATE < effort * MOST_SAVED) {
        int target = (int)incumbent_target(incumbent);
        verdict verdict = sweep_priced(
            &scope, (priced_sweep){&s->net, &order, incumbent->aim, s->prices, target, NULL},
            &effort, taken);
        if (verdict == FOUND)
            offer_edges(&scope, s, taken);
        else if (verdict == EXHAUSTED)
            incumbent_limit(incumbent, target - incumbent->aim);
        s->has_swept = verdict != UNDECIDED;
    }
    if (scope.status == GW_MEMORY_LIMIT) { /* polishing can still go on */
        job_recover(&scope);
        s->has_swept = true;
    }
    job_end(&scope);
}

/* A limit that has ended the job must not lose the path. */
static void offer_polished(squeezer *s) {
    if (board_allows_steps(s->incumbent->board, s->polisher.steps)) {
        route_from_sides(&s->path, &s->loose, s->polisher.sides);
        incumbent_offer(s->incumbent, &s->path);
    } else {
        offer_fitted(s->job, s->incumbent, s->polisher.sides, s->polisher.steps);
    }
}

void squeeze(squeezer *s, double effort) {
    incumbent *incumbent = s->incumbent;
    if (!incumbent_is_settled(incumbent) && find_first_path(s, effort / 2)) {
        polish(&s->polisher,
               (int)(incumbent->any_will_do ? incumbent_target(incumbent) : incumbent->bound),
               effort < HUGE_VAL ? effort / 2 : LAST_POLISH);
        offer_polished(s);
    }
    if (!incumbent_is_settled(incumbent) && !s->has_swept && job_running(s->job) &&
        (s->net.nodes || network_init(s->job, incumbent->board, &s->net)))
        sweep_whole_board(s, effort);
}
