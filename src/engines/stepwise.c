/* The first path, a choice at a time. One solver answers most at once. A step that it finds hard is
 * also put as a question for any path on what is left of the board, which has every engine and
 * every cheap proof on its side. */
#include <string.h>

#include "engines/engine.h"
#include "instance/variant.h"
#include "search/first.h"

static const double NS_PER_ASSIGNMENT = 250, FIRST_NS_PER_CELL = 4000, GROWTH = 2;
enum { RESTATED_FEATURES = FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_COUNTS };

typedef struct stepper {
    const request *request;
    first_search search;
    route known;   /* the first witness, and later the beginning that is being tried */
    double effort; /* for the next round on the open choice */
} stepper;

static bool keep_route(void *kept, const route *route) {
    route_copy(kept, route);
    return false;
}

static bool complete_witness(void *user, const route *rest) {
    first_search *f = user;
    f->witness.moves[f->steps] = MOVE_LETTERS[f->open.what];
    memcpy(f->witness.moves + f->steps + 1, rest->moves, (size_t)rest->steps);
    f->witness.steps = f->steps + 1 + rest->steps;
    return false;
}

static bool replace_witness(void *user, const route *whole) {
    return keep_route(&((first_search *)user)->witness, whole);
}

/* Under the simplest rules the beginning is cut off, and under others it is held. */
static verdict ask_about_rest(stepper *s) {
    first_search *f = &s->search;
    job scope = job_nested(f->job);
    instance rest = {.form = AS_BOARD};
    route_copy(&s->known, &f->witness);
    s->known.moves[f->steps] = MOVE_LETTERS[f->open.what];
    s->known.steps = f->steps + 1;
    verdict verdict = EXHAUSTED;
    bool is_cut_off = !(f->board->features & ~(unsigned)RESTATED_FEATURES);
    if ((is_cut_off ? board_after : board_beginning_with)(&scope, f->board, &s->known,
                                                          &rest.board)) {
        request any = {ASK_ANY, .receive = is_cut_off ? complete_witness : replace_witness,
                       .user = f};
        bool found = s->request->delegate(&scope, &rest, &any, s->effort);
        verdict = found ? FOUND : job_take_none(&scope) ? EXHAUSTED : UNDECIDED;
    }
    if (verdict == FOUND)
        solver_prefer(f->solver, &f->witness);
    return job_end(&scope) == GW_OK ? verdict : UNDECIDED;
}

/* Returns the effort that it took. */
static double work_on_choice(stepper *s) {
    first_search *f = &s->search;
    const board *board = f->board;
    uint64_t before = solver_work(f->solver);
    verdict verdict = ask_solver(f, budget_of(s->effort / NS_PER_ASSIGNMENT));
    double spent = (double)(solver_work(f->solver) - before) * NS_PER_ASSIGNMENT;
    if (verdict == UNDECIDED && board->start && f->rank >= 0 &&
        f->open.cell + board->step[f->open.what] != board->goal) {
        verdict = ask_about_rest(s);
        spent += s->effort;
    }
    s->effort = verdict == UNDECIDED ? s->effort * GROWTH : FIRST_NS_PER_CELL * board->size;
    if (verdict != UNDECIDED && !job_failed(f->job))
        settle_choice(f, verdict == FOUND);
    return spent;
}

static estimate estimate_work(job *job, const instance *instance, const request *request) {
    (void)job, (void)instance, (void)request;
    return (estimate){.effort = UNBOUNDED, .patience = UNBOUNDED};
}

static stepper *begin(job *job, const instance *instance, const request *asked) {
    const board *board = &instance->board;
    stepper *s = NEW_ARRAY(job, stepper, 1);
    route witness;
    if (!s || !route_init(job, board, &witness) || !route_init(job, board, &s->known) ||
        !asked->delegate(job, instance,
                         &(request){ASK_ANY, .receive = keep_route, .user = &witness}, UNBOUNDED))
        return NULL;
    s->effort = FIRST_NS_PER_CELL * board->size;
    s->request = asked;
    return first_search_init(job, board, asked->order, witness, &s->search) ? s : NULL;
}

static bool run(job *job, const instance *instance, const request *request, double effort,
                void **state) {
    stepper *s = *state = *state ? *state : begin(job, instance, request);
    job->activity = N_("searching");
    while (s && !s->search.is_done && effort > 0 && job_running(job))
        effort -= work_on_choice(s);
    if (!s || !s->search.is_done || job_failed(job))
        return false;
    if (job_option(job, GW_OPTION_SELF_CHECK))
        check_reasoning(job, &instance->board, &s->search.witness);
    if (!job_failed(job))
        request->receive(request->user, &s->search.witness);
    return true;
}

const engine STEPWISE_ENGINE = {
    .name = "stepwise",
    .form = AS_BOARD,
    .questions = ASK_FIRST,
    .features = FEATURE_ALL,
    .estimate = estimate_work,
    .run = run,
};
