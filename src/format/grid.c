#include "format/grid.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "format/boxes.h"
#include "format/formats.h"
#include "format/game_ids.h"
#include "format/genres.h"
#include "format/limits.h"
#include "format/map.h"
#include "format/matrix.h"
#include "format/pieces.h"
#include "format/puzzlink.h"
#include "format/symbols.h"
#include "format/weights.h"
#include "rules/catalogue.h"
#include "rules/mark_lines.h"

enum { MOST_SINGLE_LINES = 16 };

/* Where the parts of the text are. */
typedef struct outline {
    gw_format format;     /* grid, or a genre */
    scanner map, weights; /* the job of each is NULL if there is none */
    scanner lines[3];     /* keyword lines stand around those two */
    int tables;
    bool has_map_line;   /* the word map */
    struct single_line { /* a keyword that may appear once, and what follows it */
        span keyword;
        scanner rest;
    } singles[MOST_SINGLE_LINES];
    size_t single_count;
} outline;

/* What follows a keyword. The scanner's job is NULL if there is no such line. */
static scanner line_of_keyword(const outline *parts, const char *keyword) {
    for (size_t i = 0; i < parts->single_count; i++)
        if (span_is(parts->singles[i].keyword, keyword))
            return parts->singles[i].rest;
    return (scanner){0};
}

bool is_grid_keyword(span word) {
    return span_is(word, "size") || span_is(word, "genre") || span_is(word, "map") ||
           span_is(word, "weights") || find_keyword(word, NULL);
}

/* The lines that are about the board or the map, and state no rule. The last three are the head of
 * a Moving AI map. */
static const char *layout_keyword(span word) {
    static const char *const NAMES[] = {"genre", "size", "free", "type", "height", "width"};
    for (size_t i = 0; i < ARRAY_LENGTH(NAMES); i++)
        if (span_is(word, NAMES[i]))
            return NAMES[i];
    return NULL;
}

static bool fail_on_unknown(const scanner *line, span word) {
    buffer known = {.job = line->job};
    for (size_t i = 0; i < RULE_COUNT; i++)
        for (size_t k = 0; k < MOST_KEYWORDS && RULES[i]->keywords[k].name; k++)
            buffer_printf(&known, ", %s", RULES[i]->keywords[k].name);
    return scan_fail(line, word.begin,
                     "%s is not a keyword; they are genre, size%s, free, weights and map",
                     quote(line->job, word).text, buffer_text(&known));
}

static bool fail_on_keyword(const scanner *line, span word) {
    span letters = {word.begin, word.begin};
    while (letters.end < word.end && is_letter(*letters.end))
        letters.end++;
    if (is_grid_keyword(letters))
        return scan_fail(line, letters.end, "expected a space after %s, found %s",
                         quote(line->job, letters).text, quote_character(line, letters.end).text);
    if (span_is(word, "monotone") || span_is(word, "orthogonal"))
        return scan_fail(line, word.begin, "%s needs the keyword moves before it",
                         quote(line->job, word).text);
    if (is_letter(*word.begin) && (span_length(word) < 2 || is_letter(word.begin[1])))
        return fail_on_unknown(line, word);
    const char *odd = word.begin;
    while (odd + 1 < line->end &&
           (is_picture_mark(odd) || is_separator(*odd) || utf8_continues(*odd)))
        odd++;
    return scan_fail(line, odd, "expected a keyword or a row of . # X S G D o, found %s",
                     quote_character(line, odd).text);
}

static bool note_keyword(outline *parts, span word, scanner rest) {
    const keyword *keyword = find_keyword(word, NULL);
    const char *name = keyword ? keyword->name : layout_keyword(word);
    if (!name)
        return fail_on_keyword(&rest, word);
    if (keyword && keyword->repeats)
        return check_commas(rest);
    if (line_of_keyword(parts, name).job)
        return scan_fail(&rest, word.begin, "a second %s line; a line --- goes between problems",
                         name);
    assert(parts->single_count < MOST_SINGLE_LINES);
    parts->singles[parts->single_count++] = (struct single_line){word, rest};
    return check_commas(rest) && (!span_is(word, "genre") || read_genre(rest, &parts->format));
}

static bool starts_map(scanner rest, gw_format format) {
    if (starts_matrix(rest, NULL))
        return true;
    scanner line = scan_line(&rest);
    return is_picture_line(line) || is_piece_line(line) || is_digit(*line.at) ||
           strchr("\"'-", *line.at) || (post_length(line.at) && !is_letter(line.at[1])) ||
           (genre_of(format)->symbol_kinds && is_symbol_line(line)) ||
           (genre_has_numbers(format) && (!is_letter(*line.at) || !is_letter(line.at[1])));
}

