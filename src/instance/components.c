#include "instance/components.h"

#include "instance/bfs.h"

/* A loop passes through each of its cells. */
static void close_dead_ends(board *board) {
    for (int first = 0; first < board->size; first++) {
        for (int cell = first, next; direction_count(board->open[cell]) == 1; cell = next) {
            next = cell + board->step[first_direction(board->open[cell])];
            board_close_cell(board, cell);
        }
    }
}

/* A required cell decides which connected part the path lies in. */
static void close_other_parts(job *job, board *board) {
    int anchor = MAX(board->start, board->goal);
    for (int cell = 0; cell < board->size && !anchor; cell++)
        anchor = board->required[cell] && board->open[cell] ? cell : 0;
    bfs search;
    if (!anchor || !bfs_init(job, board, &search))
        return;
    for (int cell = bfs_start(&search, anchor); cell && job_running_at(job, (uint64_t)search.head);
         cell = bfs_next(&search))
        bfs_spread(&search, cell, board->open[cell]);
    for (int cell = 0; cell < board->size; cell++)
        if (!bfs_has_reached(&search, cell))
            board_close_cell(board, cell);
    job_release(job, search.reached);
}

int trim_to_component(job *job, board *board) {
    if (board_has(board, FEATURE_LOOP))
        close_dead_ends(board);
    close_other_parts(job, board);
    int colours[2] = {0, 0};
    for (gw_cell at = {0, 0}; at.row < board->rows; at.row++)
        for (at.col = 0; at.col < board->cols; at.col++)
            colours[board_colour(board, at)] += board->open[board_index(board, at)] != 0;
    board->usable = colours[0] + colours[1];
    int pairs = MIN(colours[0], colours[1]), end = MAX(board->start, board->goal);
    if (board_has(board, FEATURE_LOOP))
        return 2 * pairs;
    /* One more cell fits if the ends can both have the commoner colour. */
    int commoner = colours[1] > colours[0];
    bool fits = colours[commoner] > pairs &&
                (!end || board_colour(board, board_cell(board, end)) == commoner);
    return 2 * pairs + fits - 1;
}
