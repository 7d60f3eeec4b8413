#include "format/map.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/vector.h"
#include "format/openings.h"
#include "format/pieces.h"
#include "format/thin_walls.h"

typedef struct map_reader {
    job *job;
    picture *picture;
    legend legend;
    exits exits;
    ints gaps; /* in thin outer walls: the cells behind them, by index */
} map_reader;

static bool block(const map_reader *m, gw_cell cell) {
    return problem_add_mark(m->job, m->picture->problem, (mark){cell, MARK_BLOCK});
}

static bool read_number(const scanner *in, span text, gw_problem *problem, gw_cell cell) {
    int64_t number = 0;
    if (!parse_cell_number(in, text, "a cell's number", 0, INT32_MAX, &number))
        return false;
    const char *conflict = ends_conflict(problem, problem->ends, number > 0);
    if (conflict)
        return scan_fail(in, text.begin, "%s", tr(in->job, conflict));
    return number == 0 || add_stop(in->job,
                                   problem->genre->in_map == MAP_HAS_WAYPOINTS ? &problem->waypoints
                                                                               : &problem->numbers,
                                   (stop){cell, (int32_t)number});
}

static bool read_code(const map_reader *m, const scanner *in, span text, gw_cell cell) {
    int64_t code = 0;
    if (m->legend != LEGEND_980)
        return parse_cell_number(in, text, "a cell of a 0/1 matrix", 0, 1, &code) &&
               (code == (m->legend == LEGEND_ONE_FREE) || block(m, cell));
    return parse_cell_number(in, text, "a cell of LeetCode 63 or 980", -1, 2, &code) &&
           (code == 0 ||
            (code < 0 ? block(m, cell) : place_end(in, text.begin, m->picture, code == 2, cell)));
}

/* G is ground and S is swamp. Water, W, cannot be entered from those. */
static bool read_terrain(const map_reader *m, const scanner *in, span text, gw_cell cell) {
    if (span_length(text) != 1 || !strchr("GS@OTW", *text.begin))
        return scan_fail(in, text.begin, "expected one of %s in row %d, found %s", ". G S @ O T W",
                         cell.row, quote(in->job, text).text);
    return *text.begin == 'G' || *text.begin == 'S' || block(m, cell);
}

static bool read_cell(void *user, const scanner *in, span text, gw_cell cell) {
    map_reader *m = user;
    gw_problem *problem = m->picture->problem;
    bool is_number = is_digit(text.begin[*text.begin == '-' && span_length(text) > 1]);
    if (m->legend == LEGEND_TERRAIN)
        return read_terrain(m, in, text, cell);
    if (m->legend == LEGEND_NUMBERS && strspn(text.begin, "-_?") >= span_length(text))
        return true;
    if (m->legend != LEGEND_PLAIN && is_number)
        return m->legend == LEGEND_NUMBERS ? read_number(in, text, problem, cell)
                                           : read_code(m, in, text, cell);
    unsigned sides = is_picture_mark(text.begin) ? 0 : piece_sides(text);
    if (sides)
        return place_piece(in, text.begin, problem, cell, sides, &m->exits);
    if (is_number)
        return scan_fail(in, text.begin,
                         "a map's numbers need a line that says what they are: genre zip, genre "
                         "numbrix, free 0 or free 1");
    return read_picture_mark(m->picture, in, text, cell);
}

static bool read_side(void *user, gw_cell cell, int direction, bool has_wall) {
    map_reader *m = user;
    gw_problem *problem = m->picture->problem;
    if (problem_contains(problem, cell_towards(cell, direction)))
        return !has_wall || problem_add_mark(m->job, problem, step_mark(GW_WALL, cell, direction));
    return has_wall || ints_push(m->job, &m->gaps, cell.row * problem->cols + cell.col);
}

/* The corners are the ends only where they can be meant. With moves right and down they always
 * are, and a wall on one is the problem's point. */