/* A table ends at the next line with a keyword. */
static bool find_table(scanner *in, const char *lines_end, scanner *table, outline *parts) {
    if (table->job)
        return scan_fail(in, lines_end,
                         table == &parts->map
                             ? N_("a second map; a line --- goes between problems")
                             : N_("a second table of weights; a line --- goes between problems"));
    *table = *in;
    for (scanner ahead = *in; scan_more(&ahead); *in = ahead) {
        scanner line = scan_line(&ahead);
        span word = is_letter(*line.at) ? peek_word(&line) : (span){line.at, line.at};
        if (is_grid_keyword(word) || layout_keyword(word))
            break;
    }
    table->end = in->at;
    parts->lines[parts->tables++].end = lines_end;
    parts->lines[parts->tables] = *in;
    return span_length(peek_word(table)) || scan_fail(in, in->at, "the map has no rows");
}

static bool read_outline_line(scanner *in, outline *parts) {
    scanner rest = *in, line = scan_line(&rest);
    span word = scan_word(&line);
    if (span_is(word, "weights")) {
        in->at = word.end + strspn(word.end, " \t=");
        in->at += in->at < in->end && *in->at == '\n';
        return find_table(in, word.begin, &parts->weights, parts);
    }
    if (starts_map(*in, parts->format))
        return find_table(in, word.begin, &parts->map, parts);
    *in = rest;
    if (!span_is(word, "map"))
        return note_keyword(parts, word, line);
    parts->has_map_line = true;
    return scan_end(&line, "map, whose rows start on the next line") &&
           find_table(in, word.begin, &parts->map, parts);
}

static bool read_outline(scanner *in, outline *parts) {
    parts->lines[0] = *in;
    while (scan_more(in))
        if (!read_outline_line(in, parts))
            return false;
    return true;
}

static bool is_terrain(const outline *parts) {
    return line_of_keyword(parts, "height").job || line_of_keyword(parts, "width").job;
}

/* Whether the map is made of numbers, and not of marks. A 7 may be a piece of track. */
static bool is_numeric(scanner map) {
    size_t digits = 0;
    for (const char *at = map.at; at < map.end; at++) {
        if ((*at == '.' && (at == map.at || !is_digit(at[-1]))) || strchr("#*FLJ", *at))
            return false;
        digits += *at == '0' || *at == '1';
    }
    return digits > 0;
}

/* A matrix that nothing else explains, when the caller has said that it holds weights. */
static bool map_holds_weights(const outline *parts) {
    bool has_weight_lines = false;
    for (int i = 0; i <= parts->tables; i++)
        has_weight_lines |= span_has_word(rest_of(parts->lines[i]), "weight");
    return parts->map.job && job_option(parts->map.job, GW_OPTION_READS_WEIGHTS) &&
           starts_matrix(parts->map, NULL) && !parts->weights.job && !has_weight_lines &&
           !is_genre(parts->format) && !line_of_keyword(parts, "free").job;
}

/* A bare matrix may be followed by the next, so `in` moves back to the end of this one. */
static bool measure_map(scanner *in, const outline *parts, table *t) {
    bool is_loop = line_of_keyword(parts, "loop").job;
    scanner map = parts->map;
    table_hints hints = {
        .has_numbers = genre_has_numbers(parts->format) || line_of_keyword(parts, "free").job ||
                       (!is_terrain(parts) && is_numeric(map)) || map_holds_weights(parts),
        .border_is_track = !genre_of(parts->format)->symbol_kinds &&
                           (is_loop || (genre_of(parts->format)->ends == GW_LOOP &&
                                        !span_contains(rest_of(map), "."))),
        .has_symbols = genre_of(parts->format)->symbol_kinds,
        .has_no_size = parts->has_map_line || line_of_keyword(parts, "size").job};
    if (!measure_table(&map, hints, t))
        return false;
    if (starts_matrix(map, NULL) && parts->tables == 1 &&
        !span_length(peek_word(&parts->lines[0])) && !span_length(peek_word(&parts->lines[1])))
        in->at = map.at;
    else
        scan_end(&map, "the matrix");
    return !job_failed(in->job);
}

/* Two numbers, perhaps with a multiplication sign between them. */
static bool read_size(scanner line, int64_t *rows, int64_t *cols) {
    span first = peek_word(&line);
    const char *sign = first.begin + strspn(first.begin, "0123456789");
    if (sign > first.begin && sign < first.end && strchr("xX*", *sign))
        first.end = sign;
    line.at = first.end;
    if (scan_more(&line) && strchr("xX*", *line.at))
        line.at++;
    return parse_number(&line, first, "the number of rows", 1, INT64_MAX, rows) &&
           scan_number(&line, "the number of columns", 1, INT64_MAX, cols) &&
           scan_end(&line, "the size");
}

