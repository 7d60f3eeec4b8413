#include "format/genres.h"

#include "format/formats.h"
#include "format/map.h"
#include "format/rule_lines.h"
#include "rules/catalogue.h"

static const struct genre {
    const char *name, *other_name;
    gw_ends ends;
    gw_apart apart;
    bool all_cells;
    const rule *in_map; /* the rule that the map's numbers state */
    const char *in_titles[5];
} GENRES[] = {
    [GW_FORMAT_ZIP] = {"zip", "zip", GW_FREE_ENDS, GW_MAY_TOUCH, true, &ORDER_RULE, {"zip"}},
    [GW_FORMAT_NUMBRIX] =
        {"numbrix", "numbrix", GW_FREE_ENDS, GW_MAY_TOUCH, true, &NUMBER_RULE, {"numbrix"}},
    [GW_FORMAT_SNAKE] =
        {"snake", "snake", GW_FREE_ENDS, GW_APART_CORNERS, false, NULL, {"snake", "蛇"}},
    [GW_FORMAT_SIMPLE_LOOP] = {"simple-loop",
                               "simpleloop",
                               GW_LOOP,
                               GW_MAY_TOUCH,
                               true,
                               NULL,
                               {"simple loop", "simple-loop", "simpleloop", "简单回路"}},
};

const char *genre_name(gw_format genre) {
    return GENRES[genre].name;
}

bool genre_has_numbers(gw_format format) {
    return is_genre(format) && GENRES[format].in_map;
}

gw_format genre_in_title(span title) {
    for (gw_format genre = GW_FORMAT_ZIP; is_genre(genre); genre++)
        for (const char *const *name = GENRES[genre].in_titles; *name; name++)
            if (span_has_word(title, *name))
                return genre;
    return GW_FORMAT_GRID;
}

bool read_genre(scanner line, gw_format *genre) {
    span word = scan_word(&line);
    if (span_is(word, "simple") && span_is(peek_word(&line), "loop")) {
        scan_word(&line);
        *genre = GW_FORMAT_SIMPLE_LOOP;
        return scan_end(&line, "the genre");
    }
    for (*genre = GW_FORMAT_ZIP; is_genre(*genre); ++*genre)
        if (span_is(word, GENRES[*genre].name) || span_is(word, GENRES[*genre].other_name))
            return scan_end(&line, "the genre");
    return scan_fail(&line, word.begin, "expected zip, numbrix, snake or simple-loop, found %s",
                     quote(line.job, word).text);
}

void begin_genre(gw_problem *problem, gw_format genre) {
    problem->format = genre;
    problem->ends = GENRES[genre].ends;
    problem->apart = GENRES[genre].apart;
    problem->all_cells = GENRES[genre].all_cells;
}

bool finish_zip(const scanner *place, gw_problem *problem) {
    const stop_list *list = &problem->waypoints;
    if (list->count < 2)
        return scan_fail(place, place->at, "a Zip needs the numbers 1 and 2 at least");
    gw_cell first = list->items[0].cell, last = list->items[list->count - 1].cell;
    if ((problem_has_start(problem) && !is_start(problem, first)) ||
        (problem_has_goal(problem) && !is_goal(problem, last)))
        return scan_fail(place, place->at,
                         "a Zip runs from 1 to its highest number, so it takes no other ends");
    problem->ends = GW_FIXED_ENDS;
    problem->start = first;
    problem->goal = last;
    return true;
}

static const char *beyond_genre(const gw_problem *problem, gw_format format) {
    const struct genre *genre = &GENRES[format];
    const stop_list *list = &problem->waypoints;
    if (problem_is_vast(problem))
        return N_("so large a board");
    if (genre->all_cells && !problem->all_cells)
        return N_("steps other than all");
    if (problem->apart < genre->apart)
        return N_("a path that may touch itself");
    if (genre->ends == GW_LOOP && problem->ends != GW_LOOP)
        return N_("a path with ends");
    if (format == GW_FORMAT_ZIP && (list->count < 2 || !is_start(problem, list->items[0].cell) ||
                                    !is_goal(problem, list->items[list->count - 1].cell)))
        return N_("ends other than the first and the last of two or more waypoints");
    return NULL;
}

static bool goes_without_saying(const rule *rule, const gw_problem *problem, gw_format format) {
    const struct genre *genre = &GENRES[format];
    return rule == genre->in_map || (rule == &STEPS_RULE && genre->all_cells) ||
           (rule == &APART_RULE && problem->apart == genre->apart) ||
           (rule == &LOOP_RULE && genre->ends == GW_LOOP) ||
           (rule == &ENDS_RULE && (format == GW_FORMAT_ZIP || problem->ends == genre->ends));
}

const char *write_genre(buffer *out, const gw_problem *problem, gw_format format) {
    const char *lost = beyond_genre(problem, format);
    if (lost)
        return lost;
    buffer_printf(out, "genre %s\n", genre_name(format));
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (RULES[i]->write && !goes_without_saying(RULES[i], problem, format))
            RULES[i]->write(out, problem);
    mark mark;
    for (size_t cursor = 0; problem_next_mark(problem, &cursor, &mark);)
        write_mark_lines(out, (struct mark){mark.cell, mark.bits & ~(unsigned)MARK_BLOCK});
    buffer_put(out, "map\n");
    const rule *in_map = GENRES[format].in_map;
    stop_list none = {0};
    return write_map(out, problem,
                     in_map == &ORDER_RULE ? &problem->waypoints
                     : in_map              ? &problem->numbers
                                           : &none);
}
