#include "puzzle/notes.h"

#include <string.h>

_Static_assert((int)SPOT_RIGHT == (int)RIGHT && (int)SPOT_DOWN == (int)DOWN, "see fact_direction");

static bool fail(notes *n, fault fault, int subject) {
    if (!n->fault) {
        n->fault = fault;
        n->fault_subject = subject;
    }
    return false;
}

static void tally_cell(notes *n, int cell, bool on, int change) {
    *(on ? &n->cells_on : &n->cells_off) += change;
    for (int axis = GW_ROW; axis <= GW_COLUMN && n->has_counts; axis++) {
        int index = n->cells[cell].lines[axis];
        line_notes *line = &n->lines[index];
        n->short_lines -= line->on < line->clue;
        *(on ? &line->on : &line->off) += change;
        n->short_lines += line->on < line->clue;
        if (line->clue != GW_NO_CLUE && line->on > line->clue)
            fail(n, FAULT_LINE_OVER, index);
        if (line->length - line->off < line->clue)
            fail(n, FAULT_LINE_SHORT, index);
    }
}

/* Called with -1 before two cells change, and with 1 after. */
static inline void tally_ends(notes *n, const cell_notes *a, const cell_notes *b, int change) {
    if (!n->free_ends)
        return;
    n->ends_found += change * (is_found_end(a) + is_found_end(b));
    if (n->ends_found > n->free_ends)
        fail(n, FAULT_ENDS, (int)((is_found_end(a) ? a : b) - n->cells));
}

static inline void update_shapes(cell_notes *cell) {
    cell->shapes = (uint16_t)(shapes_between(cell->links, ~(unsigned)cell->walls) & cell->allowed);
}

static void toggle_step(notes *n, int fact) {
    int cell = fact_cell(fact), direction = fact_direction(fact);
    cell_notes *from = &n->cells[cell], *to = from + n->board.step[direction];
    tally_ends(n, from, to, -1);
    *(fact_is_on(fact) ? &from->links : &from->walls) ^= (uint8_t)(1U << direction);
    *(fact_is_on(fact) ? &to->links : &to->walls) ^= (uint8_t)(1U << opposite(direction));
    update_shapes(from);
    update_shapes(to);
    tally_ends(n, from, to, 1);
}

static void set_state(notes *n, int cell, int8_t state) {
    tally_ends(n, &n->cells[cell], n->cells, -1);
    cell_notes *changed = &n->cells[cell];
    changed->state = state;
    changed->allowed = changed->degree == 1 ? END_SHAPES
                                            : (state == ON ? VISITED_SHAPES : ALL_SHAPES) &
                                                  (n->free_ends ? ALL_SHAPES : ENDLESS_SHAPES);
    update_shapes(changed);
    tally_ends(n, &n->cells[cell], n->cells, 1);
}

static void wall_in(notes *n, int cell) {
    while (unknown_sides(&n->cells[cell])) {
        int fact =
            fact_of(side_spot(n, cell, first_direction(unknown_sides(&n->cells[cell]))), false);
        n->trail[n->trail_size++] = fact;
        toggle_step(n, fact);
    }
}

/* For a fact whose opposite is known. */
static bool fail_on(notes *n, int fact) {
    int cell = fact_cell(fact);
    for (int i = 0, end = cell; i < 2 && fact_direction(fact) && fact_is_on(fact);
         i++, end += n->board.step[fact_direction(fact)])
        if (direction_count(n->cells[end].links) == n->cells[end].degree)
            return fail(n, FAULT_BRANCH, end);
    return fail(n, FAULT_CELL, cell);
}

/* Records a fact that is new. False if it is not, with a fault if its opposite is known. */
static bool write_down(notes *n, int fact) {
    int state = spot_state(n, fact / 2);
    if (state != UNKNOWN)
        return (state == ON) != fact_is_on(fact) && fail_on(n, fact);
    n->trail[n->trail_size++] = fact;
    if (fact_direction(fact)) {
        toggle_step(n, fact);
    } else {
        set_state(n, fact_cell(fact), fact_is_on(fact) ? ON : OFF);
        tally_cell(n, fact_cell(fact), fact_is_on(fact), 1);
    }
    return true;
}

