/* Live checking: notes a player's marks one by one, and tells of each that cannot be noted. */
#include <string.h>

#include "puzzle/phrase.h"

typedef struct inspector {
    job *job;
    const gw_problem *marked;
    gw_problem *puzzle; /* without the player's marks */
    deducer deducer;
    uint8_t *sides; /* by cell: all links */
    int links;
    uint16_t *faults_told; /* by subject, a bit for each kind */
    bool is_broken;
    gw_hint_fn *receive;
    void *user;
    bool is_wanted;
} inspector;

static void tell(inspector *t, draft *hint) {
    t->is_wanted = t->is_wanted && !job_failed(t->job) && t->receive(t->user, draft_finish(hint));
}

static void tell_fault(inspector *t) {
    const notes *n = &t->deducer.notes;
    if (t->faults_told[n->fault_subject] >> n->fault & 1)
        return;
    t->faults_told[n->fault_subject] |= (uint16_t)(1U << n->fault);
    t->is_broken = true;
    draft hint;
    draft_begin(t->job, n->fault == FAULT_LINE_OVER ? "count-over" : "broken", t->marked, &hint);
    buffer_say(&hint.explanation, "As drawn, ");
    phrase_fault(&hint, n);
    tell(t, &hint);
}

static void try_noting(inspector *t, int fact) {
    notes *n = &t->deducer.notes;
    int before = n->trail_size;
    if (note(n, fact))
        return;
    tell_fault(t);
    notes_undo(n, before);
}

/* Cells go first, so that a loop which closes knows of all that it leaves out. */
static void note_marks(inspector *t) {
    const notes *n = &t->deducer.notes;
    const board *board = &n->board;
    for (int cell = 0; cell < board->size; cell++) {
        unsigned marks = problem_marks(t->marked, board_cell(board, cell));
        if (t->sides[cell] || (marks & MARK_VISIT))
            try_noting(t, fact_of(cell_spot(cell), true));
        if (marks & MARK_BLOCK)
            try_noting(t, fact_of(cell_spot(cell), false));
    }
    for (int cell = 0; cell < board->size; cell++) {
        for (int direction = RIGHT; direction <= DOWN; direction++) {
            if (t->sides[cell] >> direction & 1)
                try_noting(t, fact_of(side_spot(n, cell, direction), true));
            if (problem_has_mark(t->marked, step_mark(GW_WALL, board_cell(board, cell), direction)))
                try_noting(t, fact_of(side_spot(n, cell, direction), false));
        }
    }
}

/* A rule is broken if what it finds is known to be false. */
static void try_rule(inspector *t, technique rule, int subject, fault fault) {
    deducer *d = &t->deducer;
    notes *n = &d->notes;
    try_easy_rule(d, (deduction){rule, subject});
    for (int i = 0; i < d->found.count; i++) {
        int fact = d->found.items[i];
        if (fact < 0 || spot_state(n, fact / 2) == (fact_is_on(fact) ? OFF : ON)) {
            n->fault = fault;
            n->fault_subject = subject;
            tell_fault(t);
        }
    }
    n->fault = NO_FAULT;
    d->found.count = 0;
}

static void try_rules(inspector *t) {
    const board *board = &t->deducer.notes.board;
    for (int quota = 0; quota < board->quota_count; quota++)
        try_rule(t, RULE_AMONG, quota, FAULT_QUOTA);
    for (int cell = 0; cell < board->size; cell++) {
        if (board_has(board, FEATURE_APART))
            try_rule(t, RULE_SIDE_TOUCH, cell, FAULT_TOUCH);
        if (board_has(board, FEATURE_APART_CORNERS))
            try_rule(t, RULE_CORNER_TOUCH, cell, FAULT_TOUCH);
    }
    for (int cell = 0; cell < board->size && !t->is_broken; cell++)
        try_rule(t, RULE_DEAD_END, cell, FAULT_CELL);
}

static void tell_met_counts(inspector *t) {
    const notes *n = &t->deducer.notes;
    for (int line = 0; line < n->line_count; line++) {
        if (n->lines[line].on != n->lines[line].clue || t->faults_told[line] >> FAULT_LINE_OVER & 1)
            continue;
        draft hint;
        draft_begin(t->job, "count-met", t->marked, &hint);
        point_at_line(&hint, n, line);
        tell(t, &hint);
    }
}

static unsigned noted_links(void *n, int cell) {
    return ((notes *)n)->cells[cell].links;
}

static void number_route(inspector *t, const board *board, const route *route, int first) {
    walk w = walk_along(board, route);
    do
        add_stop(t->job, &t->puzzle->numbers, (stop){board_cell(board, w.cell), first + w.steps});
    while (walk_on(&w));
}

static void tell_numbered(inspector *t) {
    draft hint;
    draft_begin(t->job, "numbered", t->puzzle, &hint);
    tell(t, &hint);
}

