#include "instance/dead_cells.h"

/* A row with obstacles has a run that takes in the column beyond the edge, and perhaps others. A
 * row without any has only that first run, the same as in the row below. */
typedef struct dead_run {
    int32_t row, first, last;
    int32_t edge_first; /* `first` of the row's run at the edge */
} dead_run;

/* The first column of the dead run that holds a cell, or the next column if the cell is alive. */
static int32_t run_start(const dead_cells *s, gw_cell cell) {
    gw_cell end = s->leg->to;
    if (cell.row > end.row) /* the way out of the leg is down from its last cell */
        return cell.col == end.col ? cell.col + 1 : s->leg->from.col;
    size_t low = 0, high = s->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (comes_before((gw_cell){s->runs[middle].row, s->runs[middle].last}, cell))
            high = middle;
        else
            low = middle + 1;
    }
    int32_t first = end.col + 1;
    if (low > 0)
        first =
            s->runs[low - 1].row == cell.row ? s->runs[low - 1].first : s->runs[low - 1].edge_first;
    return MIN(first, cell.col + 1);
}

/* The path cannot leave `cell` to the right. Returns the first column of its row from which it then
 * has no way on. */
static int32_t extend_left(const dead_cells *s, gw_cell cell) {
    while (cell.col >= s->leg->from.col) {
        int32_t below = run_start(s, cell_towards(cell, DOWN));
        if (below <= cell.col)
            cell.col = below - 1;
        else if (leg_obstacle_at(s->leg, cell) & (MARK_BLOCK | MARK_WALL_DOWN))
            cell.col--;
        else
            break;
    }
    return cell.col + 1;
}

bool find_dead_cells(job *job, const leg *leg, dead_cells *out) {
    *out = (dead_cells){leg, NEW_ARRAY(job, dead_run, 2 * leg->obstacle_count), 0};
    dead_run run = {.row = -1};
    for (size_t i = leg->obstacle_count; out->runs && i-- > 0 && job_running_at(job, i);) {
        mark obstacle = leg->obstacles[i];
        gw_cell at = obstacle.cell;
        if (at.row != run.row) {
            int32_t first = extend_left(out, (gw_cell){at.row, leg->to.col});
            out->runs[out->count++] = run = (dead_run){at.row, first, leg->to.col + 1, first};
        }
        if (at.col >= run.first || !(obstacle.bits & (MARK_BLOCK | MARK_WALL_RIGHT)))
            continue;
        int32_t first = extend_left(out, at);
        if (first <= at.col)
            out->runs[out->count++] = run = (dead_run){at.row, first, at.col, run.edge_first};
    }
    return !job_failed(job);
}

bool reaches_end(const dead_cells *s, gw_cell cell) {
    return cell.row <= s->leg->to.row && cell.col <= s->leg->to.col &&
           run_start(s, cell) > cell.col;
}

bool leads_to_end(const dead_cells *s, gw_cell cell, int direction) {
    return reaches_end(s, cell_towards(cell, direction)) &&
           !(leg_obstacle_at(s->leg, cell) &
             (direction == RIGHT ? MARK_WALL_RIGHT : MARK_WALL_DOWN));
}
