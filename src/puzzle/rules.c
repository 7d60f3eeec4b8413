/* The rules that look at one line or cell, and the gathering of all easy ones. */
#include "puzzle/deduce.h"

bool find(deducer *d, int spot, bool on) {
    const notes *n = &d->notes;
    if (!d->hides_cells || spot % SPOTS_PER_CELL != SPOT_CELL || spot_state(n, spot) != UNKNOWN)
        return ints_push(n->job, &d->found, fact_of(spot, on));
    int cell = spot / SPOTS_PER_CELL, before = d->found.count;
    for (unsigned sides = on ? 0 : unknown_sides(&n->cells[cell]); sides; sides &= sides - 1)
        ints_push(n->job, &d->found, fact_of(side_spot(n, cell, first_direction(sides)), false));
    return d->found.count > before;
}

/* The line's first cell, and in *along the direction to the others. */
static int start_of_line(const board *board, int line, int *along) {
    *along = line < board->rows ? RIGHT : DOWN;
    return board_index(board,
                       *along == RIGHT ? (gw_cell){line, 0} : (gw_cell){0, line - board->rows});
}

static bool settle_line(deducer *d, int line, bool on) {
    int along = 0, cell = start_of_line(&d->notes.board, line, &along);
    for (int left = d->notes.lines[line].length; left > 0; left--) {
        if (d->notes.cells[cell].state == UNKNOWN)
            find(d, cell_spot(cell), on);
        cell += d->notes.board.step[along];
    }
    return true;
}

/* A line that has its count has no room for more. */
static bool exhausted_line(deducer *d, int index) {
    const line_notes *line = &d->notes.lines[index];
    return line->on == line->clue && line->on + line->off < line->length &&
           settle_line(d, index, false);
}

/* A line with just enough cells left needs them all. */
static bool full_line(deducer *d, int index) {
    const line_notes *line = &d->notes.lines[index];
    return line->length - line->off == line->clue && line->on < line->clue &&
           settle_line(d, index, true);
}

/* A cell on the path with just enough open sides uses them all. */
static bool continuation(deducer *d, int index) {
    const cell_notes *cell = &d->notes.cells[index];
    unsigned sides = unknown_sides(cell);
    if (cell->state != ON || !sides ||
        DIRECTIONS - direction_count(cell->walls) != least_degree(&d->notes, cell))
        return false;
    for (; sides; sides &= sides - 1)
        find(d, side_spot(&d->notes, index, first_direction(sides)), true);
    return true;
}

/* The path cannot both enter and leave a cell with one open side. */
static bool dead_end(deducer *d, int index) {
    const cell_notes *cell = &d->notes.cells[index];
    return cell->state != OFF &&
           DIRECTIONS - direction_count(cell->walls) < least_degree(&d->notes, cell) &&
           find(d, cell_spot(index), false);
}

/* The unknown step between two cells, or 0. */
static int open_spot_between(const notes *n, int from, int to) {
    for (unsigned sides = unknown_sides(&n->cells[from]); sides; sides &= sides - 1)
        if (from + n->board.step[first_direction(sides)] == to)
            return side_spot(n, from, first_direction(sides));
    return 0;
}

/* A step between the two ends of one piece would close it into a loop, or into one too small. */
static bool early_loop(deducer *d, int index) {
    const cell_notes *cell = &d->notes.cells[index];
    int spot = cell->links ? open_spot_between(&d->notes, index, cell->piece.far_end) : 0;
    if (!spot)
        return false;
    bool is_early = !board_has(&d->notes.board, FEATURE_LOOP) ||
                    too_few_cells(&d->notes, cell->piece.cells) ||
                    quota_broken_by_closing(d, index, cell->piece.far_end) >= 0;
    d->may_close |= !is_early;
    return is_early && find(d, spot, false);
}

/* Two pieces may be joined only if their nearest waypoints or numbers follow on from each other. */
static bool out_of_order(deducer *d, int index) {
    const notes *n = &d->notes;
    int before = d->found.count;
    for (unsigned sides = unknown_sides(&n->cells[index]); sides; sides &= sides - 1) {
        int direction = first_direction(sides), next = index + n->board.step[direction];
        if (sequence_broken(&n->cells[index].piece, &n->cells[next].piece) >= 0)
            find(d, side_spot(n, index, direction), false);
    }
    return d->found.count > before;
}

/* Joining the start's piece to the goal's ends the path, so everything else must be done by then.
 */
static bool early_finish(deducer *d, int start) {
    piece_end first = d->notes.cells[start].piece, last = d->notes.cells[d->notes.board.goal].piece;
    int spot =
        board_is_pinned(&d->notes.board) && too_few_cells(&d->notes, first.cells + last.cells)
            ? open_spot_between(&d->notes, first.far_end, last.far_end)
            : 0;
    return spot && find(d, spot, false);
}

/* A line with room for one more cell has none for a step between two new ones. */
bool try_last_cell(deducer *d, int line) {
    const notes *n = &d->notes;
    if (n->lines[line].on + 1 != n->lines[line].clue)
        return false;
    int along = 0, cell = start_of_line(&n->board, line, &along), before = d->found.count;
    for (int left = n->lines[line].length; left > 1; left--, cell += n->board.step[along])
        if (unknown_sides(&n->cells[cell]) >> along & 1 && n->cells[cell].state == UNKNOWN &&
            n->cells[cell + n->board.step[along]].state == UNKNOWN)
            find(d, side_spot(n, cell, along), false);
    return d->found.count > before;
}

