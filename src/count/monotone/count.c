/* Counts each leg by the cheaper of two methods: a table of sums, or inclusion and exclusion over
 * its obstacles. */
#include "count/monotone/monotone.h"

/* A way for a free path to go wrong: it reaches `in`, and goes on from `out`. They are the same
 * for a blocked cell, and the two sides for a wall. */
typedef struct obstacle {
    gw_cell in, out;
    mpz_t first_hits; /* the paths to `in` that hit no earlier obstacle */
} obstacle;

/* The last obstacle is the leg's end, and the paths that hit it first are the answer. */
static size_t list_obstacles(const leg *leg, obstacle *obstacles) {
    size_t count = 0;
    for (size_t i = 0; i < leg->obstacle_count; i++) {
        mark mark = leg->obstacles[i];
        if (mark.bits & MARK_BLOCK)
            obstacles[count++] = (obstacle){.in = mark.cell, .out = mark.cell};
        if (mark.bits & MARK_WALL_RIGHT)
            obstacles[count++] = (obstacle){.in = mark.cell, .out = cell_towards(mark.cell, RIGHT)};
        if (mark.bits & MARK_WALL_DOWN)
            obstacles[count++] = (obstacle){.in = mark.cell, .out = cell_towards(mark.cell, DOWN)};
    }
    obstacles[count++] = (obstacle){.in = leg->to, .out = leg->to};
    return count;
}

static void paths_between(binomials *source, gw_cell from, gw_cell to, mpz_t ways) {
    free_paths(source, (size_t)(to.row - from.row), (size_t)(to.col - from.col), ways);
}

static void exclude_in_turn(job *job, const leg *leg, binomials *source, obstacle *obstacles,
                            size_t count) {
    mpz_t onward;
    mpz_init(onward);
    uint64_t used = 0;
    for (size_t i = 0; i < count && job_running(job); i++) {
        obstacle *here = &obstacles[i];
        job->done = (double)(i * i) / (double)(count * count);
        paths_between(source, leg->from, here->in, here->first_hits);
        for (const obstacle *earlier = obstacles; earlier < here; earlier++) {
            if (earlier->out.row > here->in.row || earlier->out.col > here->in.col ||
                mpz_sgn(earlier->first_hits) == 0)
                continue;
            if (!source->modular && !job_running(job))
                break;
            paths_between(source, earlier->out, here->in, onward);
            mpz_submul(here->first_hits, earlier->first_hits, onward);
            used++;
        }
        if (source->modular)
            reduce(here->first_hits, source->modulus);
    }
    job_count(job, COUNTER_BINOMIALS, used + count);
    mpz_clear(onward);
}

static void count_by_exclusion(job *job, const leg *leg, bool modular, limb modulus, mpz_t ways) {
    obstacle *obstacles = NEW_ARRAY(job, obstacle, 2 * leg->obstacle_count + 1);
    if (!obstacles)
        return;
    size_t count = list_obstacles(leg, obstacles);
    binomials source;
    if (binomials_init(job, &source, modular, modulus, leg_steps(leg)) &&
        afford_numbers(job, (double)count, (double)(modular ? 3 : leg_limbs(leg)) * LIMB_BITS)) {
        for (size_t i = 0; i < count; i++)
            mpz_init(obstacles[i].first_hits);
        exclude_in_turn(job, leg, &source, obstacles, count);
        mpz_swap(ways, obstacles[count - 1].first_hits);
        for (size_t i = 0; i < count; i++)
            mpz_clear(obstacles[i].first_hits);
    }
    binomials_clear(&source);
}

static void count_leg(job *job, const leg *leg, count_request request, mpz_t ways) {
    /* Rough costs in nanoseconds. About half of all pairs of obstacles lie in order. */
    double limbs = (double)leg_limbs(leg), obstacles = (double)leg->obstacle_count + 1;
    double pairs = obstacles + obstacles * obstacles / 4,
           cells = (double)leg_rows(leg) * (double)leg_cols(leg);
    double table = cells * (request.modular ? 1 : 1 + limbs / 4);
    double exact = pairs * (60 + limbs * MIN(limbs, 300));
    double modular = request.modular ? 2000 + 20 * (double)leg_steps(leg) + 50 * pairs : exact;
    struct job scope = job_nested(job);
    if (request.up_to) {
        set_limb(ways, count_leg_up_to(&scope, leg, request.up_to));
    } else if (table <= MIN(exact, modular)) {
        const limb *sum = fill_table(&scope, leg, request, false);
        if (sum)
            mpz_import(ways, request.modular ? 1 : leg_limbs(leg), -1, sizeof *sum, 0, 0, sum);
    } else {
        count_by_exclusion(&scope, leg, modular < exact, request.modulus, ways);
    }
    job_end(&scope);
}

bool count_monotone(job *job, const legs *legs, histogram *counts) {
    job->activity = N_("counting");
    mpz_ptr total = histogram_entry(counts, (int64_t)legs->steps);
    mpz_t ways, batch; /* many small legs are multiplied together before they join the total */
    mpz_init(ways);
    mpz_init_set_ui(batch, 1);
    mpz_set_ui(total, 1);
    for (size_t i = 0; i < legs->count && job_running(job); i++) {
        count_leg(job, &legs->items[i], counts->request, ways);
        mpz_mul(batch, batch, ways);
        if (32 * mpz_size(batch) < mpz_size(total) && i + 1 < legs->count)
            continue;
        mpz_mul(total, total, batch);
        mpz_set_ui(batch, 1);
        if (counts->request.modular)
            reduce(total, counts->request.modulus);
    }
    mpz_clears(ways, batch, NULL);
    return !job_failed(job);
}
