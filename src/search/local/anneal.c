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
 * against its line's error, as a Lagrange multiplier does, which wears down local minima, and a
 * violation weighs more the longer it lasts. What stays wrong even so gets a kick. All arithmetic
 * is on integers, for the same run on every machine. */
#include "search/local/anneal.h"

#include <stdlib.h>

#include "search/local/balance.h"
#include "search/local/kick.h"
#include "search/local/rejoin.h"
#include "search/local/repair.h"

enum { NOISE_LEVELS = 1024, PRICE_CAP = 64 * UNIT, ERROR_CAP = 256 };

/* Found by a search over random boards of several shapes. None is critical within a factor of 2. */
enum {
    TEMPERATURE = UNIT / 6,
    VIOLATION_COST = UNIT * 8 / 5,
    SHORTFALL_CAP = 6,     /* a line that lacks more cells pulls no harder */
    DRIFT_RATE = UNIT / 4, /* for each sweep and cell of error */
    DRIFT_MEMORY = 104,    /* sweeps */
    DRIFT_ERROR_CAP = 3,
    WEIGHING_SWEEPS = 4,
    WEIGHT_RATE = UNIT * 3 / 10, /* for each weighing */
    WEIGHT_MEMORY = 56,          /* weighings */
    PATIENCE_OVER = 80,          /* sweeps with too many cells before a kick */
    PATIENCE_UNDER = 240,        /* with too few */
    PATIENCE_VIOLATED = 36,
    BEARABLE_DRIFT = 6, /* in units; what is beyond it adds up to strain */
    BEARABLE_STRAIN = 2800,
    RESET_SWEEPS = 16000,
    ATTEMPTS_PER_FLIP = 2,   /* in one sweep */
    LONGEST_SWEEP = 1 << 16, /* attempts */
    REJOIN_ODDS = 16,        /* against trying a flip that splits off a loop */
    SLIDING_PULL = 7 * UNIT,
    LONGEST_SLIDE = 6,
    BALANCE_PAUSE = 10, /* attempts for each unit of the last balancing's work */
    REPAIRABLE_MISSES = 8,
    FIRST_WINDOW = 80,
    FIRST_REPAIR = 400, /* attempts for each cell */
    REPAIR_PAUSE = 2
};

struct annealer {
    candidate candidate;
    int *price;        /* by line: that of one more cell */
    int *stuck_for;    /* by line: sweeps with an error */
    int *strain;       /* by line */
    int *violated_for; /* by cell: sweeps */
    bool has_weights;
    int fixed_cost[PATTERNS];
    int noise[NOISE_LEVELS];
    bool fully_clued;
    uint64_t attempts, kicking, next_balance, next_repair, sweeps, next_reset;
    int window;  /* for repairs */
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
    a->strain = NEW_ARRAY(job, int, a->candidate.lines);
    a->violated_for = NEW_ARRAY(job, int, board->size);
    a->price = NEW_ARRAY(job, int, a->candidate.lines);
    a->stuck_for = NEW_ARRAY(job, int, a->candidate.lines);
    a->fully_clued = true;
    a->next_reset = RESET_SWEEPS;
    a->window = FIRST_WINDOW;
    a->next_repair = (uint64_t)board->size * FIRST_REPAIR;
    for (int line = 0; line < a->candidate.lines; line++)
        a->fully_clued &= a->candidate.clue[line] != GW_NO_CLUE;
    fill_noise(a);
    return job_failed(job) ? NULL : a;
}

