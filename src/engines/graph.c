/* The sweep over junctions and corridors. */
#include "count/graph/graph.h"

#include "engines/aiming.h"

static const double PLANNING_EFFORT = 3e7, BYTES_PER_STATE = 32;
static const double NS_PER_JUNCTION = 6000, MOST_GAIN_OF_PLANNING = 100;
static const double FIRST_PATH_PASSES = 1.0 / 8; /* for each node */
enum { NARROW = 7 };                             /* cells, up to which straight sweeps are quick */

/* Where most cells have all their neighbours, no order is much better than a straight one. */
static bool is_walled_in(const board *board) {
    int open = 0;
    for (int cell = 0; cell < board->size; cell++)
        open += board->open[cell] == ALL_SIDES;
    return MIN(board->rows, board->cols) > NARROW &&
           open < (board->rows - 2) * (board->cols - 2) * 2 / 3;
}

static int count_junctions(const board *board) {
    int junctions = 0;
    for (int cell = 0; cell < board->size; cell++)
        junctions += direction_count(board->open[cell]) > (board_free_ends(board) ? 0 : 2);
    return junctions;
}

static double states_of(job *job, const board *board) {
    struct job scope = job_nested(job);
    network net;
    ordering order = {.states = UNBOUNDED};
    if (network_init(&scope, board, &net))
        find_ordering(&scope, &net, PLANNING_EFFORT, &order);
    if (scope.status == GW_MEMORY_LIMIT)
        job_recover(&scope);
    job_end(&scope);
    return order.states;
}

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    const board *board = &instance->board;
    if (!(request->question & (ASK_COUNT | ASK_SAMPLE)))
        return (estimate){.effort = UNBOUNDED, .patience = UNBOUNDED};
    if (!is_walled_in(board))
        return (estimate){.effort = UNBOUNDED, .patience = 0};
    bool by_length =
        board_has(board, FEATURE_STEPS) || (request->counts && request->counts->request.by_length);
    double states = states_of(job, board), lengths = by_length ? board->usable / 32.0 : 0;
    return (estimate){.effort = states * (2 * NS_PER_DIAGRAM_STATE + 8 * lengths),
                      .bytes =
                          states * (BYTES_PER_STATE + (request->counts ? 0 : 8 + 16 * lengths)),
                      .is_rough = true,
                      .patience = QUICK_LOOK,
                      .advice = NARROWER_ADVICE};
}

static bool answer(job *job, const diagram *d, const request *request, double effort) {
    if (request->question == ASK_COUNT)
        return count_diagram(job, d, effort, request->counts);
    if (request->question == ASK_SAMPLE)
        return sample_diagram(job, d, effort, request->samples, request->receive, request->user);
    const board *board = d->net->board;
    aim aim = board_has(board, FEATURE_MIN_STEPS) ? MAXIMISE : MINIMISE;
    route found;
    if (!route_init(job, board, &found) ||
        !(request->question == ASK_FIRST
              ? first_in_diagram(job, d, effort, request->order, &found)
              : find_in_diagram(job, d, effort, request->incumbent ? request->incumbent->aim : aim,
                                &found)))
        return false;
    pass_on_best(request, &found);
    return true;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    const board *board = &instance->board;
    double *worthwhile = *state; /* the least effort for another try */
    if (!worthwhile && (worthwhile = *state = NEW_ARRAY(job, double, 1)) != NULL)
        *worthwhile =
            NS_PER_JUNCTION * count_junctions(board) * (request->question == ASK_ANY ? 4 : 1);
    if (!worthwhile || effort < *worthwhile)
        return false;
    struct job scope = job_nested(job);
    scope.activity = request->counts    ? N_("counting")
                     : request->samples ? N_("sampling")
                                        : N_("searching");
    network net;
    ordering order;
    diagram d;
    bool finished = false;
    if (network_init(&scope, board, &net) &&
        find_ordering(&scope, &net, MIN(effort / 16, 10 * PLANNING_EFFORT), &order)) {
        double passes = request->question == ASK_FIRST ? 1 + net.node_count * FIRST_PATH_PASSES : 1;
        *worthwhile = order.states * NS_PER_DIAGRAM_STATE * passes / MOST_GAIN_OF_PLANNING;
        finished = order.states * NS_PER_DIAGRAM_STATE * passes <= effort &&
                   diagram_build(&scope, &net, &order, NULL, effort / NS_PER_DIAGRAM_STATE, &d) &&
                   answer(&scope, &d, request, effort);
        if (!finished && effort == UNBOUNDED)
            job_fail(&scope, GW_MEMORY_LIMIT, "the sweep has more states than it can number");
    }
    job_end(&scope);
    return finished;
}

const engine GRAPH_ENGINE = {
    .name = "graph-sweep",
    .form = AS_BOARD,
    .questions = ASK_ANY | ASK_FIRST | ASK_BEST | ASK_COUNT | ASK_SAMPLE,
    .features = NETWORK_FEATURES,
    .features_of_first = NETWORK_FEATURES & ~(unsigned)FEATURE_UNPINNED,
    .estimate = estimate_work,
    .run = run,
};
