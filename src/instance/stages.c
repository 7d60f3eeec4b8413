#include "instance/stages.h"

/* Lines between two cuts that are crossed once, and when the path is among them. */
typedef struct band {
    int low, high;  /* lines, inclusive */
    int first, end; /* places in the path; `end` is exclusive */
} band;

/* The path leaves a band at a known step, so only from cells of one colour. */
static void close_wrong_colour(board *board, int axis, int line, int forward, int place) {
    int direction = axis == GW_ROW ? DOWN : RIGHT;
    for (int offset = 0; offset < board_lines(board, !axis); offset++) {
        int cell = cell_in_line(board, axis, line, offset);
        if (board_colour(board, board_cell(board, cell)) != (place & 1))
            board_close_side(board, cell, forward > 0 ? direction : opposite(direction));
    }
}

/* Splits an axis into bands in the order of the path. Returns how many, or 0 if a clue is missing.
 */
static int find_bands(board *board, int axis, band *bands) {
    int lines = board_lines(board, axis), count = 0, place = 0;
    for (int line = 0; line < lines; line++)
        if (board_clue(board, axis, line) == GW_NO_CLUE)
            return 0;
    int forward = line_of(board->start_at, axis) <= line_of(board->goal_at, axis) ? 1 : -1;
    int from = forward > 0 ? 0 : lines - 1, first = 0;
    for (int line = from; line >= 0 && line < lines; line += forward) {
        int next = line + forward;
        bool last = next < 0 || next == lines;
        place += board_clue(board, axis, line);
        if (!last && most_crossings(board, axis, MIN(line, next)) != 1)
            continue;
        bands[count++] = (band){MIN(from, line), MAX(from, line), first, place};
        if (!last)
            close_wrong_colour(board, axis, line, forward, place - 1);
        from = next;
        first = place;
    }
    return count;
}

static void close_rectangle(board *board, stage area) {
    for (int row = area.top; row <= area.bottom; row++)
        for (int col = area.left; col <= area.right; col++)
            board_close_cell(board, board_index(board, (gw_cell){row, col}));
}

/* A cut beside a count of 1 or 2 is crossed once, so the counts before it tell when. The path can
 * be in a band of rows and a band of columns only while their times overlap. */
bool find_stages(job *job, board *board) {
    band *across = NEW_ARRAY(job, band, board->rows), *down = NEW_ARRAY(job, band, board->cols);
    board->stages = NEW_ARRAY(job, stage, board->rows + board->cols);
    if (job_failed(job))
        return false;
    int row_bands = find_bands(board, GW_ROW, across),
        col_bands = find_bands(board, GW_COLUMN, down);
    for (int i = 0; i < row_bands && job_running(job); i++) {
        for (int j = 0; j < col_bands; j++) {
            int first = MAX(across[i].first, down[j].first), end = MIN(across[i].end, down[j].end);
            stage area = {across[i].low, down[j].low, across[i].high,
                          down[j].high,  first,       end - first};
            if (area.cells > 0)
                board->stages[board->stage_count++] = area;
            else
                close_rectangle(board, area);
        }
    }
    return !job_failed(job);
}
