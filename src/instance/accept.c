#include "instance/accept.h"

static bool lay_route(const board *board, const route *route, uint8_t *sides) {
    unsigned moves = board_has(board, FEATURE_MONOTONE) ? 1U << RIGHT | 1U << DOWN : ALL_SIDES;
    for (walk w = walk_along(board, route); walk_on(&w);) {
        bool closes = board_has(board, FEATURE_LOOP) && w.steps == route->steps;
        if (!((board->open[w.from] & moves) >> w.direction & 1) || (sides[w.cell] && !closes))
            return false;
        toggle_side(board, sides, w.from, w.direction);
    }
    return true;
}

bool touches_itself(const board *board, const uint8_t *sides, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int ahead = cell + board->step[direction], aside = board->step[turned(direction, 1)];
        if ((sides[ahead] && !(sides[cell] >> direction & 1)) ||
            (board_has(board, FEATURE_APART_CORNERS) && sides[ahead + aside] && !sides[ahead] &&
             !sides[cell + aside]))
            return true;
    }
    return false;
}

static bool keeps_cells(const board *board, const uint8_t *sides) {
    for (int cell = 0; cell < board->size; cell++)
        if (sides[cell]
                ? (board->required[cell] & ALL_SIDES & ~sides[cell]) ||
                      (board_has(board, FEATURE_APART) && touches_itself(board, sides, cell))
                : board->required[cell] != 0)
            return false;
    return true;
}

static bool keeps_counts(const board *board, const uint8_t *sides, int axis) {
    for (int line = 0; board->clues[axis] && line < board_lines(board, axis); line++) {
        int cells = 0;
        for (int offset = 0; offset < board_lines(board, !axis); offset++)
            cells += sides[cell_in_line(board, axis, line, offset)] != 0;
        if (board->clues[axis][line] != GW_NO_CLUE && board->clues[axis][line] != cells)
            return false;
    }
    return true;
}

static bool keeps_chain(const board *board, const route *route, const chain *chain) {
    if (!chain->count)
        return true;
    const segment *part = chain->segments, *end = part + chain->count;
    walk w = walk_along(board, route);
    int begun = 0;
    do {
        if (!chain->is_stop[w.cell] || w.cell == part->from)
            continue;
        if (w.cell != part->to || w.steps - begun < part->least || w.steps - begun > part->most)
            return false;
        part++;
        begun = w.steps;
    } while (part < end && walk_on(&w));
    return part == end ||
           (!part->to && w.steps - begun >= part->least && w.steps - begun <= part->most);
}

static bool keeps_quotas(const board *board, const uint8_t *sides) {
    for (int index = 0; index < board->quota_count; index++) {
        const quota *q = &board->quotas[index];
        int held = 0;
        for (int i = 0; i < q->size; i++)
            held += (int)(q->members[i].shapes >> sides[q->members[i].cell] & 1);
        if (held < q->least || held > q->most)
            return false;
    }
    return true;
}

bool board_accepts(job *job, const board *board, const route *route) {
    if (!board_allows_steps(board, route->steps))
        return false;
    uint8_t *sides = NEW_ARRAY(job, uint8_t, board->size);
    bool accepts = sides && lay_route(board, route, sides) && keeps_cells(board, sides) &&
                   keeps_counts(board, sides, GW_ROW) && keeps_counts(board, sides, GW_COLUMN) &&
                   keeps_chain(board, route, &board->chains[BY_ORDER]) &&
                   keeps_chain(board, route, &board->chains[BY_NUMBER]) &&
                   keeps_quotas(board, sides);
    job_release(job, sides);
    if (!accepts || !board_has(board, FEATURE_TOTAL))
        return accepts;
    int64_t weight = route_weight(board, route, &board->weights);
    return weight >= board->min_total && weight <= board->max_total;
}
