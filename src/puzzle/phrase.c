#include "puzzle/phrase.h"

#include <stdio.h>

typedef struct name {
    char text[32];
} name;

const char *rule_name(technique rule) {
    static const char *const NAMES[] = {
        [RULE_EXHAUSTED_LINE] = "exhausted-line",
        [RULE_FULL_LINE] = "full-line",
        [RULE_CONTINUATION] = "continuation",
        [RULE_DEAD_END] = "dead-end",
        [RULE_EARLY_LOOP] = "early-loop",
        [RULE_EARLY_FINISH] = "early-finish",
        [RULE_LAST_CELL] = "last-cell",
        [RULE_PARITY] = "parity",
        [RULE_TRIAL] = "trial",
        [RULE_SEARCH] = "search",
    };
    return NAMES[rule];
}

static name cell_name(const notes *n, int cell) {
    name name;
    gw_cell at = board_cell(&n->board, cell);
    snprintf(name.text, sizeof name.text, "(%d,%d)", at.row, at.col);
    return name;
}

static name line_name(const notes *n, int line) {
    name name;
    bool is_row = line < n->board.rows;
    snprintf(name.text, sizeof name.text, "%s %d", is_row ? "row" : "column",
             is_row ? line : line - n->board.rows);
    return name;
}

void phrase_fact(buffer *out, const notes *n, int fact) {
    int cell = fact_cell(fact), direction = fact_direction(fact);
    if (direction)
        buffer_printf(out, "the path %s between %s and %s",
                      fact_is_on(fact) ? "steps" : "does not step", cell_name(n, cell).text,
                      cell_name(n, cell + n->board.step[direction]).text);
    else
        buffer_printf(out, "%s is %s", cell_name(n, cell).text,
                      fact_is_on(fact) ? "on the path" : "empty");
}

static void phrase_continuation(buffer *out, const notes *n, int index) {
    static const char *const WAYS[] = {"up", "right", "down", "left"};
    const cell_notes *cell = &n->cells[index];
    unsigned sides = unknown_sides(cell);
    if (direction_count(sides) == 1)
        buffer_printf(out, "The path at %s has one way left to go: %s.", cell_name(n, index).text,
                      WAYS[first_direction(sides)]);
    else
        buffer_printf(out, "Cell %s is on the path and has just two open sides: %s and %s.",
                      cell_name(n, index).text, WAYS[first_direction(sides)],
                      WAYS[first_direction(sides & (sides - 1))]);
}

static void point_at(draft *hint, const notes *n, int cell) {
    draft_add_cell(hint, board_cell(&n->board, cell));
}

static void point_at_line(draft *hint, const notes *n, int line) {
    int axis = line < n->board.rows ? GW_ROW : GW_COLUMN;
    for (int offset = 0; offset < n->lines[line].length; offset++)
        point_at(hint, n, cell_in_line(&n->board, axis, line - axis * n->board.rows, offset));
}

static void point_at_fact(draft *hint, const notes *n, int fact) {
    point_at(hint, n, fact_cell(fact));
    if (fact_direction(fact))
        point_at(hint, n, fact_cell(fact) + n->board.step[fact_direction(fact)]);
}

static void point_at_subject(draft *hint, const notes *n, deduction deduction) {
    int subject = deduction.subject;
    if (deduction.rule == RULE_EXHAUSTED_LINE || deduction.rule == RULE_FULL_LINE ||
        deduction.rule == RULE_LAST_CELL) {
        point_at_line(hint, n, subject);
    } else if (deduction.rule == RULE_EARLY_FINISH) {
        point_at(hint, n, n->cells[n->board.start].piece.far_end);
        point_at(hint, n, n->cells[n->board.goal].piece.far_end);
    } else if (deduction.rule < EASY_RULES) {
        point_at(hint, n, subject);
        if (deduction.rule == RULE_EARLY_LOOP)
            point_at(hint, n, n->cells[subject].piece.far_end);
    } else if (deduction.rule != RULE_PARITY) {
        point_at_fact(hint, n, subject);
    }
}

static void phrase_easy(buffer *out, const notes *n, deduction deduction) {
    int subject = deduction.subject;
    switch (deduction.rule) {
    case RULE_EXHAUSTED_LINE:
        buffer_printf(out, "The count of %d in %s is used up, so its other cells are empty.",
                      n->lines[subject].clue, line_name(n, subject).text);
        break;
    case RULE_FULL_LINE:
        buffer_printf(out, "The count of %d in %s takes every cell that is still open there.",
                      n->lines[subject].clue, line_name(n, subject).text);
        break;
    case RULE_CONTINUATION:
        phrase_continuation(out, n, subject);
        break;
    case RULE_DEAD_END:
        buffer_printf(out, "Cell %s is a dead end: the path could not both enter and leave it.",
                      cell_name(n, subject).text);
        break;
    case RULE_EARLY_LOOP:
        buffer_printf(out, "A step between %s and %s would close a loop.",
                      cell_name(n, subject).text,
                      cell_name(n, n->cells[subject].piece.far_end).text);
        break;
    default:
        buffer_printf(out, "A step between %s and %s would finish the path with cells left over.",
                      cell_name(n, n->cells[n->board.start].piece.far_end).text,
                      cell_name(n, n->cells[n->board.goal].piece.far_end).text);
    }
}