static void update_price(annealer *a, int line) {
    int error = MAX(MIN(a->candidate.error[line], ERROR_CAP), -SHORTFALL_CAP);
    a->price[line] = 2 * UNIT * error + a->candidate.drift[line];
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

/* `parts` gets the shares of the rows' and the columns' prices. */
static inline int cost_of(const annealer *a, const flip *flip, int parts[2]) {
    const effect *effect = &a->candidate.effects[flip->pattern];
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        parts[axis] = effect->line[axis][0] * a->price[flip->line[axis]] +
                      effect->line[axis][1] * a->price[flip->line[axis] + 1];
    return a->fixed_cost[flip->pattern] + VIOLATION_COST * flip->violations + flip->penalty +
           parts[GW_ROW] + parts[GW_COLUMN];
}

/* The lines of one axis pull hard at a corner, and a tight line of the other holds it back.
 * Flipping on along its run carries it past that line, or is undone. */
static void slide(annealer *a, flip corner, int axis, int threshold) {
    candidate *r = &a->candidate;
    int forward = axis == GW_COLUMN ? UP : LEFT, faces[LONGEST_SLIDE], count = 0, cost = 0,
        parts[2];
    if (corner.pattern >> forward & 1)
        forward = opposite(forward);
    for (int face = corner.face; count < LONGEST_SLIDE && r->slot[face];
         face += r->board->step[forward]) {
        flip next = r->flips[r->slot[face]];
        cost += cost_of(a, &next, parts);
        if (splits_path((unsigned)next.pattern) || (parts[axis] > 0 && cost > threshold))
            break;
        make_flip(a, next);
        faces[count++] = face;
        if (cost <= threshold)
            return;
    }
    while (count > 0)
        make_flip(a, r->flips[r->slot[faces[--count]]]);
}

static void sweep(annealer *a) {
    candidate *r = &a->candidate;
    int attempts = MIN(ATTEMPTS_PER_FLIP * r->flip_count, LONGEST_SWEEP);
    for (int line = 0; line < r->lines; line++)
        update_price(a, line);
    for (int i = 0; i < attempts; i++) {
        uint64_t bits = rng_next(&r->random);
        const flip *flip = &r->flips[1 + ((bits >> 32) * (uint64_t)r->flip_count >> 32)];
        int parts[2], cost = cost_of(a, flip, parts), threshold = a->noise[bits % NOISE_LEVELS];
        bool splits = splits_path((unsigned)flip->pattern), is_dear = cost > threshold;
        bool is_pulled = MIN(parts[GW_ROW], parts[GW_COLUMN]) < -SLIDING_PULL;
        if ((is_dear & !is_pulled) | (splits & ((bits >> 16) % REJOIN_ODDS != 0)))
            continue;
        if (splits)
            candidate_rejoin(r, *flip);
        else if (!is_dear)
            make_flip(a, *flip);
        else if (r->effects[flip->pattern].cells == 0 && bits >> 24 & 1)
            slide(a, *flip, parts[GW_COLUMN] < parts[GW_ROW], threshold);
        if (candidate_is_solution(r))
            break;
    }
    a->attempts += (uint64_t)(attempts + r->lines);
}

/* Kicks pass over the whole board, and must not take over on a large one. */
static void kick(annealer *a, int (*move)(candidate *, int), int where) {
    if (a->kicking > a->attempts / 2 || candidate_is_solution(&a->candidate))
        return;
    uint64_t work = (uint64_t)move(&a->candidate, where);
    a->kicking += work;
    a->attempts += work;
}

/* A line that stays wrong, or right only at a high price, is crossed too often or walled in. */
static void drift_prices(annealer *a) {
    candidate *r = &a->candidate;
    for (int line = 0; line < r->lines; line++) {
        int error = MAX(MIN(r->error[line], DRIFT_ERROR_CAP), -DRIFT_ERROR_CAP),
            drift = r->drift[line];
        drift += DRIFT_RATE * error - drift / DRIFT_MEMORY;
        r->drift[line] = MAX(MIN(drift, PRICE_CAP), -PRICE_CAP);
        a->stuck_for[line] = error ? a->stuck_for[line] + 1 : 0;
        a->strain[line] = MAX(a->strain[line] + (abs(drift) + UNIT / 2) / UNIT - BEARABLE_DRIFT, 0);
        if (a->stuck_for[line] > (error > 0 ? PATIENCE_OVER : PATIENCE_UNDER) ||
            a->strain[line] > BEARABLE_STRAIN) {
            a->stuck_for[line] = a->strain[line] = 0;
            kick(a, kick_line, line);
        }
    }
}

static void weigh_violations(annealer *a) {
    candidate *r = &a->candidate;
    if (a->sweeps % WEIGHING_SWEEPS || !(r->violations || a->has_weights))
        return;
    a->has_weights = false;
    for (int cell = 0; cell < r->board->size; cell++) {
        bool violated = is_violated(r, cell);
        if (!violated && !r->weights[cell])
            continue;
        int change =
            violated ? WEIGHT_RATE : -(r->weights[cell] + WEIGHT_MEMORY - 1) / WEIGHT_MEMORY;
        r->weights[cell] = MIN(r->weights[cell] + change, PRICE_CAP);
        a->has_weights = true;
        a->violated_for[cell] = violated ? a->violated_for[cell] + WEIGHING_SWEEPS : 0;
        if (a->violated_for[cell] > PATIENCE_VIOLATED) {
            a->violated_for[cell] = 0;
            kick(a, kick_cell, cell);
        }
    }
    for (int slot = 1; slot <= r->flip_count; slot++)
        candidate_assess(r, &r->flips[slot]);
    a->attempts += (uint64_t)r->board->size / 4;
}

static void balance_if_due(annealer *a) {
    candidate *r = &a->candidate;
    if (length_error(r->board, r->steps) == 0 && !r->violations && r->misses <= r->lines / 2 &&
        a->attempts >= a->next_balance)
        a->next_balance = a->attempts + (uint64_t)candidate_balance(r) * BALANCE_PAUSE;
}

static void repair_if_due(annealer *a) {
    candidate *r = &a->candidate;
    if (r->violations || r->misses == 0 || r->misses > REPAIRABLE_MISSES ||
        a->attempts < a->next_repair)
        return;
    uint64_t work = candidate_repair(r, &a->window);
    a->attempts += work;
    a->next_repair = a->attempts + work * REPAIR_PAUSE;
}

static void reset_if_due(annealer *a) {
    if (++a->sweeps < a->next_reset)
        return;
    a->next_reset += RESET_SWEEPS + a->sweeps / 4;
    candidate_reset(&a->candidate);
}

bool annealer_run(annealer *a, uint64_t attempts, route *best) {
    candidate *r = &a->candidate;
    uint64_t before = a->attempts;
    a->nearest = INT32_MAX;
    while (!candidate_is_solution(r) && a->attempts - before < attempts && job_running(r->job)) {
        reset_if_due(a);
        drift_prices(a);
        weigh_violations(a);
        update_fixed_costs(a);
        sweep(a);
        balance_if_due(a);
        repair_if_due(a);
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
