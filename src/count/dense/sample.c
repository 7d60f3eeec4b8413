/* Walks the schedule forwards, and takes each way on in proportion to the ways to finish from
 * there. The sweep finds those backwards, so it is run again and again from copies: one at the
 * middle of the cells that are left, one at the middle of their first half, and so on. */
#include "count/dense/dense.h"
#include "count/dense/digits.h"
#include "count/dense/sweep.h"
#include "count/plugs.h"

enum { BATCH_BYTES = 32 << 20, MOST_WAYS = 4 };

typedef struct state {
    uint64_t plugs; /* by column */
    bool is_full;
    int layer, unused;
} state;

typedef struct way {
    state after;
    bool side, down;
} way;

typedef struct sampler {
    const frame *frame;
    const schedule *schedule;
    index_range unused; /* that the length allows */
    size_t batch;
    state *states;
    uint8_t *sides;
    mpz_t weights[MOST_WAYS], term, total, rank;
} sampler;

static void pass_end(const turn *at, state *s) {
    s->layer++;
    s->is_full = plug_at(&s->plugs, at->own) != NO_PLUG;
    if (s->is_full)
        tie(&s->plugs, partner_of(&s->plugs, at->own), -1);
    set_plug(&s->plugs, at->own, s->is_full ? NO_PLUG : LOOSE);
}

static bool step_aside(const schedule *schedule, const turn *at, state *s) {
    plug own = plug_at(&s->plugs, at->own), next = plug_at(&s->plugs, at->next);
    if (s->is_full)
        return false;
    s->is_full = next != NO_PLUG;
    if (!own && !next) {
        tie(&s->plugs, at->own, at->next);
        return true;
    }
    if (own && next) {
        int far = partner_of(&s->plugs, at->own);
        if (far == at->next && !schedule->is_loop)
            return false;
        s->layer += far == at->next;
        tie(&s->plugs, far, partner_of(&s->plugs, at->next));
        own = next = NO_PLUG;
    }
    set_plug(&s->plugs, at->own, next);
    set_plug(&s->plugs, at->next, own);
    return true;
}

static bool step_past(const turn *at, state *s) {
    bool is_unused = !s->is_full && !plug_at(&s->plugs, at->own);
    s->is_full = false;
    s->unused += is_unused && at->unused == UNUSED_COUNTED;
    return !is_unused || at->unused != UNUSED_FORBIDDEN;
}

static int list_ways(const schedule *schedule, const turn *at, state before, way ways[MOST_WAYS]) {
    bool may_end =
        !before.is_full &&
        (at->end == FIXED_END || (at->end == FREE_END && before.layer < last_layer(schedule, at)));
    int count = 0;
    for (int ends = at->end == FIXED_END; ends <= may_end; ends++) {
        for (int side = 0; side < 2; side++) {
            state s = before;
            if (ends)
                pass_end(at, &s);
            if (!allows(at->side, side) ||
                !(side ? step_aside(schedule, at, &s) : step_past(at, &s)))
                continue;
            ways[count] = (way){s, side, plug_at(&s.plugs, at->own) != NO_PLUG};
            count += allows(at->down, ways[count].down);
        }
    }
    return count;
}

static void weigh(sampler *s, const sweep *values, state state, mpz_t weight) {
    const turn *at = &s->schedule->turns[values->at];
    uint64_t word = 0;
    uint32_t mask = 0, index = 0;
    for (int column = s->schedule->width - 1; column >= 0; column--) {
        plug plug = plug_at(&state.plugs, column);
        mask = mask << 1 | (plug != NO_PLUG);
        word = plug ? word << 2 | plug : word;
    }
    mpz_set_ui(weight, 0);
    if (!is_live(s->schedule, at, state.layer, mask, state.is_full) ||
        !find_word(&values->layout->lexicons[state.layer].words, __builtin_popcount(mask), word,
                   &index))
        return;
    const limb *terms =
        sweep_run(values, state.layer, state.is_full ? without_bit(mask, at->own) : mask,
                  state.is_full) +
        index * sweep_stride(values);
    for (int t = MAX(s->unused.least - state.unused, 0); t <= s->unused.most - state.unused; t++) {
        read_term(s->term, terms + (size_t)t * values->form.limbs, values->form.limbs);
        mpz_add(weight, weight, s->term);
    }
}

