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

/* Joins the faces beside a known step, or settles an unknown one if they are joined. */
static void visit_step(deducer *d, gw_cell at, int direction, bool known) {
    const notes *n = &d->notes;
    int cell = board_index(&n->board, at), spot = side_spot(n, cell, direction);
    int state = spot_state(n, spot);
    if ((state != UNKNOWN) != known)
        return;
    bool first_differs = false, second_differs = false;
    int first = root_of(d, cell, &first_differs);
    int second = root_of(d, cell + n->board.step[direction == RIGHT ? UP : LEFT], &second_differs);
    bool odd = first_differs ^ second_differs ^ on_reference(n, at, direction);
    if (known && first != second) {
        d->face_parent[MAX(first, second)] = MIN(first, second);
        d->face_differs[MAX(first, second)] = odd ^ (state == ON);
    } else if (!known && first == second) {
        ints_push(n->job, &d->found, fact_of(spot, odd));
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