static void phrase_parity(draft *hint, deducer *d, int fact) {
    buffer *out = &hint->explanation;
    const notes *n = &d->notes;
    find_parity_region(d, fact);
    const bfs *region = &d->region;
    int loose_ends = 0;
    for (int i = 0; i < region->count; i++) {
        const cell_notes *cell = &n->cells[region->reached[i]];
        point_at(hint, n, region->reached[i]);
        loose_ends += (cell->degree - direction_count(cell->links)) % 2;
    }
    buffer_printf(out,
                  "The open area of %d cell%s at %s has one way out and %d loose end%s of path. "
                  "Loose ends pair up, so ",
                  region->count, plural(region->count), cell_name(n, region->reached[0]).text,
                  loose_ends, plural(loose_ends));
    phrase_fact(out, n, fact);
    buffer_put(out, ".");
}

static void phrase_fault(draft *hint, const notes *n) {
    buffer *out = &hint->explanation;
    int subject = n->fault_subject;
    (n->fault == FAULT_LINE_OVER || n->fault == FAULT_LINE_SHORT ? point_at_line
                                                                 : point_at)(hint, n, subject);
    buffer_put(out, "But then ");
    if (n->fault == FAULT_LINE_OVER || n->fault == FAULT_LINE_SHORT)
        buffer_printf(out, "%s has %s than its count of %d", line_name(n, subject).text,
                      n->fault == FAULT_LINE_OVER ? "more cells" : "less room",
                      n->lines[subject].clue);
    else if (n->fault == FAULT_CELL)
        buffer_printf(out, "the path cannot get through at %s", cell_name(n, subject).text);
    else
        buffer_printf(out, "the path %s at %s",
                      n->fault == FAULT_LOOP ? "closes a loop" : "finishes with cells left over",
                      cell_name(n, subject).text);
    buffer_put(out, ".");
}

static void begin_step(const draft *hint, const char *rule, draft *step) {
    draft_begin(hint->chain.job, rule, hint->hint.board, step);
}

static void tell_step(draft *hint, const deducer *d, deduction deduction) {
    draft step;
    begin_step(hint, rule_name(deduction.rule), &step);
    phrase_easy(&step.explanation, &d->notes, deduction);
    point_at_subject(&step, &d->notes, deduction);
    for (int i = 0; i < d->found.count; i++)
        draft_add_mark(&step, mark_of_fact(&d->notes, d->found.items[i]));
    draft_add_step(hint, &step);
}

/* Supposes a fact and makes the logged deductions, but for those struck out with a rule of -1.
 * Returns whether that ends in a fault. With `hint`, it tells the story. */
static bool replay(deducer *d, int fact, const ints *log, draft *hint) {
    notes *n = &d->notes;
    int before = n->trail_size;
    note(n, fact);
    for (int i = 0; i + 1 < log->count && !n->fault; i += 2) {
        deduction step = {(technique)log->items[i], log->items[i + 1]};
        if (log->items[i] < 0 || !try_easy_rule(d, step))
            continue;
        if (hint)
            tell_step(hint, d, step);
        note_found(d);
    }
    bool faulty = n->fault;
    if (hint && faulty) {
        draft last;
        begin_step(hint, "contradiction", &last);
        phrase_fault(&last, n);
        draft_add_step(hint, &last);
    }
    notes_undo(n, before);
    return faulty;
}

/* Logs the deductions that follow from a fact, one at a time, up to the fault. */
static void log_trial(deducer *d, int fact, ints *log) {
    notes *n = &d->notes;
    int before = n->trail_size;
    note(n, fact);
    for (int first = before, done = 0; !n->fault && first < n->trail_size;) {
        d->log = log;
        gather_easy_rules(d, first);
        d->log = NULL;
        d->found.count = 0;
        first = n->trail_size;
        for (; done + 1 < log->count && !n->fault; done += 2)
            if (try_easy_rule(d, (deduction){(technique)log->items[done], log->items[done + 1]}))
                note_found(d);
    }
    notes_undo(n, before);
}

/* Tells only the deductions that the contradiction needs. */
static void phrase_trial(draft *hint, deducer *d, int fact) {
    ints log = {0};
    d->found.count = 0;
    log_trial(d, fact, &log);
    for (int i = log.count - 2; i >= 0; i -= 2) {
        int rule = log.items[i];
        log.items[i] = -1;
        if (!replay(d, fact, &log, NULL))
            log.items[i] = rule;
    }
    draft first;
    begin_step(hint, "supposition", &first);
    buffer_put(&first.explanation, "Suppose that ");
    phrase_fact(&first.explanation, &d->notes, fact);
    buffer_put(&first.explanation, ".");
    point_at_fact(&first, &d->notes, fact);
    draft_add_mark(&first, mark_of_fact(&d->notes, fact));
    draft_add_step(hint, &first);
    replay(d, fact, &log, hint);
    buffer_put(&hint->explanation, "So ");
    phrase_fact(&hint->explanation, &d->notes, fact ^ 1);
    buffer_put(&hint->explanation, ".");
    job_release(d->notes.job, log.items);
    ints_push(d->notes.job, &d->found, fact ^ 1);
}

void phrase_deduction(draft *hint, deducer *d, deduction deduction) {
    buffer *out = &hint->explanation;
    point_at_subject(hint, &d->notes, deduction);
    if (deduction.rule < EASY_RULES) {
        phrase_easy(out, &d->notes, deduction);
    } else if (deduction.rule == RULE_LAST_CELL) {
        buffer_printf(
            out,
            "Only one more cell fits in %s, so the path cannot step between two new ones there.",
            line_name(&d->notes, deduction.subject).text);
    } else if (deduction.rule == RULE_PARITY) {
        phrase_parity(hint, d, deduction.subject);
    } else if (deduction.rule == RULE_TRIAL) {
        phrase_trial(hint, d, deduction.subject);
    } else {
        buffer_put(out, "No short argument helps here. A complete search shows that ");
        phrase_fact(out, &d->notes, deduction.subject);
        buffer_put(out, ".");
    }
}
