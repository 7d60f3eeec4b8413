/* Simple Loop. Its only clues are the cells that the loop leaves out, so the loop and the puzzle
 * grow together: from one unit square, by flips that keep the puzzle within its grade. It ends when
 * no two neighbouring holes can join the loop. One alone never can, by parity. */
#include "genres/link_codes.h"
#include "genres/table.h"
#include "puzzle/grade.h"

enum { STIRRING_ROUNDS = 4 };

/* Five cells a character, the first in the highest bit. */
static bool read_holes(scanner *in, gw_problem *problem) {
    for (int index = 0, bits = 0; index < problem->rows * problem->cols; index++, bits *= 2) {
        bits = index % 5 ? bits : take_digit(in, 32);
        if (bits < 0 ||
            ((bits & 16) &&
             !problem_add_mark(in->job, problem, (mark){square_at(problem, index), MARK_BLOCK})))
            return false;
    }
    return true;
}

static void write_holes(buffer *out, const gw_problem *problem) {
    for (int first = 0; first < squares_of(problem); first += 5) {
        int bits = 0;
        for (int index = first; index < first + 5; index++)
            bits =
                2 * bits + problem_has_mark(problem, (mark){square_at(problem, index), MARK_BLOCK});
        put_digit(out, bits);
    }
}

typedef struct grower {
    job *job;
    gw_problem *problem;
    gw_difficulty grade;
    route *solution;
    board board;
    uint8_t *sides;
    int *squares, square_count; /* by their top left cells */
} grower;

/* The square's sides on the loop leave it, and the others join. Doing it again undoes it. */
static void flip(grower *g, int square) {
    for (int turn = 0, cell = square; turn < DIRECTIONS; turn++) {
        toggle_side(&g->board, g->sides, cell, turned(RIGHT, turn));
        cell += g->board.step[turned(RIGHT, turn)];
    }
    for (int turn = 0, cell = square; turn < DIRECTIONS;
         cell += g->board.step[turned(RIGHT, turn++)]) {
        mark hole = {board_cell(&g->board, cell), MARK_BLOCK};
        if (g->sides[cell])
            problem_remove_mark(g->problem, hole);
        else
            problem_add_mark(g->job, g->problem, hole);
    }
}

/* How many holes a flip would take in: 2 for a bump, 1 for a corner that moves, or else 0. */
static int holes_taken(const grower *g, int square) {
    int steps = 0, holes = 0;
    for (int turn = 0, cell = square; turn < DIRECTIONS;
         cell += g->board.step[turned(RIGHT, turn++)]) {
        steps += g->sides[cell] >> turned(RIGHT, turn) & 1;
        holes += !g->sides[cell];
    }
    return steps > 0 && steps + holes == 3 ? holes : 0;
}

static bool try_flip(grower *g, int square) {
    flip(g, square);
    route_from_sides(g->solution, &g->board, g->sides);
    if (is_within_grade(g->job, g->problem, g->solution, g->grade))
        return true;
    flip(g, square);
    return false;
}

/* Returns whether the loop grew. */
static bool sweep(grower *g, bool stirs) {
    bool grew = false;
    rng_shuffle(&g->job->context->random, g->squares, g->square_count);
    for (int i = 0; i < g->square_count && job_running(g->job); i++) {
        int holes = holes_taken(g, g->squares[i]);
        if (holes == 2 || (holes == 1 && stirs))
            grew |= try_flip(g, g->squares[i]) && holes == 2;
    }
    return grew;
}

static bool make_loop(job *job, gw_problem *problem, gw_difficulty grade, route *solution,
                      const void *style) {
    (void)style;
    grower g = {job, problem, grade, solution, .square_count = 0};
    if (!board_init(job, problem->rows, problem->cols, &g.board))
        return false;
    g.board.features = FEATURE_LOOP;
    g.sides = NEW_ARRAY(job, uint8_t, g.board.size);
    g.squares = NEW_ARRAY(job, int, g.board.size);
    if (job_failed(job))
        return false;
    for (gw_cell at = {0, 0}; at.row < problem->rows; at.row++) {
        for (at.col = 0; at.col < problem->cols; at.col++) {
            problem_add_mark(job, problem, (mark){at, MARK_BLOCK});
            if (at.row + 1 < problem->rows && at.col + 1 < problem->cols)
                g.squares[g.square_count++] = board_index(&g.board, at);
        }
    }
    flip(&g, g.squares[rng_below(&job->context->random, g.square_count)]);
    for (int idle = 0; idle < STIRRING_ROUNDS && !job_failed(job);)
        idle = sweep(&g, true) ? 0 : idle + 1;
    while (sweep(&g, false))
        continue;
    route_from_sides(solution, &g.board, g.sides);
    return !job_failed(job);
}

static void generate(job *job, gw_problem *problem) {
    generate_graded(job, problem, make_loop, NULL);
}

const genre SIMPLE_LOOP_GENRE = {
    .about = {.name = "simple-loop",
              .title = N_("Simple Loop"),
              .goal = N_("Draw one loop through every free cell."),
              .clues = "block",
              .blank = "genre simple-loop\nsize 6 6\n",
              .sides = {7, 8, 10, 12, 15}},
    .in_titles = {"simple loop", "simple-loop", "simpleloop", "简单回路"},
    .ends = GW_LOOP,
    .all_cells = true,
    .link_names = {"simpleloop"},
    .read_link = read_holes,
    .write_link = write_holes,
    .least_side = 3,
    .generate = generate,
};
