#include "instance/demands.h"

static void add_counts(job *job, const board *board, int axis, demands *d) {
    for (int line = 0; board->clues[axis] && line < board_lines(board, axis); line++) {
        int clue = board->clues[axis][line];
        if (clue == GW_NO_CLUE)
            continue;
        quota q = {NEW_ARRAY(job, member, board_lines(board, !axis)), 0, clue, clue};
        for (int offset = 0; q.members && offset < board_lines(board, !axis); offset++)
            if (board->open[cell_in_line(board, axis, line, offset)])
                q.members[q.size++] =
                    (member){cell_in_line(board, axis, line, offset), VISITED_SHAPES};
        d->quotas[d->count++] = q;
    }
}

static void add_member(const board *board, quota *q, int cell, unsigned shapes) {
    if (board->open[cell])
        q->members[q->size++] = (member){cell, shapes};
    else
        q->most -= (int)(shapes & UNVISITED_SHAPES);
}

/* The visited cells of a rectangle are joined within it: there is at most one more of them than of
 * steps. */
static quota joined_within(const board *board, int corner, int rows, int cols, member *room) {
    quota q = {room, 0, 0, 1};
    for (int i = 0; i < rows * cols; i++) {
        int cell = corner + i / cols * board->stride + i % cols;
        add_member(board, &q, cell, VISITED_SHAPES);
        for (int direction = RIGHT; direction <= DOWN; direction++) {
            if (direction == RIGHT ? i % cols + 1 < cols : i / cols + 1 < rows) {
                q.most++;
                add_member(board, &q, cell, ALL_SHAPES & ~shapes_with_side(direction));
            }
        }
    }
    return q;
}

static void add_apart(job *job, const board *board, demands *d) {
    enum { MEMBERS_PER_CELL = 3 + 3 + 8 };
    member *room = NEW_ARRAY(job, member, MEMBERS_PER_CELL * board->size);
    int kinds = board_has(board, FEATURE_APART_CORNERS) ? 3 : 2;
    for (int cell = board->stride; room && cell + board->stride + 1 < board->size; cell++) {
        for (int kind = 1; kind <= kinds; kind++) {
            quota q = joined_within(board, cell, 1 + (kind & 1), 1 + kind / 2, room);
            if (q.most < q.size) {
                d->quotas[d->count++] = q;
                room += q.size;
            }
        }
    }
}

static bool is_demanded(const board *board, int cell) {
    return board->required[cell] &&
           (!(board->required[cell] & UNAVOIDABLE) || (board->required[cell] & ALL_SIDES));
}

static bool index_by_cell(job *job, const board *board, demands *d) {
    int total = 0;
    for (const quota *q = d->quotas; q < d->quotas + d->count; total += q++->size) {
        for (const member *m = q->members; m < q->members + q->size; m++) {
            d->from[m->cell]++;
            d->held_unvisited[q - d->quotas] += (int)(m->shapes & UNVISITED_SHAPES);
        }
    }
    for (int cell = 0; cell < board->size; cell++)
        d->from[cell + 1] += d->from[cell];
    d->occurrences = NEW_ARRAY(job, occurrence, total);
    for (int index = 0; d->occurrences && index < d->count; index++)
        for (const member *m = d->quotas[index].members;
             m < d->quotas[index].members + d->quotas[index].size; m++)
            d->occurrences[--d->from[m->cell]] = (occurrence){index, m->shapes};
    return d->occurrences;
}

bool demands_init(job *job, const board *board, unsigned others, demands *d) {
    bool with_required = others & FEATURE_REQUIRED,
         with_apart = board_has(board, others & FEATURE_APART);
    int required = 0;
    for (int cell = 0; with_required && cell < board->size; cell++)
        required += is_demanded(board, cell);
    int most =
        board->quota_count + board->rows + board->cols + required + with_apart * 3 * board->size;
    member *members = NEW_ARRAY(job, member, required);
    *d = (demands){NEW_ARRAY(job, quota, most), board->quota_count, NEW_ARRAY(job, int, most),
                   NEW_ARRAY(job, int, board->size + 1), NULL};
    if (job_failed(job))
        return false;
    for (int index = 0; index < board->quota_count; index++)
        d->quotas[index] = board->quotas[index];
    add_counts(job, board, GW_ROW, d);
    add_counts(job, board, GW_COLUMN, d);
    for (int cell = 0; with_required && cell < board->size; cell++) {
        if (is_demanded(board, cell)) {
            *members = (member){cell, board_shapes(board, cell)};
            d->quotas[d->count++] = (quota){members++, 1, 1, 1};
        }
    }
    if (with_apart)
        add_apart(job, board, d);
    return !job_failed(job) && index_by_cell(job, board, d);
}
