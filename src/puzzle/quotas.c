/* The one deduction from a quota. If it has all the members that it may have, the open ones do not
 * hold, and if it needs all that are left, they do. What that leaves of their cells' shapes may
 * settle sides. */
#include "puzzle/deduce.h"

bool quotas_init(deducer *d) {
    const board *board = &d->notes.board;
    job *job = d->notes.job;
    int total = 0;
    d->quota_stamp = NEW_ARRAY(job, uint32_t, board->quota_count);
    int *from = d->quotas_from = NEW_ARRAY(job, int, board->size + 1);
    for (const quota *q = board->quotas; from && q < board->quotas + board->quota_count;
         total += q++->size)
        for (int i = 0; i < q->size; i++)
            from[q->members[i].cell]++;
    d->quotas_at = NEW_ARRAY(job, int, total);
    if (!from || job_failed(job))
        return false;
    for (int cell = 0; cell < board->size; cell++)
        from[cell + 1] += from[cell];
    for (int index = board->quota_count - 1; index >= 0; index--)
        for (int i = 0; i < board->quotas[index].size; i++)
            d->quotas_at[--from[board->quotas[index].members[i].cell]] = index;
    return true;
}

typedef struct standing {
    int certain, possible; /* members */
} standing;

static standing standing_of(const notes *n, const quota *q) {
    standing s = {0, 0};
    for (const member *m = q->members; m < q->members + q->size; m++) {
        unsigned shapes = possible_shapes(n, m->cell);
        s.certain += !(shapes & ~m->shapes);
        s.possible +=
            (shapes & m->shapes) || !shapes; /* a cell without a shape is another rule's fault */
    }
    return s;
}

static void find_once(deducer *d, int first, int spot, bool on) {
    for (int i = MAX(first, d->found.count - 2 * DIRECTIONS * DIRECTIONS); i < d->found.count; i++)
        if (d->found.items[i] == fact_of(spot, on))
            return;
    find(d, spot, on);
}

/* Finds what all of these shapes have in common. A step says that its cell is visited. */
static void narrow_cell(deducer *d, int first, int index, unsigned shapes) {
    const notes *n = &d->notes;
    bool has_link = false;
    for (unsigned sides = shapes == UNVISITED_SHAPES ? 0 : unknown_sides(&n->cells[index]); sides;
         sides &= sides - 1) {
        unsigned with = shapes & shapes_with_side(first_direction(sides));
        if (!with || with == shapes)
            find_once(d, first, side_spot(n, index, first_direction(sides)), with);
        has_link |= with == shapes;
    }
    if (n->cells[index].state == UNKNOWN && !has_link &&
        (shapes == UNVISITED_SHAPES || !(shapes & UNVISITED_SHAPES)))
        find_once(d, first, cell_spot(index), shapes != UNVISITED_SHAPES);
}

bool settle_quota(deducer *d, int index) {
    const notes *n = &d->notes;
    const quota *q = &n->board.quotas[index];
    standing s = standing_of(n, q);
    int first = d->found.count;
    if (s.certain > q->most || s.possible < q->least)
        return ints_push(n->job, &d->found, broken_quota(index));
    if (s.certain == s.possible || (s.certain < q->most && s.possible > q->least))
        return false;
    for (const member *m = q->members; m < q->members + q->size; m++) {
        unsigned shapes = possible_shapes(n, m->cell);
        if ((shapes & m->shapes) && (shapes & ~m->shapes))
            narrow_cell(d, first, m->cell,
                        shapes & (s.certain == q->most ? ~m->shapes : m->shapes));
    }
    return d->found.count > first;
}

bool needs_all_members(const deducer *d, int index) {
    const quota *q = &d->notes.board.quotas[index];
    return standing_of(&d->notes, q).certain < q->most;
}

int quota_broken_by_closing(const deducer *d, int from, int to) {
    const notes *n = &d->notes;
    int direction = direction_between(board_cell(&n->board, from), board_cell(&n->board, to));
    for (int index = 0; index < n->board.quota_count && direction >= 0; index++) {
        const quota *q = &n->board.quotas[index];
        int held = 0;
        for (const member *m = q->members; m < q->members + q->size; m++) {
            unsigned closing = m->cell == from ? 1U << direction
                               : m->cell == to ? 1U << opposite(direction)
                                               : 0;
            held += (int)(m->shapes >> (n->cells[m->cell].links | closing) & 1);
        }
        if (held < q->least || held > q->most)
            return index;
    }
    return -1;
}
