#include "search/learning/loops.h"

#include "search/learning/stored.h"

static int far_end_of(const solver *s, int cell) {
    return s->far_end[cell] ? s->far_end[cell] : cell;
}

static void set_far_end(solver *s, int cell, int end) {
    ints *log = &s->end_log;
    if (!ints_reserve(s->job, log, 3))
        return;
    log->items[log->count++] = s->propagated - 1;
    log->items[log->count++] = cell;
    log->items[log->count++] = s->far_end[cell];
    s->far_end[cell] = end;
}

void loops_undo(solver *s) {
    ints *log = &s->end_log;
    for (; log->count > 0 && log->items[log->count - 3] >= s->trail_size; log->count -= 3)
        s->far_end[log->items[log->count - 2]] = log->items[log->count - 1];
}

/* Open steps are refuted. Taken ones off the path end in conflicts of their own. */
static void finish(solver *s) {
    for (int cell = 0; cell < s->board->size; cell++)
        if (!s->value[literal_of(cell, VAR_CELL)])
            imply(s, negated(literal_of(cell, VAR_CELL)), BY_FINISH, s->propagated);
}

/* The step has closed a loop, which must be the whole path. */
static bool close_loop(solver *s, int origin) {
    int first = s->stored.count;
    for (int cell = bfs_start(&s->island, origin); cell; cell = bfs_next(&s->island)) {
        unsigned sides = sides_at_least(s, cell, 1);
        bfs_spread(&s->island, cell, sides);
        for (int direction = RIGHT; direction <= DOWN; direction++)
            if (sides >> direction & 1)
                ints_push(s->job, &s->stored, negated(side_literal(s, cell, direction)));
    }
    int reason = stored_close(s, first);
    for (int cell = 0; cell < s->board->size && !job_failed(s->job); cell++)
        if (!bfs_has_reached(&s->island, cell) &&
            !imply(s, negated(literal_of(cell, VAR_CELL)), BY_STORED, reason))
            return false;
    return true;
}

/* Notes the length of a joined piece, and returns whether it is long enough to become the loop. */
static bool measure_piece(solver *s, int from, int to, int a, int b) {
    int size = s->board->size, steps = s->far_end[size + from] + 1 + s->far_end[size + to];
    set_far_end(s, size + a, steps);
    set_far_end(s, size + b, steps);
    return steps + 1 >= s->board->min_steps;
}

bool loops_propagate(solver *s, int literal) {
    if (literal & 1)
        return true;
    const board *board = s->board;
    int from = cell_of(literal), to = step_target(s, literal);
    int a = far_end_of(s, from), b = far_end_of(s, to);
    assert(job_failed(s->job) || (far_end_of(s, a) == from && far_end_of(s, b) == to));
    if (s->is_loop && a == to)
        return close_loop(s, from);
    set_far_end(s, a, b);
    set_far_end(s, b, a);
    if (s->is_loop && measure_piece(s, from, to, a, b))
        return true;
    if (board_is_end(board, a) && board_is_end(board, b))
        finish(s);
    int low = MIN(a, b), gap = MAX(a, b) - low;
    if ((gap != 1 && gap != board->stride) || (a == from && b == to))
        return true;
    return imply(s, negated(literal_of(low, gap == 1 ? VAR_RIGHT : VAR_DOWN)), BY_LOOP,
                 s->propagated);
}

/* Cites the piece that ends at `cell`. Later steps, not yet propagated, could lead astray. */
static void cite_piece(solver *s, int cell, int propagated) {
    int direction = 0, back = -1;
    while (direction < DIRECTIONS) {
        int side = side_literal(s, cell, direction);
        if (direction != back && true_before(s, side, propagated)) {
            because(s, side);
            cell += s->board->step[direction];
            back = opposite(direction);
            direction = 0;
        } else {
            direction++;
        }
    }
}

void loop_explain(solver *s, int literal, assignment why) {
    cite_piece(s, cell_of(literal), why.detail);
}

void finish_explain(solver *s, int literal, assignment why) {
    (void)literal;
    cite_piece(s, s->board->start, why.detail);
}
