#include "format/game_ids.h"

#include "format/limits.h"
#include "genres/table.h"

/* Loopy names its grid with a t and a number. Only Pearl has pearls. */
gw_format genre_of_game_id(span word) {
    const char *colon = memchr(word.begin, ':', span_length(word));
    if (!colon || !is_digit(*word.begin) || *word.end == ',')
        return GW_FORMAT_GRID;
    for (const char *at = word.begin; at < colon; at++)
        if (*at == 't' && is_digit(at[1]))
            return GW_FORMAT_SLITHERLINK;
    size_t length = (size_t)(word.end - ++colon);
    return strspn(colon, "BWabcdefghijklmnopqrstuvwxyz") >= length && strcspn(colon, "BW") < length
               ? GW_FORMAT_MASYU
               : GW_FORMAT_GRID;
}

/* A small letter skips so many squares: a is 1. */
static void read_description(scanner in, gw_problem *problem) {
    int64_t index = 0, cols = squares_along(problem, GW_COLUMN),
            squares = cols * squares_along(problem, GW_ROW);
    for (; in.at < in.end && !job_failed(in.job); in.at++) {
        char c = *in.at;
        symbol found = {{(int32_t)(index / cols), (int32_t)(index % cols)},
                        c == 'W'   ? WHITE_PEARL
                        : c == 'B' ? BLACK_PEARL
                                   : NUMBER_SYMBOL,
                        .number = is_digit(c) ? c - '0' : 0};
        index += c >= 'a' && c <= 'z' ? c - 'a' + 1 : 1;
        if (index > squares)
            scan_fail(&in, in.at, "the game ID goes on after its board is full");
        else if (c >= 'a' && c <= 'z')
            continue;
        else if (!(problem->genre->symbol_kinds >> found.kind & 1) ||
                 (!found.kind && (c < '0' || c > '4')))
            scan_fail(&in, in.at, "%s is no clue in this kind of link",
                      quote_character(&in, in.at).text);
        else
            (void)LIST_ADD(in.job, &problem->symbols, found);
    }
    if (index < squares)
        scan_fail(&in, in.at, "the link ends before its board is full; was it cut short?");
}

gw_problem *read_game_id(scanner in) {
    gw_format format = genre_of_game_id(rest_of(in));
    const char *first = in.at, *colon = memchr(in.at, ':', span_length(rest_of(in)));
    int64_t rows = 0, cols = 0, margin = genre_of(format)->about.is_on_corners;
    if (!scan_size(&in, &cols, &rows) || rows < 1 || cols < 1) {
        scan_fail(&in, first, "expected a game ID, which starts like 8x8:");
        return NULL;
    }
    if (format == GW_FORMAT_SLITHERLINK && (strncmp(in.at, "t0", 2) != 0 || is_digit(in.at[2]))) {
        scan_fail(&in, in.at, "this Loopy's grid is not of squares, so gridwalk cannot state it");
        return NULL;
    }
    gw_problem *problem = sized_problem(&in, first, rows + margin, cols + margin, false);
    in.at = colon + 1;
    if (problem) {
        begin_genre(problem, format);
        read_description(in, problem);
    }
    return problem;
}
