/* Plants a path, and finds a set of given pieces that the grade's rules can finish and that has
 * none to spare. The rules are sound, so such a puzzle has one solution. */
#include "puzzle/deduce.h"
#include "puzzle/generate.h"
#include "puzzle/plant.h"

enum {
    LEAST_FILL = 34,
    MOST_FILL = 44,
    SMALL_BOARD = 100,
    CELLS_PER_CANDIDATE = 30,
    MOST_CANDIDATES = 16,
    MOST_TRIES = 20000,
    SCALE = 1024 /* keeps the fractions of a sum */
};

typedef struct setter {
    deducer deducer;
    gw_difficulty grade;
    int *pieces; /* cells, in random order; 0 once found needless */
} setter;

static void give_piece(deducer *d, int cell) {
    for (int direction = 0; cell && direction < DIRECTIONS; direction++)
        if (d->solution[side_spot(&d->notes, cell, direction)] == ON)
            note(&d->notes, fact_of(side_spot(&d->notes, cell, direction), true));
}

static void give_pieces(setter *s, int first, int end) {
    for (int i = first; i < end; i++)
        give_piece(&s->deducer, s->pieces[i]);
}

/* Drops the needless pieces of a range, while all others are noted. Halving lets the tests of all
 * its pieces share the deductions from those others. The depth is logarithmic. */
static void drop_needless(setter *s, int first, int end) { // NOLINT(misc-no-recursion)
    notes *n = &s->deducer.notes;
    if (!job_running(n->job) || first == end)
        return;
    if (deduce_all(&s->deducer, s->grade)) {
        for (int i = first; i < end; i++)
            s->pieces[i] = 0;
    } else if (end - first > 1) {
        int middle = (first + end) / 2, before = n->trail_size;
        give_pieces(s, middle, end);
        drop_needless(s, first, middle);
        notes_undo(n, before);
        give_pieces(s, first, middle);
        drop_needless(s, middle, end);
    }
}

static void mark_piece(job *job, const deducer *d, int cell, gw_problem *problem) {
    gw_cell at = board_cell(&d->notes.board, cell);
    problem_add_mark(job, problem, (mark){at, MARK_PIECE});
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (d->solution[side_spot(&d->notes, cell, direction)] == ON)
            problem_add_mark(job, problem, step_mark(GW_LINK, at, direction));
}

/* Returns false, leaving the problem without marks, if the puzzle comes out too easy. */
static bool choose_pieces(job *job, const planting *g, gw_problem *problem) {
    setter s = {.grade = (gw_difficulty)job_option(job, GW_OPTION_DIFFICULTY)};
    deducer *d = &s.deducer;
    route path;
    s.pieces = NEW_ARRAY(job, int, g->cells);
    if (!s.pieces || !route_init(job, &g->board, &path))
        return false;
    route_from_exits(&path, &g->board, g->leaves);
    if (!deducer_init(job, problem, &path, d))
        return false;
    int count = g->cells - 2;
    for (walk w = walk_along(&g->board, &path); walk_on(&w);)
        s.pieces[w.steps - 1] = w.cell;
    rng_shuffle(g->random, s.pieces, count);
    give_piece(d, g->board.start);
    give_piece(d, g->board.goal);
    int bare = d->notes.trail_size;
    drop_needless(&s, 0, count);
    notes_undo(&d->notes, bare);
    give_pieces(&s, 0, count);
    if (s.grade > GW_EASY && deduce_all(d, s.grade - 1))
        return false;
    s.pieces[count++] = g->board.start;
    s.pieces[count++] = g->board.goal;
    for (int i = 0; i < count; i++)
        if (s.pieces[i])
            mark_piece(job, d, s.pieces[i], problem);
    return true;
}

/* How little the counts tell: a line says least when it is half full. Returns -1 unless the path
 * covers a good third of the board and leaves no line empty. */
static int64_t vagueness(const planting *g, const gw_problem *problem) {
    int64_t cells = (int64_t)problem->rows * problem->cols, sum = 0;
    if (g->cells * 100 < cells * LEAST_FILL ||
        (cells > SMALL_BOARD && g->cells * 100 > cells * MOST_FILL))
        return -1;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 0; line < problem_lines(problem, axis); line++) {
            int64_t clue = problem->clues[axis][line], length = problem_lines(problem, !axis);
            if (clue == 0)
                return -1;
            sum += SCALE * clue * (length - clue) / length;
        }
    }
    return sum;
}

/* The same seed plants the same path. Returns its vagueness. */
static int64_t plant_track(job *job, uint64_t seed, gw_problem *problem, planting *g) {
    rng random = {seed};
    problem->start.row = rng_below(&random, problem->rows - 1);
    problem->goal.col = rng_between(&random, 1, problem->cols - 1);
    if (!planting_init(job, problem, g))
        return -1;
    g->random = &random;
    plant_path(g, GW_SHAPE_TREE);
    g->random = &job->context->random;
    return set_counts(g, problem) ? vagueness(g, problem) : -1;
}

/* Telling counts leave more to work out, and need fewer given pieces. */
static uint64_t pick_track(job *job, gw_problem *problem) {
    int wanted = MIN(1 + problem->rows * problem->cols / CELLS_PER_CANDIDATE, MOST_CANDIDATES);
    uint64_t best_seed = 0;
    int64_t best = INT64_MAX;
    for (int tries = 0; tries < MOST_TRIES && wanted > 0 && job_running(job); tries++) {
        struct job scope = job_nested(job);
        planting g;
        uint64_t seed = rng_next(&job->context->random);
        int64_t score = plant_track(&scope, seed, problem, &g);
        job_end(&scope);
        wanted -= score >= 0;
        if (score >= 0 && score < best) {
            best = score;
            best_seed = seed;
        }
    }
    return best_seed;
}

void generate_tracks(job *job, gw_problem *problem) {
    bool done = false, planted = true;
    problem->exits[0] = 1 << LEFT;
    problem->exits[1] = 1 << DOWN;
    for (int tries = 0; tries < MOST_TRIES && planted && !done && job_running(job); tries++) {
        struct job scope = job_nested(job);
        planting g;
        planted = plant_track(&scope, pick_track(&scope, problem), problem, &g) >= 0;
        done = planted && choose_pieces(&scope, &g, problem);
        job_end(&scope);
    }
    if (!done)
        job_fail(job, GW_BAD_ARGUMENT,
                 "found no puzzle of this difficulty on a board of this size");
}
