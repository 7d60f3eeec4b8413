#include "puzzle/trail.h"

enum { BITES_PER_CELL = 30, WRIGGLES_PER_CELL = 3000, SNAKE_PERCENT = 46 };

static bool trail_init(job *job, const gw_problem *problem, trail *t) {
    int cells = problem->rows * problem->cols;
    *t = (trail){problem, NEW_ARRAY(job, gw_cell, cells), 0, NEW_ARRAY(job, int, cells)};
    return !job_failed(job);
}

int trail_place(const trail *t, gw_cell cell) {
    return problem_contains(t->problem, cell) ? t->place[cell.row * t->problem->cols + cell.col]
                                              : 0;
}

static void put_cell(trail *t, int index, gw_cell cell) {
    t->cells[index] = cell;
    t->place[cell.row * t->problem->cols + cell.col] = index + 1;
}

static void drop_last(trail *t) {
    gw_cell last = t->cells[--t->count];
    t->place[last.row * t->problem->cols + last.col] = 0;
}

static void reverse_from(trail *t, int first) {
    for (int last = t->count - 1; first < last; first++, last--) {
        gw_cell cell = t->cells[first];
        put_cell(t, first, t->cells[last]);
        put_cell(t, last, cell);
    }
}

/* The backbite move: the last cell joins a neighbour, and the path is cut just after that one. */
bool plant_full_trail(job *job, const gw_problem *problem, trail *t) {
    rng *random = &job->context->random;
    if (!trail_init(job, problem, t))
        return false;
    for (int row = 0; row < problem->rows; row++)
        for (int col = 0; col < problem->cols; col++)
            put_cell(t, t->count++, (gw_cell){row, row % 2 ? problem->cols - 1 - col : col});
    for (int bites = BITES_PER_CELL * t->count; bites > 0 && job_running(job); bites--) {
        int move = rng_below(random, DIRECTIONS + 1);
        int place =
            move < DIRECTIONS ? trail_place(t, cell_towards(t->cells[t->count - 1], move)) : 0;
        if (place || move == DIRECTIONS)
            reverse_from(t, place);
    }
    return !job_failed(job);
}

/* Only the last two cells may lie round a new head, and only the last beside it. */
static bool may_grow_to(const trail *t, gw_cell head) {
    if (!problem_contains(t->problem, head) || trail_place(t, head))
        return false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        gw_cell side = cell_towards(head, direction);
        int beside = trail_place(t, side),
            across = trail_place(t, cell_towards(side, turned(direction, 1)));
        if ((beside && beside != t->count) || (across && across != t->count - 1))
            return false;
    }
    return true;
}

/* It grows where it can and draws back a little where it cannot, at either end. */
bool plant_snake(job *job, const gw_problem *problem, trail *t) {
    rng *random = &job->context->random;
    if (!trail_init(job, problem, t))
        return false;
    int cells = problem->rows * problem->cols, row = rng_below(random, problem->rows);
    int64_t patience = (int64_t)WRIGGLES_PER_CELL * cells,
            wanted = (int64_t)cells * SNAKE_PERCENT / 100;
    put_cell(t, t->count++, (gw_cell){row, rng_below(random, problem->cols)});
    for (int64_t turn = 0;
         t->count < wanted - wanted * turn / patience && job_running_at(job, (uint64_t)turn);
         turn++) {
        int move = rng_below(random, DIRECTIONS);
        gw_cell head = cell_towards(t->cells[t->count - 1], move);
        if (may_grow_to(t, head))
            put_cell(t, t->count++, head);
        else if (t->count > 1 && rng_percent(random, 20))
            drop_last(t);
        else if (rng_percent(random, 2))
            reverse_from(t, 0);
    }
    return !job_failed(job);
}

void trail_to_route(const trail *t, route *route) {
    route->first = t->cells[0];
    for (route->steps = 0; route->steps + 1 < t->count; route->steps++)
        route->moves[route->steps] =
            MOVE_LETTERS[direction_between(t->cells[route->steps], t->cells[route->steps + 1]) & 3];
}

void take_ends(gw_problem *problem, const trail *t) {
    problem->ends = GW_FIXED_ENDS;
    problem->start = t->cells[0];
    problem->goal = t->cells[t->count - 1];
}