static gw_problem *board_of_counts(const outline *parts, bool monotone) {
    scanner rows = line_of_keyword(parts, "rows"), cols = line_of_keyword(parts, "cols");
    if (count_words(rows) > 0 && count_words(cols) > 0)
        return sized_problem(&rows, rows.at, (int64_t)count_words(rows), (int64_t)count_words(cols),
                             monotone);
    scan_fail(&parts->lines[0], parts->lines[0].at,
              "the board needs a size or a map, or both rows and cols");
    return NULL;
}

static bool check_side(const outline *parts, const char *keyword, int64_t cells) {
    scanner line = line_of_keyword(parts, keyword);
    int64_t stated = 0;
    return !line.job || (scan_number(&line, "the map's side", cells, cells, &stated) &&
                         scan_end(&line, "the size"));
}

static gw_problem *new_board(const outline *parts, const table *map) {
    scanner size = line_of_keyword(parts, "size"), moves = line_of_keyword(parts, "moves");
    /* The kind of move decides how large a board may be. */
    bool monotone = moves.job && !span_is(peek_word(&moves), "orthogonal");
    int64_t rows = 0, cols = 0, margin = genre_of(parts->format)->about.is_on_corners;
    if (map && !(check_side(parts, "height", map->rows) && check_side(parts, "width", map->cols)))
        return NULL;
    if (!size.job && map)
        return sized_problem(&map->text, peek_word(&map->text).begin, map->rows + margin,
                             map->cols + margin, monotone);
    if (!size.job)
        return board_of_counts(parts, monotone);
    const char *place = peek_word(&size).begin;
    if (!read_size(size, &rows, &cols))
        return NULL;
    if (map && (rows != map->rows || cols != map->cols)) {
        scan_fail(&size, place, "the size differs from the map's, which is %" PRId64 " %" PRId64,
                  map->rows, map->cols);
        return NULL;
    }
    return sized_problem(&size, place, MIN(rows, INT32_MAX) + margin, MIN(cols, INT32_MAX) + margin,
                         monotone);
}

/* Rules that exclude each other, whichever line comes first. */
static bool check_clashes(const outline *parts, const gw_problem *problem) {
    scanner start = line_of_keyword(parts, "start"), goal = line_of_keyword(parts, "goal");
    scanner end = start.job ? start : goal;
    return problem->ends != GW_LOOP || !end.job ||
           scan_fail(&end, peek_word(&end).begin, "a loop has no start and no goal");
}

/* A line may add to a genre's rules, but may not weaken them. */
static bool apply_genre(const outline *parts, gw_problem *problem) {
    scanner steps = line_of_keyword(parts, "steps"), apart = line_of_keyword(parts, "apart");
    if (problem_is_vast(problem))
        return scan_fail(&parts->lines[0], parts->lines[0].at, "under a genre, %s",
                         size_limit_text(parts->lines[0].job, false));
    begin_genre(problem, parts->format);
    if (problem->apart && apart.job && span_is(peek_word(&apart), "sides"))
        return scan_fail(&apart, peek_word(&apart).begin,
                         "genre %s already means apart corners; for apart sides, write start any "
                         "and goal any in place of the genre",
                         genre_name(parts->format));
    return !problem->all_cells || !steps.job || span_is(peek_word(&steps), "all") ||
           scan_fail(&steps, peek_word(&steps).begin, "genre %s already means steps all",
                     genre_name(parts->format));
}

static bool read_rule_lines(scanner in, gw_problem *problem) {
    while (scan_more(&in)) {
        scanner line = scan_line(&in);
        const rule *rule = NULL;
        const keyword *keyword = find_keyword(scan_word(&line), &rule);
        if (keyword && !(keyword->read ? keyword->read(line, problem)
                                       : read_mark_line(line, rule, problem, false)))
            return false;
    }
    return true;
}

static bool choose_legend(const outline *parts, const table *map, gw_problem *problem,
                          legend *legend) {
    scanner free = line_of_keyword(parts, "free");
    int64_t code = 0;
    *legend = genre_has_numbers(parts->format) ? LEGEND_NUMBERS : LEGEND_PLAIN;
    if (free.job && *legend == LEGEND_NUMBERS)
        return scan_fail(&free, free.at, "genre %s has its own meaning for the map's numbers",
                         genre_name(parts->format));
    if (free.job) {
        scan_number(&free, "the number in the free cells", 0, 1, &code);
        *legend = code ? LEGEND_ONE_FREE : LEGEND_ZERO_FREE;
        return !job_failed(free.job) && scan_end(&free, "the number");
    }
    if (is_terrain(parts)) {
        *legend = LEGEND_TERRAIN;
        job_note(map->text.job,
                 "read as a Moving AI map, without diagonal steps; water is blocked");
    } else if (*legend == LEGEND_PLAIN && map->style != CELLS_HAVE_WALLS && is_numeric(map->text)) {
        matrix_setting setting = {.has_moves = line_of_keyword(parts, "moves").job,
                                  .has_steps = line_of_keyword(parts, "steps").job};
        starts_matrix(parts->map, &setting.name);
        return guess_legend(map, setting, problem, legend);
    }
    return true;
}

