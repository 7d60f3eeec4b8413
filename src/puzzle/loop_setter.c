/* A random loop seldom makes a puzzle, even with all its clues. So hill climbing bends it where the
 * rules get stuck, until they get through. Then clues go, until none can be spared. */
#include "puzzle/loop_setter.h"

#include <string.h>

#include "puzzle/deduce.h"
#include "puzzle/grade.h"
#include "text/scanner.h"

enum { STIRS_PER_CELL = 12, CLIMBS_PER_CELL = 3, FLIPS_PER_CLIMB = 3, TRIES_PER_CLIMB = 40 };
enum { HALVING_ENERGY = 4, TROUBLE_PER_SPOT = 12, LEAST_FILL = 55 /* percent */ };

typedef struct setter {
    job *job;
    rng *random;
    gw_problem *problem;
    loop_style style;
    gw_difficulty grade;
    route *solution;
    planted_loop loop;
    symbol *clues;
    int clue_count;
    ints trouble; /* cells at which it is no puzzle yet */

    deducer deducer;
    quota *stated;    /* the quotas as they are when their clues are given */
    int *quotas_from; /* by clue */
    int *partner;     /* by clue: its mirror image, or itself */
    int *order;       /* one clue of each pair; -1 once it is dropped */
} setter;

/* ---- The loop ---- */

static int energy_at(const setter *s, int square) {
    int energy = 0;
    for (int turn = 0, cell = square; turn < DIRECTIONS;
         cell += s->loop.board.step[turned(RIGHT, turn++)])
        energy += s->style.turn_cost * (TURN_SHAPES >> s->loop.sides[cell] & 1) -
                  s->style.step_gain * (s->loop.sides[cell] != 0);
    return energy;
}

/* The square's sides on the loop leave it, and the others join. */
static void flip(planted_loop *loop, int square) {
    for (int turn = 0, cell = square; turn < DIRECTIONS;
         cell += loop->board.step[turned(RIGHT, turn++)])
        toggle_side(&loop->board, loop->sides, cell, turned(RIGHT, turn));
}

/* The loop stays one if it meets the square in a single stretch. */
static bool may_flip(const planted_loop *loop, int square) {
    if ((~loop->board.open[square] & (1U << RIGHT | 1U << DOWN)) != 0)
        return false;
    int steps = 0, corners = 0;
    for (int turn = 0, cell = square; turn < DIRECTIONS;
         cell += loop->board.step[turned(RIGHT, turn++)]) {
        steps += loop->sides[cell] >> turned(RIGHT, turn) & 1;
        corners += loop->sides[cell] != 0;
    }
    return steps > 0 && corners == steps + 1;
}

/* A step of the Metropolis method. Returns whether it flipped. */
static bool try_flip(setter *s, int square, int allowance) {
    if (!may_flip(&s->loop, square))
        return false;
    int before = energy_at(s, square);
    flip(&s->loop, square);
    int rise = energy_at(s, square) - before - allowance;
    if (rise <= 0 || (rng_next(s->random) >> 40) * HALVING_ENERGY <
                         (uint64_t)(2 * HALVING_ENERGY - rise % HALVING_ENERGY) << 23 >>
                         rise / HALVING_ENERGY)
        return true;
    flip(&s->loop, square);
    return false;
}

static bool is_full_enough(const planted_loop *loop) {
    int cells = 0;
    for (int cell = 0; cell < loop->board.size; cell++)
        cells += loop->sides[cell] != 0;
    return 100 * cells >= LEAST_FILL * loop->board.rows * loop->board.cols;
}

static void plant_loop(setter *s) {
    const board *board = &s->loop.board;
    flip(&s->loop, board_index(board, (gw_cell){(board->rows - 1) / 2, (board->cols - 1) / 2}));
    do {
        for (int left = STIRS_PER_CELL * board->size + board->size * MAX(board->rows, board->cols);
             left > 0; left--)
            try_flip(s, rng_below(s->random, board->size), 0);
    } while (!is_full_enough(&s->loop) && job_running(s->job));
}

/* ---- Its clues ---- */

static bool keeps_square(const setter *s) {
    return s->problem->genre->symbol_kinds >> BLANK_SYMBOL & 1;
}

