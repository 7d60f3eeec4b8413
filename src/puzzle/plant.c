#include "puzzle/plant.h"

#include <stdlib.h>

enum { AT_GOAL = DIRECTIONS, FREE, HOLE };
enum { STIRS_PER_CELL = 40, MOST_STIRS_PER_CELL = 400 };

bool planting_init(job *job, const gw_problem *problem, planting *g) {
    *g = (planting){.job = job, .random = &job->context->random};
    if (!state_on_board(job, problem, &g->board))
        return false;
    g->leaves = NEW_ARRAY(job, uint8_t, g->board.size);
    g->scratch = NEW_ARRAY(job, uint8_t, g->board.size);
    return !job_failed(job);
}

static int random_direction(planting *g, unsigned sides) {
    for (int skip = rng_below(g->random, direction_count(sides)); skip > 0; skip--)
        sides &= sides - 1;
    return first_direction(sides);
}

/* The walks leave in `scratch` the direction in which they last left each cell. Following those
 * from the start erases their loops and dead ends. */
static void walk_at_random(planting *g) {
    const board *board = &g->board;
    uint64_t turn = 0;
    for (int cell = board->start; cell != board->goal && job_running_at(g->job, turn++);) {
        g->scratch[cell] = (uint8_t)random_direction(g, board->open[cell]);
        cell += board->step[g->scratch[cell]];
    }
}

static void walk_staircase(planting *g) {
    const board *board = &g->board;
    gw_cell at = board->start_at, goal = board->goal_at;
    while (!same_cell(at, goal)) {
        int rows = abs(goal.row - at.row), cols = abs(goal.col - at.col);
        int direction = goal.col > at.col ? RIGHT : LEFT;
        if (rng_below(g->random, rows + cols) < rows)
            direction = goal.row > at.row ? DOWN : UP;
        g->scratch[board_index(board, at)] = (uint8_t)direction;
        at = cell_towards(at, direction);
    }
}

/* A random depth-first search, with `leaves` holding the way into each cell. */
static bool walk_tree(planting *g) {
    const board *board = &g->board;
    int cell = board->start;
    g->leaves[cell] = AT_GOAL;
    for (uint64_t turn = 0; cell != board->goal && job_running_at(g->job, turn); turn++) {
        unsigned sides = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            sides |= (unsigned)(g->leaves[cell + board->step[direction]] == FREE) << direction;
        if (!sides && cell == board->start)
            return false;
        if (!sides) {
            cell -= board->step[g->leaves[cell]];
            continue;
        }
        uint8_t direction = g->scratch[cell] = (uint8_t)random_direction(g, sides);
        cell += board->step[direction];
        g->leaves[cell] = direction;
    }
    return true;
}

static void dig_holes(planting *g, int percent) {
    for (int cell = 0; cell < g->board.size; cell++) {
        bool dug = percent && !board_is_end(&g->board, cell) && rng_percent(g->random, percent);
        g->leaves[cell] = dug || !g->board.open[cell] ? HOLE : FREE;
    }
}

void plant_path(planting *g, gw_shape shape) {
    const board *board = &g->board;
    int holes = shape == GW_SHAPE_HOLES ? rng_between(g->random, 5, 30) : 0;
    dig_holes(g, holes);
    if (shape == GW_SHAPE_WALK)
        walk_at_random(g);
    else if (shape == GW_SHAPE_STAIRCASE)
        walk_staircase(g);
    else
        while (!walk_tree(g))
            dig_holes(g, --holes);
    if (job_failed(g->job))
        walk_staircase(g);
    for (int cell = 0; cell < board->size; cell++)
        g->leaves[cell] = g->leaves[cell] == HOLE ? HOLE : FREE;
    g->cells = 1;
    for (int cell = board->start; cell != board->goal;
         cell += board->step[g->leaves[cell]], g->cells++)
        g->leaves[cell] = g->scratch[cell];
    g->leaves[board->goal] = AT_GOAL;
}

bool stir_once(planting *g, int cells) {
    const int *step = g->board.step;
    uint8_t *leaves = g->leaves;
    int cell = rng_below(g->random, g->board.size), forward = leaves[cell];
    if (forward >= DIRECTIONS)
        return false;
    int aside = turned(forward, rng_percent(g->random, 50) ? 1 : 3);
    int next = cell + step[forward], beside = cell + step[aside], diagonal = next + step[aside];
    if (leaves[next] == aside && leaves[diagonal] == opposite(forward) && g->cells >= cells) {
        leaves[next] = leaves[diagonal] = FREE; /* flatten a bump */
        g->cells -= 2;
    } else if (leaves[next] == aside && leaves[beside] == FREE) {
        leaves[next] = FREE; /* flip a corner */
        leaves[beside] = (uint8_t)forward;
    } else if (leaves[beside] == FREE && leaves[diagonal] == FREE && g->cells <= cells) {
        leaves[beside] = (uint8_t)forward; /* push out a bump */
        leaves[diagonal] = (uint8_t)opposite(aside);
        g->cells += 2;
    } else {
        return false;
    }
    leaves[cell] = (uint8_t)aside;
    return true;
}

void stir(planting *g, int cells) {
    uint64_t size = (uint64_t)g->board.size;
    for (uint64_t turn = 0; turn < size * MOST_STIRS_PER_CELL && job_running_at(g->job, turn);
         turn++) {
        if (turn >= size * STIRS_PER_CELL && abs(g->cells - cells) < 2)
            return;
        stir_once(g, cells);
    }
}

bool set_counts(const planting *g, gw_problem *problem) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int line = 0; line < problem_lines(problem, axis); line++)
            if (!problem_set_clue(g->job, problem, axis, line, 0))
                return false;
    for (gw_cell at = {0, 0}; at.row < problem->rows; at.row++) {
        for (at.col = 0; at.col < problem->cols; at.col++) {
            bool on_path = g->leaves[board_index(&g->board, at)] <= AT_GOAL;
            problem->clues[GW_ROW][at.row] += on_path;
            problem->clues[GW_COLUMN][at.col] += on_path;
        }
    }
    return true;
}