int sequence_broken(const piece_end *a, const piece_end *b) {
    for (int kind = 0; kind < CHAINS; kind++) {
        struct nearest x = a->nearest[kind], y = b->nearest[kind];
        int gap = kind == BY_ORDER ? 1 : x.steps + 1 + y.steps;
        if (x.number && y.number && abs(x.number - y.number) != gap)
            return kind;
    }
    return -1;
}

/* Updates the far end of a piece whose near end is joined to `other`. */
static void extend(piece_end *far, const piece_end *other, bool has_stops) {
    for (int kind = 0; kind < CHAINS && has_stops; kind++)
        if (!far->nearest[kind].number)
            far->nearest[kind] = (struct nearest){other->nearest[kind].number,
                                                  other->nearest[kind].steps + far->cells};
    far->far_end = other->far_end;
    far->cells += other->cells;
}

static void join_pieces(notes *n, int from, int to) {
    cell_notes *cells = n->cells;
    piece_end near[2] = {cells[from].piece, cells[to].piece};
    int a = near[0].far_end, b = near[1].far_end;
    link_undo *link = &n->link_undos[n->link_count++];
    *link = (link_undo){{a, b}, {cells[a].piece, cells[b].piece}};
    bool has_stops = board_has(&n->board, FEATURE_STOPS);
    extend(&cells[a].piece, &near[1], has_stops);
    extend(&cells[b].piece, &near[0], has_stops);
    for (int i = 0, cell = from; i < 2; i++, cell = to) {
        write_down(n, fact_of(cell_spot(cell), true));
        if (direction_count(cells[cell].links) == cells[cell].degree)
            wall_in(n, cell);
    }
    if (a == to && (!board_has(&n->board, FEATURE_LOOP) || too_few_cells(n, near[0].cells)))
        fail(n, FAULT_LOOP, from);
    else if (has_stops && sequence_broken(&near[0], &near[1]) >= 0)
        fail(n, FAULT_SEQUENCE, from);
    else if (board_is_pinned(&n->board) && notes_are_complete(n) &&
             too_few_cells(n, cells[n->board.start].piece.cells))
        fail(n, FAULT_EARLY_FINISH, from);
}

bool note(notes *n, int fact) {
    if (fact < 0)
        return fail(n, FAULT_QUOTA, broken_quota(fact));
    int cell = fact_cell(fact), direction = fact_direction(fact);
    if (write_down(n, fact)) {
        if (direction && fact_is_on(fact))
            join_pieces(n, cell, cell + n->board.step[direction]);
        else if (!direction && !fact_is_on(fact))
            wall_in(n, cell);
    }
    return !n->fault;
}

void notes_undo(notes *n, int size) {
    while (n->trail_size > size) {
        int fact = n->trail[--n->trail_size];
        if (!fact_direction(fact)) {
            set_state(n, fact_cell(fact), UNKNOWN);
            tally_cell(n, fact_cell(fact), fact_is_on(fact), -1);
            continue;
        }
        toggle_step(n, fact);
        if (fact_is_on(fact)) {
            const link_undo *link = &n->link_undos[--n->link_count];
            for (int i = 0; i < 2; i++)
                n->cells[link->ends[i]].piece = link->before[i];
        }
    }
    n->fault = NO_FAULT;
}

static void init_lines(notes *n, const gw_problem *problem) {
    n->least_cells = cells_of_steps(&n->board, (int)MIN(problem->min_steps, GW_MAX_CELLS));
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        int sum = 0;
        for (int line = 0; line < problem_lines(problem, axis); line++) {
            int clue = problem_clue(problem, axis, line);
            n->lines[axis * problem->rows + line] =
                (line_notes){clue, problem_lines(problem, !axis), 0, 0};
            n->short_lines += clue > 0;
            sum += MAX(clue, 0);
        }
        n->least_cells = MAX(n->least_cells, sum);
    }
}

static void note_marks(notes *n, int cell, bool covers_all) {
    unsigned required = n->board.required[cell];
    if (problem_marks(n->problem, board_cell(&n->board, cell)) & MARK_BLOCK)
        note(n, fact_of(cell_spot(cell), false));
    else if (required || (covers_all && n->cells[cell].state == UNKNOWN))
        note(n, fact_of(cell_spot(cell), true));
    for (int direction = RIGHT; direction <= DOWN; direction++)
        if (required >> direction & 1)
            note(n, fact_of(side_spot(n, cell, direction), true));
}