static bool read_rules(const outline *parts, const table *map, gw_problem *problem) {
    picture marks = {problem, true, line_of_keyword(parts, "start").job,
                     line_of_keyword(parts, "goal").job};
    legend legend = LEGEND_PLAIN;
    for (int i = 0; i <= parts->tables; i++)
        if (!read_rule_lines(parts->lines[i], problem))
            return false;
    if (!check_clashes(parts, problem))
        return false;
    if (map_holds_weights(parts)) {
        matrix_setting setting = {.has_moves = line_of_keyword(parts, "moves").job};
        starts_matrix(parts->map, &setting.name);
        return guess_moves(map, setting, problem) && read_weights(map, problem);
    }
    return (!map || (choose_legend(parts, map, problem, &legend) &&
                     (genre_of(parts->format)->symbol_kinds ? read_symbols(map, problem)
                                                            : read_map(map, legend, &marks)))) &&
           (!problem->genre || !problem->genre->finish ||
            problem->genre->finish(&parts->lines[0], problem));
}

static bool is_puzzle_in_a_word(span word) {
    return is_puzzlink(word) || genre_of_game_id(word) != GW_FORMAT_GRID;
}

/* An address or a game ID, and a player's marks. */
static gw_problem *read_puzzle_in_a_word(scanner *in) {
    span word = scan_word(in);
    scanner text = {in->job, in->text, word.begin, word.end}, marks = *in;
    gw_problem *problem = is_puzzlink(word) ? read_puzzlink(text) : read_game_id(text);
    while (scan_more(in) && !is_puzzle_in_a_word(peek_word(in)))
        scan_line(in);
    marks.end = in->at;
    if (problem && !job_failed(in->job) &&
        (!problem->genre->finish || problem->genre->finish(&text, problem)))
        read_player_marks(&marks, problem, "the link");
    return problem;
}

gw_problem *read_genre_text(scanner *in, gw_format format) {
    if (is_puzzle_in_a_word(peek_word(in)))
        return read_puzzle_in_a_word(in);
    outline parts = {.format = format};
    table cells, weights;
    if (!read_outline(in, &parts) || (parts.map.job && !measure_map(in, &parts, &cells)) ||
        (parts.weights.job &&
         !measure_weights(parts.weights, parts.map.job || line_of_keyword(&parts, "size").job,
                          &weights)))
        return NULL;
    const table *map = parts.map.job ? &cells : NULL;
    gw_problem *problem = new_board(&parts, map || !parts.weights.job ? map : &weights);
    if (problem && (!is_genre(parts.format) || apply_genre(&parts, problem)) &&
        read_rules(&parts, map, problem) && parts.weights.job)
        read_weights(&weights, problem);
    return problem;
}

gw_problem *read_grid(scanner *in) {
    return read_genre_text(in, GW_FORMAT_GRID);
}

/* A map shows the ends and blocked cells better than lines do, unless it is nearly empty. */
static bool suits_a_map(const gw_problem *problem) {
    int64_t cells = (int64_t)problem->rows * problem->cols;
    unsigned at_ends =
        problem_marks(problem, problem->start) | problem_marks(problem, problem->goal);
    return problem->ends == GW_FIXED_ENDS && !problem_is_single_cell(problem) &&
           !(at_ends & MARK_BLOCK) && cells - problem_free_cells(problem) > cells / 32;
}

const char *write_grid(buffer *out, const gw_problem *problem) {
    bool with_map = suits_a_map(problem);
    buffer_printf(out, "size %d %d\n", problem->rows, problem->cols);
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (RULES[i]->write && !(with_map && RULES[i] == &ENDS_RULE))
            RULES[i]->write(out, problem);
    size_t count = 0;
    mark *marks = problem_sorted_marks(out->job, problem, &count);
    for (size_t i = 0; marks && i < count; i++) {
        if (with_map)
            marks[i].bits &= ~(unsigned)MARK_BLOCK;
        write_mark_lines(out, marks[i]);
    }
    if (with_map) {
        buffer_put(out, "map\n");
        write_picture(out, problem, '#', 'G');
    }
    return NULL;
}