/* Mirroring reverses the row order, so partners are found from both ends. A clue without one goes,
 * or if its square cannot, is trouble. */
static void pair_clues(setter *s) {
    gw_cell last = {squares_along(s->problem, GW_ROW) - 1,
                    squares_along(s->problem, GW_COLUMN) - 1};
    int kept = 0;
    for (int i = 0, other = s->clue_count - 1; i < s->clue_count; i++) {
        gw_cell image = {last.row - s->clues[i].cell.row, last.col - s->clues[i].cell.col};
        while (other > 0 && comes_before(image, s->clues[other].cell))
            other--;
        s->order[i] = same_cell(image, s->clues[other].cell);
        for (int k = 0; k < TROUBLE_PER_SPOT && !s->order[i] && keeps_square(s); k++)
            ints_push(s->job, &s->trouble, board_index(&s->loop.board, s->clues[i].cell));
    }
    for (int i = 0; i < s->clue_count; i++)
        if (s->order[i] || keeps_square(s))
            s->clues[kept++] = s->clues[i];
    s->clue_count = kept;
}

static bool state_clues(job *job, gw_problem *problem, const symbol *clues, int count) {
    problem->symbols.count = problem->amongs.count = problem->facts.count = 0;
    memset(problem->cell_marks, 0,
           (size_t)problem->rows * (size_t)problem->cols * sizeof *problem->cell_marks);
    for (int i = 0; i < count; i++)
        if (!LIST_ADD(job, &problem->symbols, clues[i]))
            return false;
    return problem->genre->finish(&(scanner){.job = job}, problem);
}

/* Gives the problem all the loop's clues, and makes a deducer for it in `scope`. */
static bool take_all_clues(job *scope, setter *s) {
    s->trouble.count = 0;
    s->clue_count = s->style.offer_clues(&s->loop, s->clues);
    if (s->loop.is_symmetric)
        pair_clues(s);
    route_from_sides(s->solution, &s->loop.board, s->loop.sides);
    return state_clues(scope, s->problem, s->clues, s->clue_count) &&
           deducer_init(scope, s->problem, s->solution, &s->deducer);
}

/* Leaves in `trouble` where the rules get stuck. */
static void look_for_trouble(setter *s) {
    job scope = job_nested(s->job);
    const notes *n = &s->deducer.notes;
    if (take_all_clues(&scope, s) && !deduce_all(&s->deducer, s->grade))
        for (int cell = 0; cell < n->board.size; cell++)
            if (unknown_sides(&n->cells[cell]))
                ints_push(s->job, &s->trouble, cell);
    job_end(&scope);
}

static bool climb(setter *s) {
    const board *board = &s->loop.board;
    uint8_t *before = NEW_ARRAY(s->job, uint8_t, board->size);
    ints best = {0};
    look_for_trouble(s);
    for (int left = CLIMBS_PER_CELL * board->size;
         s->trouble.count && left > 0 && job_running(s->job); left--) {
        ints known = s->trouble;
        s->trouble = best;
        best = known;
        memcpy(before, s->loop.sides, (size_t)board->size);
        int centre = best.items[rng_below(s->random, best.count)];
        for (int flips = 1 + rng_below(s->random, FLIPS_PER_CLIMB), tries = TRIES_PER_CLIMB;
             flips > 0 && tries > 0; tries--) {
            int square = centre + rng_between(s->random, -2, 1) * board->stride;
            square += rng_between(s->random, -2, 1);
            flips -= square > 0 && square < board->size && try_flip(s, square, s->style.step_gain);
        }
        look_for_trouble(s);
        if (s->trouble.count > best.count || !is_full_enough(&s->loop)) {
            memcpy(s->loop.sides, before, (size_t)board->size);
            known = s->trouble;
            s->trouble = best;
            best = known;
        }
    }
    return !s->trouble.count && !job_failed(s->job);
}

/* ---- As few as will do ---- */

/* A clue that is not given has quotas that allow anything. */
static void give_clues(setter *s, int first, int end, bool is_given) {
    quota *quotas = s->deducer.notes.board.quotas;
    for (int i = 2 * first; i < 2 * end; i++) {
        int clue = s->order[i / 2];
        clue = clue >= 0 && i % 2 ? s->partner[clue] : clue;
        for (int q = clue < 0 ? 0 : s->quotas_from[clue]; clue >= 0 && q < s->quotas_from[clue + 1];
             q++) {
            quotas[q].least = is_given ? s->stated[q].least : 0;
            quotas[q].most = is_given ? s->stated[q].most : quotas[q].size;
            if (is_given)
                reconsider_quota(&s->deducer, q);
        }
    }
}

