/* Game IDs of Simon Tatham's Tracks: WxH:PIECES,c1,...,cW,r1,...,rH. */
#include <stdio.h>
#include <string.h>

#include "format/formats.h"
#include "format/limits.h"
#include "model/names.h"
#include "rules/mark_lines.h"

enum { LONGEST_SKIP = 26, LEAST_SIDE = 4 }; /* Tatham's program refuses smaller boards */

/* Converts between a piece's bits (right 1, up 2, left 4, down 8) and a set of directions. */
static unsigned swap_piece_bits(unsigned bits) {
    return (bits & 5) << 1 | (bits & 10) >> 1;
}

static span digits_from(const char *at, const char *end) {
    span digits = {at, at};
    while (digits.end < end && is_digit(*digits.end))
        digits.end++;
    return digits;
}

static gw_problem *read_size(const scanner *in, span word, span *pieces) {
    span width = digits_from(word.begin, word.end), height = width;
    if (width.end < word.end && upper_case(*width.end) == 'X')
        height = digits_from(width.end + 1, word.end);
    const char *colon = height.end;
    while (colon < word.end && is_letter(*colon)) /* the difficulty, as in 8x8dh */
        colon++;
    if (colon == word.end || *colon != ':') {
        scan_fail(
            in, colon,
            span_contains(word, "#")
                ? N_("expected a Tracks game ID, which starts like 8x8: (this is a random seed)")
                : N_("expected a Tracks game ID, which starts like 8x8:"));
        return NULL;
    }
    *pieces = (span){colon + 1, word.end};
    int64_t rows = 0, cols = 0;
    if (!parse_number(in, width, "the width", 1, INT64_MAX, &cols) ||
        !parse_number(in, height, "the height", 1, INT64_MAX, &rows))
        return NULL;
    return sized_problem(in, word.begin, rows, cols, false);
}

/* Reads one axis's counts, and finds the line marked S. */
static bool read_counts(scanner *in, gw_problem *problem, int axis, int32_t *marked) {
    int32_t lines = problem_lines(problem, axis);
    const char *place = peek_word(in).begin;
    *marked = -1;
    for (int32_t line = 0; line < lines; line++) {
        span word = scan_word(in);
        if (span_length(word) && upper_case(*word.begin) == 'S') {
            if (*marked >= 0)
                return scan_fail(in, word.begin, "a second %s is marked S",
                                 axis_name(in->job, axis));
            *marked = line;
            word.begin++;
        }
        char what[80];
        int64_t cells = 0;
        snprintf(what, sizeof what, tr(in->job, "%s count %d of %d"), axis_name(in->job, axis),
                 line + 1, lines);
        if (!parse_number(in, word, what, 0, INT32_MAX, &cells) ||
            !problem_set_clue(in->job, problem, axis, line, (int32_t)cells))
            return false;
    }
    return *marked >= 0 ||
           scan_fail(in, place, "no %s count is marked S", axis_name(in->job, axis));
}

static bool place_hex_piece(const scanner *in, const char *at, gw_problem *problem, gw_cell cell) {
    static const char HEX[] = "0123456789ABCDEF";
    const char *digit = strchr(HEX, *at);
    unsigned sides = digit ? swap_piece_bits((unsigned)(digit - HEX)) : 0;
    if (direction_count(sides) != 2)
        return scan_fail(in, at, "expected a to z or a piece (3 5 6 9 A C), found %s; case matters",
                         quote_character(in, at).text);
    problem_add_mark(in->job, problem, (mark){cell, MARK_PIECE});
    for (sides &= ~track_exits(problem, cell); sides; sides &= sides - 1) {
        int direction = first_direction(sides);
        if (!problem_contains(problem, cell_towards(cell, direction)))
            return scan_fail(in, at, "the piece at (%d,%d) leads off the board", cell.row,
                             cell.col);
        problem_add_mark(in->job, problem, step_mark(GW_LINK, cell, direction));
    }
    return true;
}