static bool settle_ends(const table *t, const map_reader *m) {
    picture *picture = m->picture;
    const gw_problem *problem = picture->problem;
    if (problem->ends != GW_FIXED_ENDS || problem->monotone ||
        (picture->has_start && picture->has_goal))
        return true;
    if (m->legend == LEGEND_TERRAIN)
        return !((problem_marks(problem, problem->start) | problem_marks(problem, problem->goal)) &
                 MARK_BLOCK) ||
               scan_fail(&t->text, peek_word(&t->text).begin,
                         "this map has no ends, and a corner is blocked; add the lines start ROW "
                         "COLUMN and goal ROW COLUMN");
    openings gaps = {.count = 0};
    for (int i = 0; i < m->gaps.count; i++)
        add_opening(&gaps, picture,
                    (gw_cell){m->gaps.items[i] / problem->cols, m->gaps.items[i] % problem->cols});
    bool has_border = t->style == CELLS_HAVE_WALLS ? gaps.count > 0 : find_openings(picture, &gaps);
    return !has_border || place_ends_at(&t->text, picture, &gaps);
}

static int compare_numbers(const void *a, const void *b) {
    return ((const stop *)a)->number - ((const stop *)b)->number;
}

/* A gap or a repeat is more likely a slip than meant. */
static bool sort_waypoints(const scanner *map, stop_list *list) {
    qsort(list->items, list->count, sizeof(stop), compare_numbers);
    for (int32_t i = 0; i < (int32_t)list->count; i++)
        if (list->items[i].number != i + 1)
            return scan_fail(
                map, map->at,
                list->items[i].number > i
                    ? N_("a Zip has each number from 1 on once, but %d is missing")
                    : N_("a Zip has each number from 1 on once, but %d is there twice"),
                MIN(list->items[i].number, i + 1));
    return true;
}

bool read_map(const table *t, legend legend, picture *picture) {
    gw_problem *problem = picture->problem;
    map_reader m = {t->text.job, picture, legend, .exits.count = 0};
    size_t ordered = problem->waypoints.count;
    scanner map = t->text;
    scan_more(&map);
    if (!(t->style == CELLS_HAVE_WALLS ? read_thin_walls(t, read_cell, read_side, &m)
                                       : read_table(t, read_cell, &m)))
        return false;
    if (ordered && problem->waypoints.count > ordered)
        return scan_fail(&map, map.at, "the order is given both in the map and in order lines");
    if (t->has_blanks)
        job_note(map.job, "read as %dx%d cells, with each blank a free one", problem->rows,
                 problem->cols);
    return (problem->waypoints.count == ordered || sort_waypoints(&map, &problem->waypoints)) &&
           place_exits(&map, picture, &m.exits) && settle_ends(t, &m);
}

const char *write_map(buffer *out, const gw_problem *problem, const stop_list *numbers) {
    int32_t *at_cell = NEW_ARRAY(out->job, int32_t, problem->rows * problem->cols);
    int width = 1;
    for (size_t i = 0; at_cell && i < numbers->count; i++) {
        stop stop = numbers->items[i];
        int32_t *slot = &at_cell[stop.cell.row * problem->cols + stop.cell.col];
        if (*slot || (problem_marks(problem, stop.cell) & MARK_BLOCK))
            return N_("a number in a blocked cell, or two in one");
        *slot = stop.number;
        width = MAX(width, snprintf(NULL, 0, "%d", stop.number));
    }
    if (width > 1 && problem->cols == 1)
        return N_("a single column of numbers above 9");
    for (gw_cell cell = {0, 0}; at_cell && cell.row < problem->rows; cell.row++) {
        for (cell.col = 0; cell.col < problem->cols; cell.col++) {
            int32_t number = at_cell[cell.row * problem->cols + cell.col];
            int room = width + (numbers->count && cell.col);
            if (number)
                buffer_printf(out, "%*d", room, number);
            else
                buffer_printf(out, "%*s", room,
                              problem_marks(problem, cell) & MARK_BLOCK ? "#" : ".");
        }
        buffer_put(out, "\n");
    }
    return NULL;
}
