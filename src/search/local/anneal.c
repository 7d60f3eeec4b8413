/* Simulated annealing at a fixed temperature, on one path that is bent until its counts are right.
 *
 * The move flips a unit square: its sides on the path leave, and the others join. That moves a
 * corner, or pushes out or flattens a bump:
 *
 *     S--o  .        S  .  .               S--o--G        S--o  G
 *        |      ->   |                               ->      |  |
 *     .  o--G        o--o--G               .  .  .        .  o--o
 *
 * Invariant: the candidate is always one self-avoiding path between the ends. It may cross walls
 * and miss required cells, at a cost.
 *
 * The energy is the sum of the squared errors of the counts. A flip changes two rows and two
 * columns by a cell or two, so its cost is four products with the lines' prices, and it is made if
 * that is below an exponentially distributed threshold (Metropolis's rule). Each price also drifts
 * against its line's error, as a Lagrange multiplier does, which wears down local minima. All
 * arithmetic is on integers, for the same run on every machine. */
#include "search/local/anneal.h"

#include <string.h>

#include "search/local/balance.h"
#include "search/local/rewire.h"

enum { UNIT = 1 << 16, NOISE_LEVELS = 1024, PRICE_CAP = 64 * UNIT, ERROR_CAP = 256 };

/* Found by a search over random boards of several shapes. None is critical within a factor of 2. */
enum {
    TEMPERATURE = UNIT / 5,
    VIOLATION_COST = 2 * UNIT,
    SHORTFALL_CAP = 6,     /* a line that lacks more cells pulls no harder */
    DRIFT_RATE = UNIT / 3, /* for each sweep and cell of error */
    DRIFT_MEMORY = 96,     /* sweeps */
    PATIENCE_OVER = 50,    /* sweeps with too many cells before a shortcut */
    PATIENCE_UNDER = 180,  /* and with too few */
    RESET_SWEEPS = 1800,
    ATTEMPTS_PER_FLIP = 2,   /* in one sweep */
    LONGEST_SWEEP = 1 << 16, /* attempts */
    DRIFT_ERROR_CAP = 2,
    REJOIN_ODDS = 64,  /* against trying a flip that splits off a loop */
    BALANCE_PAUSE = 16 /* attempts for each unit of the last balancing's work */
};

struct annealer {
    candidate candidate;
    int *drift, *price; /* by line; the price is that of one more cell */
    int *stuck_for;     /* by line: sweeps with an error */
    int fixed_cost[PATTERNS];
    int noise[NOISE_LEVELS];
    bool fully_clued;
    uint64_t attempts, next_balance, sweeps, next_reset;
    int nearest; /* the fewest faults in this run */
};

/* Quantiles of the exponential distribution: each gap is the inverse of the share beyond it. */
static void fill_noise(annealer *a) {
    int level = 0;
    for (int i = 0; i < NOISE_LEVELS; i++) {
        level += TEMPERATURE / (NOISE_LEVELS - i);
        a->noise[i] = level;
    }
}

annealer *annealer_new(job *job, const board *board, uint64_t seed) {
    annealer *a = NEW_ARRAY(job, annealer, 1);
    if (!a || !candidate_init(job, board, seed, &a->candidate))
        return NULL;
    a->drift = NEW_ARRAY(job, int, a->candidate.lines);
    a->price = NEW_ARRAY(job, int, a->candidate.lines);
    a->stuck_for = NEW_ARRAY(job, int, a->candidate.lines);
    a->fully_clued = true;
    a->next_reset = RESET_SWEEPS;
    for (int line = 0; line < a->candidate.lines; line++)
        a->fully_clued &= a->candidate.clue[line] != GW_NO_CLUE;
    fill_noise(a);
    return job_failed(job) ? NULL : a;
}

static void update_price(annealer *a, int line) {
    int error = MAX(MIN(a->candidate.error[line], ERROR_CAP), -SHORTFALL_CAP);
    a->price[line] = 2 * UNIT * error + a->drift[line];
}

static int length_error(const board *board, int steps) {
    return MAX(board->min_steps - steps, 0) + MAX(steps - board->max_steps, 0);
}