bool try_easy_rule(deducer *d, deduction deduction) {
    static bool (*const APPLY[EASY_RULES])(deducer *, int) = {
        [RULE_EXHAUSTED_LINE] = exhausted_line,
        [RULE_FULL_LINE] = full_line,
        [RULE_AMONG] = settle_quota,
        [RULE_CONTINUATION] = continuation,
        [RULE_DEAD_END] = dead_end,
        [RULE_EARLY_LOOP] = early_loop,
        [RULE_EARLY_FINISH] = early_finish,
        [RULE_SIDE_TOUCH] = side_touch,
        [RULE_CORNER_TOUCH] = corner_touch,
        [RULE_CONSECUTIVE] = consecutive,
        [RULE_OUT_OF_ORDER] = out_of_order,
        [RULE_ONLY_WAY] = only_way,
    };
    return APPLY[deduction.rule](d, deduction.subject);
}

static inline void log_if(deducer *d, bool applied, technique rule, int subject) {
    if (applied && d->log && ints_reserve(d->notes.job, d->log, 2)) {
        d->log->items[d->log->count++] = (int)rule;
        d->log->items[d->log->count++] = subject;
    }
}

static void gather_at_quotas(deducer *d, int cell) {
    for (const int *at = d->quotas_at + d->quotas_from[cell];
         at < d->quotas_at + d->quotas_from[cell + 1]; at++) {
        if (d->quota_stamp[*at] != d->stamp && !is_idle(&d->notes.board.quotas[*at]))
            log_if(d, settle_quota(d, *at), RULE_AMONG, *at);
        d->quota_stamp[*at] = d->stamp;
    }
}

static void gather_at_cell(deducer *d, int cell) {
    if (d->cell_stamp[cell] == d->stamp)
        return;
    d->cell_stamp[cell] = d->stamp;
    if (d->quotas_from)
        gather_at_quotas(d, cell);
    const cell_notes *at = &d->notes.cells[cell];
    if (at->state == OFF)
        return;
    if (at->walls & (at->walls - 1)) { /* two or more */
        log_if(d, continuation(d, cell), RULE_CONTINUATION, cell);
        log_if(d, dead_end(d, cell), RULE_DEAD_END, cell);
    }
    if (at->links && unknown_sides(at))
        log_if(d, early_loop(d, cell), RULE_EARLY_LOOP, cell);
    const board *board = &d->notes.board;
    if (!board_has(board, FEATURE_APART | FEATURE_STOPS))
        return;
    log_if(d, board_has(board, FEATURE_APART) && side_touch(d, cell), RULE_SIDE_TOUCH, cell);
    log_if(d, board_has(board, FEATURE_APART_CORNERS) && corner_touch(d, cell), RULE_CORNER_TOUCH,
           cell);
    log_if(d, board_has(board, FEATURE_STOPS) && out_of_order(d, cell), RULE_OUT_OF_ORDER, cell);
}

static void gather_around(deducer *d, int cell) {
    const int *step = d->notes.board.step;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        gather_at_cell(d, cell + step[direction]);
        gather_at_cell(d, cell + step[direction] + step[turned(direction, 1)]);
    }
}

static void gather_at_segments(deducer *d, int first) {
    const notes *n = &d->notes;
    for (int segment = 0; segment < n->board.chains[BY_NUMBER].count; segment++) {
        int i = first;
        while (i >= 0 && i < n->trail_size && !segment_is_near(d, segment, fact_cell(n->trail[i])))
            i++;
        if (i == n->trail_size)
            continue;
        log_if(d, consecutive(d, segment), RULE_CONSECUTIVE, segment);
        log_if(d, only_way(d, segment), RULE_ONLY_WAY, segment);
    }
}

static void gather_at_line(deducer *d, int line) {
    if (d->line_stamp[line] == d->stamp)
        return;
    d->line_stamp[line] = d->stamp;
    log_if(d, exhausted_line(d, line), RULE_EXHAUSTED_LINE, line);
    log_if(d, full_line(d, line), RULE_FULL_LINE, line);
}

void gather_easy_rules(deducer *d, int first) {
    const notes *n = &d->notes;
    d->stamp++;
    gather_at_segments(d, first);
    if (n->free_ends && n->ends_found == n->free_ends) /* which tells on every other cell */
        first = -1;
    for (int line = 0; first < 0 && line < n->line_count; line++)
        gather_at_line(d, line);
    for (int cell = 0; first < 0 && cell < n->board.size; cell++)
        gather_at_cell(d, cell);
    int links = n->link_count;
    for (int i = n->trail_size - 1; first >= 0 && i >= first; i--) {
        int fact = n->trail[i], cell = fact_cell(fact);
        gather_at_cell(d, cell);
        if (!fact_direction(fact)) {
            for (int axis = GW_ROW; axis <= GW_COLUMN && n->has_counts; axis++)
                gather_at_line(d, n->cells[cell].lines[axis]);
            if (board_has(&n->board, FEATURE_APART))
                gather_around(d, cell);
            continue;
        }
        gather_at_cell(d, cell + n->board.step[fact_direction(fact)]);
        if (fact_is_on(fact))
            gather_at_cell(d, n->link_undos[--links].ends[0]);
        if (fact_is_on(fact) && board_has(&n->board, FEATURE_STOPS))
            gather_at_cell(d, n->link_undos[links].ends[1]);
    }
    log_if(d, early_finish(d, n->board.start), RULE_EARLY_FINISH, n->board.start);
}