/* Drops the needless clues of a range, while all others are given. Halving lets the tests of all
 * its clues share the deductions from those others. The depth is logarithmic. */
static void drop_needless(setter *s, int first, int end) { // NOLINT(misc-no-recursion)
    deducer *d = &s->deducer;
    if (!job_running(s->job))
        return;
    if (deduce_further(d, s->grade)) {
        for (int i = first; i < end; i++)
            s->order[i] = -1;
    } else if (end - first > 1) {
        int middle = (first + end) / 2, before = d->notes.trail_size;
        give_clues(s, middle, end, true);
        drop_needless(s, first, middle);
        give_clues(s, middle, end, false);
        rewind_to(d, before);
        give_clues(s, first, middle, true);
        drop_needless(s, middle, end);
        give_clues(s, first, middle, false);
    }
}

static int list_pairs(setter *s) {
    const gw_problem *problem = s->problem;
    int count = 0, q = 0;
    for (int clue = 0; clue <= s->clue_count; clue++) {
        s->quotas_from[clue] = q;
        while ((size_t)q < problem->amongs.count && !problem->amongs.items[q].sense->name &&
               problem->amongs.items[q].symbol == (size_t)clue)
            q++;
        s->partner[clue] = s->loop.is_symmetric ? s->clue_count - 1 - clue : clue;
        if (clue < s->clue_count && clue <= s->partner[clue])
            s->order[count++] = clue;
    }
    rng_shuffle(s->random, s->order, count);
    return count;
}

static bool choose_symbols(setter *s) {
    if (!take_all_clues(s->job, s))
        return false;
    const board *board = &s->deducer.notes.board;
    int pairs = list_pairs(s), kept = 0;
    bool *is_kept = NEW_ARRAY(s->job, bool, s->clue_count);
    s->stated = NEW_ARRAY(s->job, quota, board->quota_count);
    if (job_failed(s->job) || pairs == 0 || (s->grade == GW_HARD && !remember_trials(&s->deducer)))
        return false;
    memcpy(s->stated, board->quotas, (size_t)board->quota_count * sizeof *s->stated);
    give_clues(s, 0, pairs, false);
    deduce_all(&s->deducer, s->grade);
    drop_needless(s, 0, pairs);
    for (int i = 0; i < pairs; i++)
        if (s->order[i] >= 0)
            is_kept[s->order[i]] = is_kept[s->partner[s->order[i]]] = true;
    for (int i = 0; i < s->clue_count; i++)
        if (is_kept[i] || keeps_square(s))
            s->clues[kept++] =
                is_kept[i] ? s->clues[i] : (symbol){s->clues[i].cell, .kind = BLANK_SYMBOL};
    return state_clues(s->job, s->problem, s->clues, kept);
}

static bool make_puzzle(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                        const void *style) {
    setter s = {job,   &job->context->random, problem, *(const loop_style *)style,
                grade, .solution = solution};
    s.loop.is_symmetric = job_option(job, GW_OPTION_SYMMETRIC);
    s.loop.salt = rng_next(s.random);
    if (!board_init(job, problem->rows, problem->cols, &s.loop.board))
        return false;
    int size = s.loop.board.size;
    s.loop.board.features = FEATURE_LOOP;
    s.loop.sides = NEW_ARRAY(job, uint8_t, size);
    s.loop.scratch = NEW_ARRAY(job, uint8_t, size);
    s.clues = NEW_ARRAY(job, symbol, size);
    s.quotas_from = NEW_ARRAY(job, int, size);
    s.partner = NEW_ARRAY(job, int, size);
    s.order = NEW_ARRAY(job, int, size);
    if (job_failed(job))
        return false;
    plant_loop(&s);
    return climb(&s) && choose_symbols(&s);
}

void generate_loop_puzzle(job *job, gw_problem *problem, loop_style style) {
    generate_graded(job, problem, make_puzzle, &style);
}