/* Returns -1 if no way leads on. */
static int draw_way(sampler *s, const sweep *values, const way *ways, int count) {
    mpz_set_ui(s->total, 0);
    for (int i = 0; i < count; i++) {
        weigh(s, values, ways[i].after, s->weights[i]);
        mpz_add(s->total, s->total, s->weights[i]);
    }
    size_t size = mpz_size(s->total);
    if (size == 0)
        return -1;
    draw_below(&values->job->context->random, mpz_limbs_write(s->rank, (mp_size_t)size),
               mpz_limbs_read(s->total), size);
    mpz_limbs_finish(s->rank, (mp_size_t)size);
    int chosen = 0;
    for (; mpz_cmp(s->rank, s->weights[chosen]) >= 0; chosen++)
        mpz_sub(s->rank, s->rank, s->weights[chosen]);
    return chosen;
}

/* Takes every sample past the cell just before the sweep's. */
static bool pass_cell(sampler *s, const sweep *values) {
    const board *board = s->frame->board;
    int index = values->at - 1;
    const turn *at = &s->schedule->turns[index];
    int cell = frame_site(s->frame, index / s->schedule->width, at->own).cell;
    int aside = at->next > at->own ? s->frame->right : opposite(s->frame->right);
    for (size_t i = 0; i < s->batch && job_running_at(values->job, i); i++) {
        way ways[MOST_WAYS] = {0};
        int chosen = draw_way(s, values, ways, list_ways(s->schedule, at, s->states[i], ways));
        if (chosen < 0)
            return job_fail_plainly(values->job, index == 0 ? GW_NONE : GW_INTERNAL_ERROR);
        s->states[i] = ways[chosen].after;
        if (ways[chosen].side)
            toggle_side(board, s->sides + i * (size_t)board->size, cell, aside);
        if (ways[chosen].down)
            toggle_side(board, s->sides + i * (size_t)board->size, cell, s->frame->down);
    }
    return job_running(values->job);
}

/* Takes the samples from the cell `first` up to the sweep's. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic
static bool walk_up_to(sampler *s, int first, const sweep *values) {
    while (first + 1 < values->at && !job_failed(values->job)) {
        job scope = job_nested(values->job);
        sweep copy;
        int middle = (first + values->at) / 2;
        scope.done = (double)first / s->schedule->cells;
        if (sweep_copy(&scope, values, &copy) && sweep_back_to(&copy, middle))
            walk_up_to(s, first, &copy);
        job_end(&scope);
        first = middle;
    }
    return !job_failed(values->job) && pass_cell(s, values);
}

static bool draw_batch(job *job, sampler *s, const sweep *last, route_fn *receive, void *user) {
    const board *board = s->frame->board;
    struct job scope = job_nested(job);
    route route;
    s->states = NEW_ARRAY(&scope, state, s->batch);
    s->sides = NEW_ARRAY(&scope, uint8_t, s->batch * (size_t)board->size);
    bool wanted = route_init(&scope, board, &route) && walk_up_to(s, 0, last);
    for (size_t i = 0; wanted && i < s->batch; i++) {
        route_from_sides(&route, board, s->sides + i * (size_t)board->size);
        wanted = receive(user, &route);
    }
    job_end(&scope);
    return wanted;
}

bool sample_dense(job *job, const dense_plan *plan, uint64_t count, route_fn *receive, void *user) {
    const board *board = plan->frame.board;
    schedule schedule;
    job->activity = N_("sampling");
    if (!begin_dense(job, plan, &schedule))
        return false;
    sweep last = {job,
                  layout_new(job, &schedule, &ALONE),
                  {true, 0, 1},
                  plan->most_limbs,
                  .surely_fit = true};
    if (!last.layout || !sweep_start(&last) ||
        !afford_numbers(job, MOST_WAYS, (double)plan->most_limbs * LIMB_BITS))
        return false;
    sampler s = {&plan->frame, &schedule, .unused = {0, schedule.terms - 1}};
    if (plan->tracks_length)
        s.unused.least = term_of_steps(board, board->max_steps);
    mpz_inits(s.weights[0], s.weights[1], s.weights[2], s.weights[3], s.term, s.total, s.rank,
              NULL);
    do {
        s.batch = (size_t)MIN(count, BATCH_BYTES / (sizeof(state) + (size_t)board->size) + 1);
        count -= s.batch;
    } while (draw_batch(job, &s, &last, receive, user) && count > 0);
    mpz_clears(s.weights[0], s.weights[1], s.weights[2], s.weights[3], s.term, s.total, s.rank,
               NULL);
    return !job_failed(job);
}
