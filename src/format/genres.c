#include "format/genres.h"

#include "format/formats.h"
#include "format/map.h"
#include "format/symbols.h"
#include "rules/catalogue.h"
#include "rules/mark_lines.h"

const char *genre_names(job *job, bool with_links) {
    buffer names = {.job = job};
    for (gw_format format = GW_FORMAT_ZIP; is_genre(format); format++)
        if (!with_links || genre_of(format)->read_link)
            buffer_printf(&names, "%s%s", names.length ? ", " : "", genre_name(format));
    return buffer_text(&names);
}

gw_format genre_in_title(span title) {
    for (gw_format format = GW_FORMAT_ZIP; is_genre(format); format++)
        for (const char *const *name = genre_of(format)->in_titles; *name; name++)
            if (span_has_word(title, *name))
                return format;
    return GW_FORMAT_GRID;
}

gw_format genre_on_puzzlink(span name) {
    for (gw_format format = GW_FORMAT_ZIP; is_genre(format); format++)
        for (const char *const *known = genre_of(format)->link_names; *known; known++)
            if (span_is(name, *known))
                return format;
    return GW_FORMAT_GRID;
}

bool read_genre(scanner line, gw_format *format) {
    span name = peek_word(&line);
    for (int words = 0; words < 2; words++) {
        name.end = scan_word(&line).end;
        for (*format = GW_FORMAT_ZIP; is_genre(*format); ++*format)
            for (const char *const *known = genre_of(*format)->in_titles; *known; known++)
                if (span_is(name, *known))
                    return scan_end(&line, "the genre");
    }
    *format = GW_FORMAT_GRID;
    return scan_fail(&line, name.begin, "expected one of %s, found %s",
                     genre_names(line.job, false), quote(line.job, trimmed(name)).text);
}

static const char *beyond_genre(const gw_problem *problem, const genre *genre) {
    if (problem_is_vast(problem))
        return N_("so large a board");
    if (genre->all_cells && !problem->all_cells)
        return N_("steps other than all");
    if (problem->apart < genre->apart)
        return N_("a path that may touch itself");
    if (genre->ends == GW_LOOP && problem->ends != GW_LOOP)
        return N_("a path with ends");
    if (genre->about.is_on_corners && MIN(problem->rows, problem->cols) < 2)
        return N_("a board without cells");
    return genre->beyond ? genre->beyond(problem) : NULL;
}

static bool goes_without_saying(const rule *rule, const gw_problem *problem, const genre *genre) {
    return (rule == &ORDER_RULE && genre->in_map == MAP_HAS_WAYPOINTS) ||
           (rule == &NUMBER_RULE && genre->in_map == MAP_HAS_NUMBERS) ||
           (rule == &STEPS_RULE && genre->all_cells) ||
           (rule == &APART_RULE && problem->apart == genre->apart) ||
           (rule == &LOOP_RULE && genre->ends == GW_LOOP) ||
           (rule == &ENDS_RULE &&
            (genre->in_map == MAP_HAS_WAYPOINTS || problem->ends == genre->ends));
}

/* A view of the problem in a genre. Its own genre's symbols say all of their rules, and another's
 * are left out in favour of those. */
static gw_problem seen_as(job *job, const gw_problem *problem, const genre *genre) {
    gw_problem view = *problem;
    view.genre = genre;
    view.symbols.count = genre == problem->genre ? problem->symbols.count : 0;
    view.amongs.items = NEW_ARRAY(job, among, problem->amongs.count);
    view.amongs.count = 0;
    for (size_t i = 0; view.amongs.items && i < problem->amongs.count; i++)
        if (!problem->amongs.items[i].sense || genre != problem->genre)
            view.amongs.items[view.amongs.count++] = problem->amongs.items[i];
    return view;
}

/* A map of symbols blocks only their own cells, if any. */
static void write_marks(buffer *out, const gw_problem *problem) {
    const symbol *symbols = problem->symbols.items;
    size_t next = 0, end = problem->symbols.count;
    mark mark;
    for (size_t cursor = 0; problem_next_mark(problem, &cursor, &mark);) {
        while (next < end && comes_before(symbols[next].cell, mark.cell))
            next++;
        if (!problem->genre->symbol_kinds || (shades_missed_cells(problem) && next < end &&
                                              same_cell(symbols[next].cell, mark.cell)))
            mark.bits &= ~(unsigned)MARK_BLOCK;
        write_mark_lines(out, mark);
    }
}

const char *write_genre(buffer *out, const gw_problem *whole, gw_format format) {
    const genre *genre = genre_of(format);
    const char *lost = beyond_genre(whole, genre);
    if (lost)
        return lost;
    const gw_problem view = seen_as(out->job, whole, genre), *problem = &view;
    buffer_printf(out, "genre %s\n", genre->about.name);
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (RULES[i]->write && !goes_without_saying(RULES[i], problem, genre))
            RULES[i]->write(out, problem);
    write_marks(out, problem);
    buffer_put(out, "map\n");
    if (genre->symbol_kinds) {
        write_symbols(out, problem);
        return NULL;
    }
    stop_list none = {0};
    return write_map(out, problem,
                     genre->in_map == MAP_HAS_WAYPOINTS ? &problem->waypoints
                     : genre->in_map                    ? &problem->numbers
                                                        : &none);
}
