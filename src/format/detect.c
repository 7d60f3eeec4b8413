#include "format/detect.h"

#include "format/game_ids.h"
#include "format/numbers.h"
#include "format/pieces.h"
#include "genres/table.h"

static bool has_door(scanner lines) {
    for (scanner row; scan_more(&lines) && is_picture_line(row = scan_line(&lines));)
        if (span_contains(rest_of(row), "D"))
            return true;
    return false;
}

/* N M T and a row of marks, or the 0 0 0 that ends an empty list. With a door, T may be lost. */
static bool starts_maze(scanner in) {
    scanner lines = in;
    size_t first_line = count_words(scan_line(&lines));
    if (first_line == 2 && scan_more(&lines) && is_picture_mark(lines.at))
        return has_door(lines);
    if (first_line == 1 && count_words(scan_line(&lines)) > 1)
        return false;
    bool zeros = true;
    for (int i = 0; i < 3; i++) {
        span word = scan_word(&in);
        if ((!is_digit(*word.begin) && *word.begin != '-') || span_contains(word, "x"))
            return false;
        zeros &= span_is(word, "0");
    }
    return scan_more(&in) ? is_picture_mark(in.at) : zeros;
}

/* One or two numbers, and then something else than numbers. */
static bool starts_sized_map(scanner in) {
    scanner size = scan_line(&in);
    int64_t rows = 0, cols = 0;
    return scan_size(&size, &rows, &cols) && !scan_more(&size) && scan_more(&in) &&
           !is_digit(*in.at) && !(*in.at == '-' && is_digit(in.at[1]));
}

gw_format detect_format(scanner in, gw_format titled) {
    scan_more(&in);
    span first = peek_word(&in);
    scanner lines = in;
    if ((!is_digit(*first.begin) && *first.begin != '-') || is_piece_line(scan_line(&lines)))
        return titled;
    if (genre_of_game_id(first) != GW_FORMAT_GRID)
        return genre_of_game_id(first);
    if (genre_of(titled)->symbol_kinds)
        return titled;
    if (starts_maze(in))
        return GW_FORMAT_MAZE;
    if (starts_sized_map(in))
        return titled;
    if (span_contains(first, ":") || span_contains(first, "x"))
        return GW_FORMAT_TRACKS;
    return titled == GW_FORMAT_GRID ? format_of_numbers(in) : titled;
}
