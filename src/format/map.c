#include "format/map.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "format/pieces.h"

static bool takes_numbers(gw_format format) {
    return format == GW_FORMAT_ZIP || format == GW_FORMAT_NUMBRIX;
}

bool starts_map(scanner line, gw_format format) {
    span first = peek_word(&line);
    return is_picture_line(line) || is_piece_line(line) ||
           (takes_numbers(format) && (!is_letter(*first.begin) || !is_letter(first.begin[1])));
}

/* Where spaces part the cells of a map, digits side by side are one number. */
static bool is_spaced(scanner map, gw_format format) {
    while (takes_numbers(format) && scan_more(&map))
        if (count_words(scan_line(&map)) > 1)
            return true;
    return false;
}

/* The text of the next cell. An ellipsis, which stands for three, comes whole. */
static span take_cell(scanner *line, bool spaced) {
    scan_more(line);
    span cell = {line->at, line->at};
    if (cell.end < line->end)
        utf8_take(&cell.end, line->end);
    while (spaced && cell.end < line->end &&
           (is_digit(*cell.begin) ? is_digit(*cell.end)
                                  : *cell.begin == *cell.end && strchr("-_", *cell.end)))
        cell.end++;
    return cell;
}

static int64_t row_width(scanner line, bool spaced) {
    int64_t width = 0;
    for (; scan_more(&line); line.at = take_cell(&line, spaced).end)
        width += is_ellipsis(line.at) ? 3 : 1;
    return width;
}

bool measure_map(scanner map, gw_format format, int64_t *rows, int64_t *cols) {
    bool spaced = is_spaced(map, format);
    for (*rows = 0; scan_more(&map); ++*rows) {
        scanner line = scan_line(&map);
        if (*rows == 0)
            *cols = row_width(line, spaced);
    }
    return *rows > 0 || scan_fail(&map, map.at, "the map has no rows");
}

typedef struct map_reader {
    picture *picture;
    bool spaced;
    exits exits;
} map_reader;

static bool read_number(const scanner *line, span text, gw_problem *problem, gw_cell cell) {
    int64_t number = 0;
    if (!parse_number(line, text, "a cell's number", 0, INT32_MAX, &number))
        return false;
    const char *conflict = ends_conflict(problem, problem->ends, number > 0);
    if (conflict)
        return scan_fail(line, text.begin, "%s", tr(line->job, conflict));
    return number == 0 ||
           add_stop(line->job,
                    problem->format == GW_FORMAT_ZIP ? &problem->waypoints : &problem->numbers,
                    (stop){cell, (int32_t)number});
}

static bool read_cell(map_reader *m, const scanner *line, span text, gw_cell cell) {
    gw_problem *problem = m->picture->problem;
    if (is_picture_mark(text.begin))
        return read_picture_mark(line, m->picture, cell);
    if (takes_numbers(problem->format) && strchr("-_?", *text.begin))
        return true;
    if (takes_numbers(problem->format) && is_digit(*text.begin))
        return read_number(line, text, problem, cell);
    unsigned sides = piece_sides(text.begin, text.end);
    if (sides)
        return place_piece(line, problem, cell, sides, &m->exits);
    if (is_digit(*text.begin))
        return scan_fail(line, text.begin,
                         "a map holds numbers only under a line genre zip or genre numbrix");
    return read_picture_mark(line, m->picture, cell); /* which says what is allowed */
}

static bool read_row(map_reader *m, scanner line, int32_t row) {
    int32_t cols = m->picture->problem->cols, col = 0;
    while (scan_more(&line)) {
        span text = take_cell(&line, m->spaced);
        int32_t width = is_ellipsis(text.begin) ? 3 : 1;
        if (col + width > cols)
            return scan_fail(&line, line.at, "row %d has more than %d cell%s", row, cols,
                             plural(cols));
        if (!read_cell(m, &line, text, (gw_cell){row, col}))
            return false;
        col += width;
        line.at = text.end;
    }
    return col == cols || scan_fail(&line, line.at, "row %d has %d cell%s and needs %d", row, col,
                                    plural(col), cols);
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

bool read_map(scanner map, picture *picture) {
    gw_problem *problem = picture->problem;
    map_reader m = {picture, is_spaced(map, problem->format), {.count = 0}};
    size_t ordered = problem->waypoints.count;
    scan_more(&map);
    scanner rows = map;
    for (int32_t row = 0; row < problem->rows; row++)
        if (!read_row(&m, scan_line(&rows), row))
            return false;
    if (ordered && problem->waypoints.count > ordered)
        return scan_fail(&map, map.at, "the order is given both in the map and in order lines");
    return (problem->waypoints.count == ordered || sort_waypoints(&map, &problem->waypoints)) &&
           place_exits(&map, picture, &m.exits);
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