static bool read_pieces(const scanner *in, span pieces, gw_problem *problem) {
    int32_t cells = problem->rows * problem->cols, index = 0;
    for (const char *at = pieces.begin; at < pieces.end; at++) {
        bool skips = *at >= 'a' && *at <= 'z';
        int32_t covered = skips ? *at - 'a' + 1 : 1;
        if (index + covered > cells)
            return scan_fail(in, at, "the pieces cover more than the board's %d cells", cells);
        gw_cell cell = {index / problem->cols, index % problem->cols};
        if (!skips && *at != '0' && !place_hex_piece(in, at, problem, cell))
            return false;
        index += covered;
    }
    return index == cells ||
           scan_fail(in, pieces.end, "the pieces cover %d of the board's %d cells; case matters",
                     index, cells);
}

gw_problem *read_tracks(scanner *in) {
    span pieces = {0};
    gw_problem *problem = read_size(in, scan_word(in), &pieces);
    if (!problem || !read_counts(in, problem, GW_COLUMN, &problem->goal.col) ||
        !read_counts(in, problem, GW_ROW, &problem->start.row) || !read_pieces(in, pieces, problem))
        return problem;
    problem->exits[0] = 1 << LEFT;
    problem->exits[1] = 1 << DOWN;
    /* Marks may follow, and then the next ID without a divider. */
    scanner marks = *in;
    while (scan_more(in) && !span_contains(peek_word(in), ":"))
        scan_line(in);
    marks.end = in->at;
    read_player_marks(&marks, problem, "the puzzle's counts");
    return problem;
}

static unsigned track_sides(const gw_problem *problem, gw_cell cell) {
    return problem_sides(problem, GW_LINK, cell) | track_exits(problem, cell);
}

static bool is_given(const gw_problem *problem, gw_cell cell) {
    return (problem_marks(problem, cell) & MARK_PIECE) &&
           direction_count(track_sides(problem, cell)) == 2;
}

/* A cell between two given pieces has two links too, but is no piece itself. */
static bool is_piece(const gw_problem *problem, gw_cell cell) {
    if (direction_count(track_sides(problem, cell)) != 2)
        return false;
    for (unsigned links = problem_sides(problem, GW_LINK, cell); links; links &= links - 1)
        if (!is_given(problem, cell_towards(cell, first_direction(links))))
            return true;
    return is_given(problem, cell);
}

static bool has_stray_link(const gw_problem *problem, gw_cell cell) {
    for (unsigned links = problem_sides(problem, GW_LINK, cell); links; links &= links - 1)
        if (!is_piece(problem, cell_towards(cell, first_direction(links))))
            return true;
    return false;
}

static void write_skip(buffer *out, int cells) {
    for (; cells > 0; cells -= LONGEST_SKIP)
        buffer_printf(out, "%c", 'a' + MIN(cells, LONGEST_SKIP) - 1);
}

const char *write_tracks(buffer *out, const gw_problem *problem) {
    const char *lost = feature_beyond(problem, FEATURE_COUNTS | FEATURE_OTHER_ENDS | FEATURE_LINKS);
    if (lost || problem->start.col != 0 || problem->goal.row != problem->rows - 1)
        return lost ? lost : N_("a start outside the left column or a goal outside the bottom row");
    if (MIN(problem->rows, problem->cols) < LEAST_SIDE)
        return N_("a board with fewer than 4 rows or columns");
    buffer_printf(out, "%dx%d:", problem->cols, problem->rows);
    int skipped = 0;
    for (int32_t index = 0; index < problem->rows * problem->cols; index++) {
        gw_cell cell = {index / problem->cols, index % problem->cols};
        if (is_piece(problem, cell)) {
            write_skip(out, skipped);
            skipped = 0;
            buffer_printf(out, "%X", swap_piece_bits(track_sides(problem, cell)));
        } else if (has_stray_link(problem, cell)) {
            return N_("a link that is not part of a whole piece");
        } else {
            skipped++;
        }
    }
    write_skip(out, skipped);
    for (int axis = GW_COLUMN; axis >= GW_ROW; axis--) {
        int32_t marked = axis == GW_COLUMN ? problem->goal.col : problem->start.row;
        for (int32_t line = 0; line < problem_lines(problem, axis); line++)
            buffer_printf(out, ",%s%d", line == marked ? "S" : "", problem->clues[axis][line]);
    }
    buffer_put(out, "\n");
    return NULL;
}