/* The part of a flip's cost that depends only on its pattern and the candidate's length. */
static void update_fixed_costs(annealer *a) {
    const candidate *r = &a->candidate;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        const effect *effect = &r->effects[pattern];
        int cost = 0;
        for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
            for (int k = 0; k < 2 && r->board->clues[axis]; k++)
                cost += effect->line[axis][k] * effect->line[axis][k];
        if (!a->fully_clued)
            cost +=
                length_error(r->board, r->steps + effect->cells) - length_error(r->board, r->steps);
        a->fixed_cost[pattern] = cost * UNIT;
    }
}

static void make_flip(annealer *a, flip flip) {
    candidate_flip(&a->candidate, flip);
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int k = 0; k < 2; k++)
            update_price(a, flip.line[axis] + k);
    if (!a->fully_clued)
        update_fixed_costs(a);
}

static void sweep(annealer *a) {
    candidate *r = &a->candidate;
    int attempts = MIN(ATTEMPTS_PER_FLIP * r->flip_count, LONGEST_SWEEP);
    for (int line = 0; line < r->lines; line++)
        update_price(a, line);
    for (int i = 0; i < attempts; i++) {
        uint64_t bits = rng_next(&r->random);
        const flip *flip = &r->flips[1 + ((bits >> 32) * (uint64_t)r->flip_count >> 32)];
        const effect *effect = &r->effects[flip->pattern];
        const int *rows = a->price + flip->line[GW_ROW], *cols = a->price + flip->line[GW_COLUMN];
        int cost = a->fixed_cost[flip->pattern] + VIOLATION_COST * flip->violations +
                   effect->line[GW_ROW][0] * rows[0] + effect->line[GW_ROW][1] * rows[1] +
                   effect->line[GW_COLUMN][0] * cols[0] + effect->line[GW_COLUMN][1] * cols[1];
        bool splits = splits_path((unsigned)flip->pattern);
        if ((cost > a->noise[bits % NOISE_LEVELS]) | (splits & ((bits >> 16) % REJOIN_ODDS != 0)))
            continue;
        if (splits)
            candidate_rejoin(r, *flip);
        else
            make_flip(a, *flip);
        if (candidate_is_solution(r))
            break;
    }
    a->attempts += (uint64_t)(attempts + r->lines);
}

/* A line that stays wrong is crossed too often or walled in, and no flip can mend that. */
static void drift_prices(annealer *a) {
    candidate *r = &a->candidate;
    for (int line = 0; line < r->lines; line++) {
        int error = MAX(MIN(r->error[line], DRIFT_ERROR_CAP), -DRIFT_ERROR_CAP),
            drift = a->drift[line];
        drift += DRIFT_RATE * error - drift / DRIFT_MEMORY;
        a->drift[line] = MAX(MIN(drift, PRICE_CAP), -PRICE_CAP);
        a->stuck_for[line] = error ? a->stuck_for[line] + 1 : 0;
        if (a->stuck_for[line] > (error > 0 ? PATIENCE_OVER : PATIENCE_UNDER) &&
            job_running(r->job)) {
            a->stuck_for[line] = 0;
            candidate_shortcut(r, line);
        }
    }
}

static void balance_if_due(annealer *a) {
    candidate *r = &a->candidate;
    if (length_error(r->board, r->steps) == 0 && !r->violations && r->misses <= r->lines / 2 &&
        a->attempts >= a->next_balance)
        a->next_balance = a->attempts + (uint64_t)candidate_balance(r) * BALANCE_PAUSE;
}

static void reset_if_due(annealer *a) {
    if (++a->sweeps < a->next_reset)
        return;
    a->next_reset += RESET_SWEEPS + a->sweeps / 4;
    memset(a->drift, 0, (size_t)a->candidate.lines * sizeof *a->drift);
    candidate_reset(&a->candidate);
}

bool annealer_run(annealer *a, uint64_t attempts, route *best) {
    candidate *r = &a->candidate;
    uint64_t before = a->attempts;
    a->nearest = INT32_MAX;
    while (!candidate_is_solution(r) && a->attempts - before < attempts && job_running(r->job)) {
        reset_if_due(a);
        drift_prices(a);
        update_fixed_costs(a);
        sweep(a);
        balance_if_due(a);
        if (r->misses + r->violations < a->nearest) {
            a->nearest = r->misses + r->violations;
            route_from_sides(best, r->board, r->sides);
        }
    }
    job_count(r->job, COUNTER_FLIPS, a->attempts - before);
    if (!candidate_is_solution(r))
        return false;
    route_from_sides(best, r->board, r->sides);
    return true;
}
