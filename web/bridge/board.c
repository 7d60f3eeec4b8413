/* A problem as the page draws and edits it, and back. */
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

static void add_step_facts(json_t *facts, const gw_problem *problem, gw_cell from, gw_cell to) {
    if (gw_has_step_rule(problem, GW_LINK, from, to))
        json_array_append_new(facts, fact_json((gw_fact){GW_FACT_LINK, from, to}));
    if (gw_has_step_rule(problem, GW_WALL, from, to))
        json_array_append_new(facts, fact_json((gw_fact){GW_FACT_WALL, from, to}));
}

static json_t *facts_json(const gw_problem *problem) {
    json_t *facts = json_array();
    gw_cell cell;
    for (size_t cursor = 0; gw_next_ruled_cell(problem, &cursor, &cell);) {
        if (gw_has_cell_rule(problem, GW_BLOCK, cell))
            json_array_append_new(facts, fact_json((gw_fact){GW_FACT_BLOCK, cell, cell}));
        if (gw_has_cell_rule(problem, GW_VISIT, cell))
            json_array_append_new(facts, fact_json((gw_fact){GW_FACT_VISIT, cell, cell}));
        add_step_facts(facts, problem, cell, (gw_cell){cell.row, cell.col + 1});
        add_step_facts(facts, problem, cell, (gw_cell){cell.row + 1, cell.col});
    }
    return facts;
}

static json_t *details_json(const gw_problem *problem) {
    json_t *waypoints = json_array(), *numbers = json_array();
    gw_cell cell, start, goal;
    int32_t number = 0;
    for (size_t i = 0; gw_get_waypoint(problem, i, &cell); i++)
        json_array_append_new(waypoints, cell_json(cell));
    for (size_t i = 0; gw_get_number(problem, i, &cell, &number); i++)
        json_array_append_new(numbers,
                              json_pack("{sosi}", "cell", cell_json(cell), "number", number));
    gw_get_ends(problem, &start, &goal);
    gw_ends ends = gw_get_end_rule(problem);
    int64_t least = 0, most = 0;
    gw_get_steps(problem, &least, &most);
    // clang-format off
    return json_pack("{so* so* so* sb sb si sI sI so so so so so}",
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
        "facts", facts_json(problem),
        "waypoints", waypoints,
        "numbers", numbers);
    // clang-format on
}

json_t *board_json(const gw_problem *problem) {
    int32_t rows = gw_problem_size(problem, GW_ROW), cols = gw_problem_size(problem, GW_COLUMN);
    bool drawn = rows > 0 && rows <= LONGEST_DRAWN_SIDE && cols <= LONGEST_DRAWN_SIDE;
    json_t *board = json_pack("{sisisisb}", "format", (int)gw_problem_format(problem), "rows", rows,
                              "cols", cols, "drawn", drawn);
    if (drawn)
        json_object_update_new(board, details_json(problem));
    return board;
}

static gw_status set_ends(gw_context *context, const json_t *board, gw_problem *problem) {
    const json_t *start = json_object_get(board, "start"), *goal = json_object_get(board, "goal");
    gw_cell first, last;
    gw_get_ends(problem, &first, &last);
    gw_status status = gw_set_ends(context, problem, start ? cell_from(start) : first,
                                   goal ? cell_from(goal) : last);
    gw_ends ends = (gw_ends)((start ? 0 : GW_FREE_START) | (goal ? 0 : GW_FREE_GOAL));
    return status == GW_OK
               ? gw_set_end_rule(context, problem, number_in(board, "loop") ? GW_LOOP : ends)
               : status;
}

static gw_status add_fact(gw_context *context, const json_t *fact, gw_problem *problem) {
    const char *kind = text_in(fact, "kind");
    gw_cell from = cell_from(json_object_get(fact, "from")),
            to = cell_from(json_object_get(fact, "to"));
    if (strcmp(kind, "link") == 0 || strcmp(kind, "wall") == 0)
        return gw_add_step_rule(context, problem, *kind == 'l' ? GW_LINK : GW_WALL, from, to);
    return gw_add_cell_rule(context, problem, *kind == 'v' ? GW_VISIT : GW_BLOCK, from);
}

static gw_status add_lists(gw_context *context, const json_t *board, gw_problem *problem) {
    gw_status status = GW_OK;
    const json_t *item = NULL;
#define FOR_EACH(key)  \
    for (size_t i = 0; \
         status == GW_OK && (item = json_array_get(json_object_get(board, key), i)) != NULL; i++)
    FOR_EACH("rowCounts")
        status =
            gw_set_clue(context, problem, GW_ROW, (int32_t)i, (int32_t)json_integer_value(item));
    FOR_EACH("colCounts")
        status =
            gw_set_clue(context, problem, GW_COLUMN, (int32_t)i, (int32_t)json_integer_value(item));
    FOR_EACH("facts")
        status = add_fact(context, item, problem);
    FOR_EACH("waypoints")
        status = gw_add_waypoint(context, problem, cell_from(item));
    FOR_EACH("numbers")
        status = gw_add_number(context, problem, cell_from(json_object_get(item, "cell")),
                               (int32_t)number_in(item, "number"));
#undef FOR_EACH
    return status;
}

gw_status problem_from(gw_context *context, const json_t *board, gw_problem **problem) {
    const json_t *knight = json_object_get(board, "knight");
    json_int_t most = number_in(board, "most");
    gw_status status = gw_problem_new(context, (int32_t)number_in(board, "rows"),
                                      (int32_t)number_in(board, "cols"),
                                      (gw_moves)number_in(board, "monotone"), problem);
    if (status == GW_OK)
        status = set_ends(context, board, *problem);
    if (status == GW_OK)
        status = gw_set_apart(context, *problem, (gw_apart)number_in(board, "apart"));
    if (status == GW_OK)
        status = gw_set_steps(context, *problem, number_in(board, "least"),
                              most < NO_BOUND ? most : INT64_MAX);
    if (status == GW_OK && knight)
        status = gw_add_cell_rule(context, *problem, GW_KNIGHT, cell_from(knight));
    return status == GW_OK ? add_lists(context, board, *problem) : status;
}
