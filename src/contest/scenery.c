#include "contest/scenery.h"

enum { TRIES_PER_CELL = 12, LINES_PER_WALL = 8 };

static bool is_vacant(const scenery *s, gw_cell cell) {
    return problem_contains(s->board, cell) &&
           !(problem_marks(s->board, cell) & (MARK_BLOCK | MARK_VISIT));
}

static void add_cell(scenery *s, ints *cells, gw_cell cell) {
    problem_add_mark(s->job, s->board, (mark){cell, cells == &s->path ? MARK_VISIT : MARK_BLOCK});
    if (ints_reserve(s->job, cells, 2)) {
        cells->items[cells->count++] = cell.row;
        cells->items[cells->count++] = cell.col;
    }
}

gw_cell random_cell(const scenery *s) {
    int32_t row = rng_below(s->random, s->board->rows);
    return (gw_cell){row, rng_below(s->random, s->board->cols)};
}

/* `next` gets each cell's successor, by index, or -1. */
static void extend(scenery *s, ints *next, gw_cell cell) {
    if (next->count)
        next->items[next->count - 1] = next->count;
    add_cell(s, &s->path, cell);
    ints_push(s->job, next, -1);
}

static void plant_square(scenery *s, ints *next) {
    gw_cell at = {rng_below(s->random, s->board->rows - 1), 0};
    at.col = rng_below(s->random, s->board->cols - 1);
    for (int turn = 0; turn < DIRECTIONS; at = cell_towards(at, turned(RIGHT, turn++)))
        extend(s, next, at);
    if (!job_failed(s->job))
        next->items[next->count - 1] = 0;
}

static void plant_staircase(scenery *s, ints *next) {
    gw_cell at = s->board->start, goal = s->board->goal;
    for (extend(s, next, at); !same_cell(at, goal) && !job_failed(s->job); extend(s, next, at)) {
        int down = goal.row - at.row, right = goal.col - at.col;
        if (rng_below(s->random, abs(down) + abs(right)) < abs(down))
            at.row += down > 0 ? 1 : -1;
        else
            at.col += right > 0 ? 1 : -1;
    }
}

/* Pushes a random step sideways, if both cells there are vacant. */
static void try_bump(scenery *s, ints *next) {
    int from = rng_below(s->random, next->count), to = next->items[from];
    if (to < 0)
        return;
    gw_cell a = cell_in(&s->path, from), b = cell_in(&s->path, to);
    int side = turned(direction_between(a, b), rng_percent(s->random, 50) ? 1 : 3);
    if (!is_vacant(s, cell_towards(a, side)) || !is_vacant(s, cell_towards(b, side)))
        return;
    add_cell(s, &s->path, cell_towards(a, side));
    add_cell(s, &s->path, cell_towards(b, side));
    next->items[from] = next->count;
    ints_push(s->job, next, next->count + 1);
    ints_push(s->job, next, to);
}

void plant_cells(scenery *s, int64_t cells) {
    ints next = {0};
    if (s->board->ends != GW_LOOP)
        plant_staircase(s, &next);
    else if (MIN(s->board->rows, s->board->cols) > 1)
        plant_square(s, &next);
    for (int64_t tries = next.count && !s->board->monotone ? 2 * TRIES_PER_CELL * cells : 0;
         tries > 0 && next.count + 2 <= cells && !job_failed(s->job); tries--)
        try_bump(s, &next);
}

static void add_walls_beside(scenery *s, gw_cell cell, bool all) {
    for (int turn = 0, first = rng_below(s->random, DIRECTIONS); turn < DIRECTIONS; turn++) {
        gw_cell next = cell_towards(cell, turned(first, turn));
        if (all ? problem_contains(s->board, next) && !same_cell(next, s->board->start)
                : is_vacant(s, next) && s->walls.count == 0)
            add_cell(s, &s->walls, next);
    }
}

static void add_wall_on_border(scenery *s, int axis) {
    enum { REACH = 8 }; /* near the corner it cuts off the most */
    for (int tries = 0; tries < TRIES_PER_CELL; tries++) {
        int offset = rng_below(s->random, MIN(problem_lines(s->board, !axis), REACH));
        gw_cell cell = axis == GW_ROW ? (gw_cell){0, offset} : (gw_cell){offset, 0};
        if (is_vacant(s, cell)) {
            add_cell(s, &s->walls, cell);
            return;
        }
    }
}

void add_special_walls(scenery *s, special_wall special) {
    gw_cell end = special == BESIDE_START || special == ON_START ? s->board->start : s->board->goal;
    if (special == ON_START || special == ON_GOAL)
        add_cell(s, &s->walls, end);
    else if (special == BESIDE_START || special == BESIDE_GOAL || special == AROUND_GOAL)
        add_walls_beside(s, end, special == AROUND_GOAL);
    for (int axis = GW_ROW; axis <= GW_COLUMN && special == ON_BORDERS; axis++)
        add_wall_on_border(s, axis);
}

void scatter_walls(scenery *s, int64_t walls, bool in_few_lines) {
    for (int64_t tries = TRIES_PER_CELL * (walls + 4);
         tries > 0 && s->walls.count / 2 < walls && !job_failed(s->job); tries--) {
        gw_cell cell = random_cell(s);
        if (in_few_lines && s->walls.count && rng_below(s->random, LINES_PER_WALL)) {
            gw_cell other = cell_in(&s->walls, rng_below(s->random, s->walls.count / 2));
            cell = tries % 2 ? (gw_cell){other.row, cell.col} : (gw_cell){cell.row, other.col};
        }
        if (is_vacant(s, cell))
            add_cell(s, &s->walls, cell);
    }
}

void wall_off_the_rest(scenery *s) {
    for (gw_cell at = {0, 0}; at.row < s->board->rows && job_running(s->job); at.row++)
        for (at.col = 0; at.col < s->board->cols; at.col++)
            if (is_vacant(s, at))
                add_cell(s, &s->walls, at);
}
