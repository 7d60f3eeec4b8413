/* The rules of a path that keeps apart. Each looks around one cell on the path. */
#include "puzzle/deduce.h"

/* A neighbour is on the path exactly if the step to it is. */
bool side_touch(deducer *d, int cell) {
    const notes *n = &d->notes;
    int before = d->found.count;
    for (int direction = 0; direction < DIRECTIONS && n->cells[cell].state == ON; direction++) {
        int next = cell + n->board.step[direction], side = side_spot(n, cell, direction);
        if (spot_state(n, side) == OFF && n->cells[next].state != OFF)
            find(d, cell_spot(next), false);
        else if (spot_state(n, side) == UNKNOWN && n->cells[next].state == ON)
            find(d, side, true);
    }
    return d->found.count > before;
}

/* A diagonal neighbour is on the path only if the path turns through a cell between them. */
bool corner_touch(deducer *d, int cell) {
    const cell_notes *cells = d->notes.cells;
    const int *step = d->notes.board.step;
    int before = d->found.count;
    for (int direction = 0; direction < DIRECTIONS && cells[cell].state == ON; direction++) {
        int ahead = cell + step[direction], aside = cell + step[turned(direction, 1)];
        int diagonal = ahead + aside - cell, between = cells[ahead].state + cells[aside].state;
        if (between == 2 * OFF && cells[diagonal].state != OFF)
            find(d, cell_spot(diagonal), false);
        else if (between == OFF && cells[diagonal].state == ON)
            find(d, cell_spot(cells[ahead].state == OFF ? aside : ahead), true);
    }
    return d->found.count > before;
}
