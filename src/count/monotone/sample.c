/* Samples each leg by itself. A free path that happens to miss every obstacle is uniform among the
 * solutions, and so is a walk back through the table of sums, so either may supply any sample. */
#include "count/monotone/monotone.h"

/* A fixed size, so that the method, and with it the sample, does not depend on the machine. */
static const double LARGEST_TABLE = 1 << 30;

typedef struct leg_sampler {
    const limb *last_cell; /* of the table, once there is one */
    double wasted;         /* steps of free paths that hit an obstacle */
} leg_sampler;

static bool try_free_path(job *job, const leg *leg, leg_sampler *sampler, char *moves) {
    gw_cell cell = leg->from;
    for (int step = 0, steps = (int)leg_steps(leg); step < steps; step++) {
        bool down = rng_below(&job->context->random, steps - step) < leg->to.row - cell.row;
        unsigned stops = MARK_BLOCK | (down ? MARK_WALL_DOWN : MARK_WALL_RIGHT);
        if ((leg_obstacle_at(leg, cell) & stops) || !job_running_at(job, (uint64_t)step)) {
            sampler->wasted += step + 1;
            return false;
        }
        moves[step] = down ? 'D' : 'R';
        cell = cell_towards(cell, down ? DOWN : RIGHT);
    }
    return true;
}

static void walk_back(job *job, const leg *leg, const limb *ways, char *moves) {
    size_t limbs = leg_limbs(leg);
    limb *rank = NEW_ARRAY(job, limb, limbs);
    if (!rank)
        return;
    draw_below(&job->context->random, rank, ways, limbs);
    gw_cell cell = leg->to;
    for (size_t step = leg_steps(leg); step-- > 0;) {
        bool from_left = cell.col > leg->from.col &&
                         !(leg_obstacle_at(leg, cell_towards(cell, LEFT)) & MARK_WALL_RIGHT);
        if (from_left && mpn_cmp(rank, ways - limbs, (mp_size_t)limbs) >= 0) {
            mpn_sub_n(rank, rank, ways - limbs, (mp_size_t)limbs);
            from_left = false;
        }
        moves[step] = from_left ? 'R' : 'D';
        ways -= limbs * (from_left ? 1 : leg_cols(leg));
        cell = cell_towards(cell, from_left ? LEFT : UP);
    }
    job_release(job, rank);
}

static void sample_leg(job *job, const leg *leg, leg_sampler *sampler, char *moves) {
    double table_limbs = (double)leg_rows(leg) * (double)leg_cols(leg) * (double)leg_limbs(leg);
    while (!sampler->last_cell && job_running(job)) {
        if (try_free_path(job, leg, sampler, moves))
            return;
        if (8 * sampler->wasted > table_limbs && table_limbs * sizeof(limb) <= LARGEST_TABLE)
            sampler->last_cell = fill_table(job, leg, (count_request){0}, true);
    }
    if (sampler->last_cell)
        walk_back(job, leg, sampler->last_cell, moves);
}

bool sample_monotone(job *job, const legs *legs, uint64_t count, route_fn *receive, void *user) {
    job->activity = N_("sampling");
    leg_sampler *samplers = NEW_ARRAY(job, leg_sampler, legs->count);
    route route = {legs->first, NEW_ARRAY(job, char, legs->steps), (int)legs->steps};
    for (uint64_t drawn = 0; drawn < count && job_running(job); drawn++) {
        char *moves = route.moves;
        for (size_t i = 0; i < legs->count; moves += leg_steps(&legs->items[i++]))
            sample_leg(job, &legs->items[i], &samplers[i], moves);
        if (job_failed(job) || !receive(user, &route))
            break;
    }
    return !job_failed(job);
}
