/* A problem as the page draws it. An edit comes back as a text. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

enum { LONGEST_DRAWN_SIDE = 250 };

static const json_int_t NO_BOUND = ((json_int_t)1 << 53) - 1; /* JavaScript's last safe integer */

static json_t *counts_json(const gw_problem *problem, gw_axis axis) {
    json_t *counts = json_array();
    for (int32_t line = 0; line < gw_problem_size(problem, axis); line++)
        json_array_append_new(counts, json_integer(gw_get_clue(problem, axis, line)));
    return counts;
}

/* The lines of a problem's text that begin with one of these words. */
static json_t *lines_json(const char *text, const char *const *keywords) {
    draft lines = {0};
    for (const char *end; text && (end = strchr(text, '\n')) != NULL; text = end + 1)
        for (const char *const *word = keywords; *word; word++)
            if (strncmp(text, *word, strlen(*word)) == 0)
                draft_add(&lines, text, (size_t)(end + 1 - text));
    json_t *json = draft_close(&lines) ? json_string(lines.text.bytes) : NULL;
    free(lines.text.bytes);
    return json;
}

static json_t *blocks_json(const gw_problem *problem) {
    json_t *blocks = json_array();
    gw_cell cell;
    for (size_t cursor = 0; gw_next_ruled_cell(problem, &cursor, &cell);)
        if (gw_has_cell_rule(problem, GW_BLOCK, cell))
            json_array_append_new(blocks, cell_json(cell));
    return blocks;
}

static json_t *weights_json(const gw_problem *problem) {
    json_t *weights = json_array();
    gw_fact fact;
    int64_t weight = 0;
    for (size_t cursor = 0;
         gw_next_weight(problem, &cursor, &fact, &weight) && fact.kind == GW_FACT_VISIT;)
        json_array_append_new(weights,
                              json_pack("{sosI}", "cell", cell_json(fact.from), "weight", weight));
    return weights;
}

json_t *numbers_json(const gw_problem *problem) {
    json_t *numbers = json_array();
    gw_cell cell;
    int32_t number = 0;
    for (size_t i = 0; gw_get_number(problem, i, &cell, &number); i++)
        json_array_append_new(numbers,
                              json_pack("{sosi}", "cell", cell_json(cell), "number", number));
    return numbers;
}

/* The last lines of a genre's text, if it has symbols. */
static json_t *map_json(const char *text) {
    const char *map = strncmp(text, "genre ", 6) == 0 ? strstr(text, "\nmap\n") : NULL;
    return json_string(map ? map + strlen("\nmap\n") : "");
}

static json_t *details_json(const gw_problem *problem, const char *text) {
    static const char *const MARKS[] = {"visit ", "link ", "wall ", NULL};
    static const char *const OTHERS[] = {"among ",  "turn ",  "straight ", "turns ",
                                         "weight ", "total ", NULL};
    json_t *waypoints = json_array();
    gw_cell cell, start, goal;
    for (size_t i = 0; gw_get_waypoint(problem, i, &cell); i++)
        json_array_append_new(waypoints, cell_json(cell));
    gw_get_ends(problem, &start, &goal);
    gw_ends ends = gw_get_end_rule(problem);
    int64_t least = 0, most = 0;
    gw_get_steps(problem, &least, &most);
    // clang-format off
    return json_pack("{so* so* so* sb sb si sI sI so so so so so so so sb so so}",
        "start", ends & (GW_FREE_START | GW_LOOP) ? NULL : cell_json(start),
        "goal", ends & (GW_FREE_GOAL | GW_LOOP) ? NULL : cell_json(goal),
        "knight", gw_get_knight(problem, &cell) ? cell_json(cell) : NULL,
        "loop", ends == GW_LOOP,
        "monotone", gw_problem_moves(problem) == GW_MONOTONE,
        "apart", (int)gw_get_apart(problem),
        "least", least < NO_BOUND ? least : NO_BOUND,
        "most", most < NO_BOUND ? most : NO_BOUND,
        "rowCounts", counts_json(problem, GW_ROW),
        "colCounts", counts_json(problem, GW_COLUMN),
        "blocks", blocks_json(problem),
        "marks", lines_json(text, MARKS),
        "otherRules", lines_json(text, OTHERS),
        "weights", weights_json(problem),
        "map", map_json(text),
        "symbolsBlock", gw_describe_format(gw_problem_format(problem))->shades_missed_cells,
        "waypoints", waypoints,
        "numbers", numbers_json(problem));
    // clang-format on
}

json_t *board_json(const gw_problem *problem) {
    int32_t rows = gw_problem_size(problem, GW_ROW), cols = gw_problem_size(problem, GW_COLUMN);
    bool drawn = rows > 0 && rows <= LONGEST_DRAWN_SIDE && cols <= LONGEST_DRAWN_SIDE;
    gw_format format = gw_problem_format(problem);
    json_t *board =
        json_pack("{sisisisb}", "format", (int)format, "rows", rows, "cols", cols, "drawn", drawn);
    gw_context *writing = gw_context_new(); /* so that the last call's report stays */
    char *text = NULL, *address = NULL;
    if (drawn && writing &&
        ((gw_describe_format(format)->symbols &&
          gw_write(writing, problem, format, &text) == GW_OK) ||
         gw_write(writing, problem, GW_FORMAT_GRID, &text) == GW_OK))
        json_object_update_new(board, details_json(problem, text));
    if (text && gw_write_link(writing, problem, &address) == GW_OK)
        json_object_set_new(board, "address", json_string(address));
    gw_text_free(address);
    gw_text_free(text);
    gw_context_free(writing);
    return board;
}