/* Of what compiling finds out, a player sees at once only the ends and segments that numbers give.
 */
static bool take_numbers(notes *n) {
    instance compiled;
    if (!n->problem->numbers.count)
        return true;
    if (!compile(n->job, n->problem, &compiled))
        return false;
    n->board.chains[BY_NUMBER] = compiled.board.chains[BY_NUMBER];
    if (compiled.board.start)
        board_set_start(&n->board, compiled.board.start);
    if (compiled.board.goal)
        board_set_goal(&n->board, compiled.board.goal);
    return true;
}

static bool could_end_at(const board *board, gw_cell cell, const segment *part) {
    if (part->from && part->to)
        return false;
    int slack = part->most - cell_distance(cell, board_cell(board, MAX(part->from, part->to)));
    return slack >= 0 && (slack % 2 == 0 || part->least < part->most);
}

static void note_stops(notes *n) {
    const board *board = &n->board;
    const stop_list *lists[CHAINS] = {
        [BY_ORDER] = &n->problem->waypoints, [BY_NUMBER] = &n->problem->numbers};
    for (int kind = 0; kind < CHAINS; kind++)
        for (size_t i = 0; i < lists[kind]->count; i++)
            n->cells[board_index(board, lists[kind]->items[i].cell)].piece.nearest[kind].number =
                lists[kind]->items[i].number;
    const chain *chain = &board->chains[BY_NUMBER];
    for (int cell = 0; cell < board->size && chain->count && n->free_ends; cell++)
        n->cells[cell].could_end =
            could_end_at(board, board_cell(board, cell), chain->segments) ||
            could_end_at(board, board_cell(board, cell), chain->segments + chain->count - 1);
}

bool notes_init(job *job, const gw_problem *problem, notes *n) {
    *n = (notes){.job = job,
                 .problem = problem,
                 .line_count = problem->rows + problem->cols,
                 .has_counts = problem_has_clues(problem)};
    const board *board = &n->board;
    if (!state_on_board(job, problem, &n->board) || !take_numbers(n))
        return false;
    n->free_ends = board_free_ends(board);
    n->cells = NEW_ARRAY(job, cell_notes, board->size);
    n->lines = NEW_ARRAY(job, line_notes, n->line_count);
    n->trail = NEW_ARRAY(job, int, 3 * board->size);
    n->link_undos = NEW_ARRAY(job, link_undo, board->size);
    if (job_failed(job))
        return false;
    init_lines(n, problem);
    for (int cell = 0; cell < board->size; cell++) {
        gw_cell at = board_cell(board, cell);
        n->cells[cell] = (cell_notes){.walls = ALL_SIDES & ~board->open[cell],
                                      .degree = (uint8_t)(2 - board_is_end(board, cell)),
                                      .could_end = n->free_ends > 0,
                                      .lines = {at.row, board->rows + at.col},
                                      .piece = {.far_end = cell, .cells = 1}};
        set_state(n, cell, problem_contains(problem, at) ? UNKNOWN : OFF);
    }
    note_stops(n);
    bool covers_all = problem->all_cells || n->least_cells == problem_free_cells(problem);
    for (int cell = 0; cell < board->size; cell++)
        note_marks(n, cell, covers_all);
    return true;
}

mark mark_of_fact(const notes *n, int fact) {
    gw_cell cell = board_cell(&n->board, fact_cell(fact));
    if (fact_direction(fact))
        return step_mark(fact_is_on(fact) ? GW_LINK : GW_WALL, cell, fact_direction(fact));
    return (mark){cell, fact_is_on(fact) ? MARK_VISIT : MARK_BLOCK};
}

int8_t *spots_of_route(job *job, const notes *n, const route *route) {
    size_t count = (size_t)cell_spot(n->board.size);
    int8_t *spots = NEW_ARRAY(job, int8_t, count);
    if (!spots)
        return NULL;
    memset(spots, OFF, count);
    spots[cell_spot(board_index(&n->board, route->first))] = ON;
    for (walk w = walk_along(&n->board, route); walk_on(&w);)
        spots[side_spot(n, w.from, w.direction)] = spots[cell_spot(w.cell)] = ON;
    return spots;
}