/* A piece's numbers follow from two given ones, or from a 1 at its end. */
static void number_piece(inspector *t, int end, route *piece) {
    notes *n = &t->deducer.notes;
    piece_end near = n->cells[end].piece;
    struct nearest first = near.nearest[BY_NUMBER],
                   last = n->cells[near.far_end].piece.nearest[BY_NUMBER];
    bool counts_up = first.number < last.number || (first.number == 1 && first.steps == 0);
    if (!first.number || !counts_up || first.number <= first.steps)
        return;
    route_trace(piece, &n->board, end, noted_links, n);
    number_route(t, &n->board, piece, first.number - first.steps);
}

static void tell_numbers(inspector *t, route *piece) {
    const notes *n = &t->deducer.notes;
    size_t given = t->puzzle->numbers.count;
    for (int cell = 0; cell < n->board.size && given; cell++)
        if (direction_count(n->cells[cell].links) == 1)
            number_piece(t, cell, piece);
    if (t->puzzle->numbers.count > given)
        tell_numbered(t);
}

static void number_solution(inspector *t, const route *solution) {
    const board *board = &t->deducer.notes.board;
    if (!t->puzzle->numbers.count)
        return;
    number_route(t, board, solution, 1);
    tell_numbered(t);
}

static unsigned drawn_links(void *sides, int cell) {
    return direction_count(((uint8_t *)sides)[cell]) > 2 ? 0 : ((uint8_t *)sides)[cell];
}

/* If the links are one line from this cell on, and that is as long as it can get, `verdict` gets
 * what is wrong with it. Returns whether it is a solution. */
static bool solves_from(inspector *t, int first, route *line, draft *verdict) {
    const gw_problem *puzzle = t->puzzle;
    route_trace(line, &t->deducer.notes.board, first, drawn_links, t->sides);
    gw_path *path = line->steps == t->links
                        ? path_new(t->job, line->first, line->moves, (size_t)line->steps)
                        : NULL;
    findings seen = {0};
    bool is_right = path && verify_cells(t->job, puzzle, path->cells, path->steps + 1, &seen);
    if (path && t->job->status == GW_WRONG) {
        char fault[MESSAGE_SIZE];
        memcpy(fault, t->job->context->message, sizeof fault);
        job_recover(t->job);
        gw_cell last = path->cells[path->steps];
        if (!verdict->explanation.length &&
            (same_cell(line->first, last) ||
             (is_start(puzzle, line->first) && is_goal(puzzle, last)) ||
             (puzzle->ends != GW_LOOP && t->links + 1 == problem_free_cells(puzzle)))) {
            buffer_say(&verdict->explanation, "As drawn, ");
            buffer_put(&verdict->explanation, fault);
            buffer_say(&verdict->explanation, ".");
            draft_add_findings(verdict, puzzle, seen);
        }
    }
    gw_path_free(path);
    return is_right;
}

static bool is_solved(inspector *t, route *line, draft *verdict) {
    bool is_loop = t->puzzle->ends == GW_LOOP;
    for (int cell = 0, tries = is_loop ? 1 : 2; cell < t->deducer.notes.board.size && tries > 0;
         cell++) {
        if (direction_count(t->sides[cell]) != (is_loop ? 2 : 1))
            continue;
        if (solves_from(t, cell, line, verdict))
            return true;
        tries--;
    }
    return false;
}

static void inspect(inspector *t) {
    const board *board = &t->deducer.notes.board;
    route line;
    t->sides = NEW_ARRAY(t->job, uint8_t, board->size);
    t->faults_told = NEW_ARRAY(t->job, uint16_t, MAX(board->size, board->quota_count));
    if (!route_init(t->job, board, &line))
        return;
    for (int cell = 0; cell < board->size; cell++) {
        t->sides[cell] = (uint8_t)problem_sides(t->marked, GW_LINK, board_cell(board, cell));
        t->links += direction_count(t->sides[cell] & (1U << RIGHT | 1U << DOWN));
    }
    draft verdict;
    draft_begin(t->job, "broken", t->marked, &verdict);
    if (is_solved(t, &line, &verdict)) {
        draft_begin(t->job, "solved", t->marked, &verdict);
        tell(t, &verdict);
        number_solution(t, &line);
        return;
    }
    note_marks(t);
    try_rules(t);
    if (!t->is_broken && verdict.explanation.length)
        tell(t, &verdict);
    tell_met_counts(t);
    tell_numbers(t, &line);
}

gw_status gw_inspect(gw_context *context, const gw_problem *problem, gw_hint_fn *receive,
                     void *user) {
    job job = job_begin(context);
    if (problem_is_vast(problem))
        job_fail(&job, GW_BAD_ARGUMENT, "for hints, %s", size_limit_text(&job, false));
    inspector t = {&job,         problem,          problem_copy(&job, problem), .receive = receive,
                   .user = user, .is_wanted = true};
    mark mark;
    for (size_t cursor = 0; t.puzzle && problem_next_mark(problem, &cursor, &mark);)
        problem_remove_mark(t.puzzle, (struct mark){mark.cell, mark.bits >> PLAYER_SHIFT});
    if (t.puzzle && problem->rows > 0 && !problem_is_single_cell(problem) &&
        deducer_init(&job, t.puzzle, NULL, &t.deducer) && !t.deducer.notes.fault)
        inspect(&t);
    gw_problem_free(t.puzzle);
    return job_end(&job);
}
