/* Crossing parity. The path leaves a region as often as it enters, unless the region holds exactly
 * one of its ends. So if a single unknown step leads out of a region, that step is settled.
 *
 * Such a step is one whose two faces are already joined across known steps. */
#include "puzzle/deduce.h"

/* The face's root, and in *differs whether an odd number of crossings lies between the two. */
static int root_of(deducer *d, int face, bool *differs) {
    *differs = false;
    while (d->face_parent[face] != face) {
        int parent = d->face_parent[face];
        d->face_differs[face] ^= d->face_differs[parent];
        d->face_parent[face] = d->face_parent[parent];
        *differs ^= d->face_differs[face];
        face = d->face_parent[face];
    }
    return face;
}

/* Whether the step is on a fixed line between the ends, which closes the path into a curve. */
static bool on_reference(const notes *n, gw_cell at, int direction) {
    if (direction == RIGHT)
        return at.row == n->board.start_at.row && cut_separates_ends(&n->board, GW_COLUMN, at.col);
    return at.col == n->board.goal_at.col && cut_separates_ends(&n->board, GW_ROW, at.row);
}

/* A step is taken if the roots of its faces differ, or with `odd` if they do not. */
typedef struct crossing {
    int roots[2]; /* the lesser first */
    bool odd;
} crossing;

static crossing crossing_at(deducer *d, gw_cell at, int direction) {
    const notes *n = &d->notes;
    int cell = board_index(&n->board, at);
    bool first_differs = false, second_differs = false;
    int first = root_of(d, cell, &first_differs);
    int second = root_of(d, cell + n->board.step[direction == RIGHT ? UP : LEFT], &second_differs);
    return (crossing){{MIN(first, second), MAX(first, second)},
                      first_differs ^ second_differs ^ on_reference(n, at, direction)};
}

/* Joins the faces beside a known step, or settles an unknown one if they are joined. */
static void visit_step(deducer *d, gw_cell at, int direction, bool known) {
    const notes *n = &d->notes;
    int cell = board_index(&n->board, at), spot = side_spot(n, cell, direction);
    int state = spot_state(n, spot);
    if ((state != UNKNOWN) != known)
        return;
    crossing c = crossing_at(d, at, direction);
    if (known && c.roots[0] != c.roots[1]) {
        d->face_parent[c.roots[1]] = c.roots[0];
        d->face_differs[c.roots[1]] = c.odd ^ (state == ON);
    } else if (!known && c.roots[0] == c.roots[1]) {
        ints_push(n->job, &d->found, fact_of(spot, c.odd));
    }
}

void gather_parity(deducer *d) {
    const board *board = &d->notes.board;
    if (d->notes.free_ends)
        return;
    for (gw_cell at = {-1, 0}; at.row < board->rows; at.row++) {
        for (at.col = -1; at.col < board->cols; at.col++) {
            int face = board_index(board, at);
            bool outside =
                MIN(at.row, at.col) < 0 || at.row + 1 == board->rows || at.col + 1 == board->cols;
            d->face_parent[face] = outside ? 0 : face;
            d->face_differs[face] = false;
        }
    }
    for (int known = 1; known >= 0; known--)
        for (gw_cell at = {0, 0}; at.row < board->rows; at.row++)
            for (at.col = 0; at.col < board->cols; at.col++)
                for (int direction = RIGHT; direction <= DOWN; direction++)
                    visit_step(d, at, direction, known);
}

int is_face_inside(deducer *d, int face) {
    bool differs = false;
    return root_of(d, face, &differs) == 0 ? differs : -1;
}

enum { MOST_TIED = 16 }; /* members of a quota */

/* The open steps of a quota between the same two sets of faces. */
typedef struct tie {
    crossing crossing; /* of the first */
    int spot;
    int taken[2]; /* how many of them are, if the first is not, and if it is */
} tie;

/* Returns their number, or 0 if some member is no link. `taken` gets the known ones. */
static int list_ties(deducer *d, const quota *q, tie ties[MOST_TIED], int *taken) {
    const notes *n = &d->notes;
    int count = 0;
    for (const member *m = q->members; m < q->members + q->size; m++) {
        int direction = m->shapes == shapes_with_side(RIGHT) ? RIGHT : DOWN;
        int spot = side_spot(n, m->cell, direction), i = 0;
        if (m->shapes != shapes_with_side(direction))
            return 0;
        *taken += spot_state(n, spot) == ON;
        if (spot_state(n, spot) != UNKNOWN)
            continue;
        crossing c = crossing_at(d, board_cell(&n->board, m->cell), direction);
        while (i < count &&
               (ties[i].crossing.roots[0] != c.roots[0] || ties[i].crossing.roots[1] != c.roots[1]))
            i++;
        if (i == count)
            ties[count++] = (tie){c, spot, {0, 0}};
        ties[i].taken[c.odd == ties[i].crossing.odd]++;
    }
    return count;
}

bool settle_tied_sides(deducer *d, int index) {
    const quota *q = &d->notes.board.quotas[index];
    tie ties[MOST_TIED];
    int taken = 0, before = d->found.count;
    bool applies = !d->notes.free_ends && q->size <= MOST_TIED && !is_idle(q);
    int count = applies ? list_ties(d, q, ties, &taken) : 0;
    unsigned allowed = (2U << MIN(q->most, MOST_TIED)) - (1U << MIN(q->least, MOST_TIED));
    for (int i = 0; i < count; i++) {
        unsigned sums = 1U << taken; /* a bit for each that the others can make */
        for (int k = 0; k < count; k++)
            sums = k == i ? sums : sums << ties[k].taken[0] | sums << ties[k].taken[1];
        for (int value = 0; value < 2; value++)
            if (!(sums << ties[i].taken[value] & allowed))
                find(d, ties[i].spot, !value);
    }
    return d->found.count > before;
}

static int flood(deducer *d, int origin, int barred) {
    for (int cell = bfs_start(&d->region, origin); cell; cell = bfs_next(&d->region))
        bfs_spread(&d->region, cell,
                   unknown_sides(&d->notes.cells[cell]) & ~(cell == origin ? 1U << barred : 0));
    return d->region.count;
}

void find_parity_region(deducer *d, int fact) {
    int near = fact_cell(fact), direction = fact_direction(fact),
        near_size = flood(d, near, direction);
    if (flood(d, near + d->notes.board.step[direction], opposite(direction)) > near_size)
        flood(d, near, direction);
}
