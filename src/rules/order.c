/* order R C R C ...: waypoints, to be visited in this order. */
#include "rules/rule.h"
#include "rules/stops.h"

static bool read_order(scanner line, gw_problem *problem) {
    if (!require_fitting(&line, peek_word(&line).begin, problem, true))
        return false;
    do {
        stop next = {.number = (int32_t)problem->waypoints.count + 1};
        if (!scan_cell(&line, problem, &next.cell) ||
            !add_stop(line.job, &problem->waypoints, next))
            return false;
    } while (scan_more(&line));
    return true;
}

static unsigned stated(const gw_problem *problem) {
    return problem->waypoints.count ? FEATURE_ORDER : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    const stop_list *list = &problem->waypoints;
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, "%s %d %d%s", i ? "" : "order", list->items[i].cell.row,
                      list->items[i].cell.col, i + 1 < list->count ? "" : "\n");
}

static void place(compiler *c) {
    require_stops(c, &c->problem->waypoints);
}

static void check(compiler *c) {
    const stop_list *list = &c->problem->waypoints;
    build_chain(c, list->items, list->count, "order", &c->board->chains[BY_ORDER]);
}

/* Monotone moves keep any order that they can, and one waypoint is only a required cell, unless it
 * is all that tells a path from its reverse. */
static void simplify(compiler *c) {
    board *board = c->board;
    if (board_has(board, FEATURE_MONOTONE) ||
        (board->chains[BY_ORDER].count <= 2 && board_free_ends(board) < 2)) {
        board->features &= ~(unsigned)FEATURE_ORDER;
        board->chains[BY_ORDER].count = 0;
    }
}

const rule ORDER_RULE = {
    .features = FEATURE_ORDER,
    .words = N_("waypoints"),
    .keywords = {{"order", true, read_order}},
    .stated = stated,
    .write = write_lines,
    .phases = {[PLACE] = place, [CHECK] = check, [SIMPLIFY] = simplify},
};
