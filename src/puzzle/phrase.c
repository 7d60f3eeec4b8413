#include "puzzle/phrase.h"

#include "model/facts.h"
#include "puzzle/trial.h"

const char *rule_name(technique rule) {
    static const char *const NAMES[] = {
        [RULE_EXHAUSTED_LINE] = "exhausted-line",
        [RULE_FULL_LINE] = "full-line",
        [RULE_AMONG] = "among",
        [RULE_CONTINUATION] = "continuation",
        [RULE_DEAD_END] = "dead-end",
        [RULE_EARLY_LOOP] = "early-loop",
        [RULE_EARLY_FINISH] = "early-finish",
        [RULE_SIDE_TOUCH] = "side-touch",
        [RULE_CORNER_TOUCH] = "corner-touch",
        [RULE_CONSECUTIVE] = "consecutive",
        [RULE_OUT_OF_ORDER] = "out-of-order",
        [RULE_ONLY_WAY] = "only-way",
        [RULE_LAST_CELL] = "last-cell",
        [RULE_OUT_OF_REACH] = "out-of-reach",
        [RULE_ONLY_NUMBER] = "only-number",
        [RULE_TIED_SIDES] = "tied-sides",
        [RULE_PARITY] = "parity",
        [RULE_TRIAL] = "trial",
        [RULE_SEARCH] = "search",
    };
    return NAMES[rule];
}

static name name_cell(const notes *n, int cell) {
    return cell_name(board_cell(&n->board, cell));
}

static name name_line(const notes *n, int line) {
    int axis = line < n->board.rows ? GW_ROW : GW_COLUMN;
    return line_name(n->job, axis, line - axis * n->board.rows);
}

void phrase_fact(buffer *out, const notes *n, int fact) {
    int cell = fact_cell(fact), direction = fact_direction(fact);
    if (is_on_corners(n->problem) && direction)
        buffer_say(out,
                   fact_is_on(fact) ? N_("a line joins %s and %s") : N_("no line joins %s and %s"),
                   name_cell(n, cell).text, name_cell(n, cell + n->board.step[direction]).text);
    else if (shades_missed_cells(n->problem) && !direction && !fact_is_on(fact))
        buffer_say(out, "%s is shaded", name_cell(n, cell).text);
    else if (direction)
        buffer_say(out,
                   fact_is_on(fact) ? N_("the path steps between %s and %s")
                                    : N_("the path does not step between %s and %s"),
                   name_cell(n, cell).text, name_cell(n, cell + n->board.step[direction]).text);
    else
        buffer_say(out, fact_is_on(fact) ? N_("%s is on the path") : N_("%s is empty"),
                   name_cell(n, cell).text);
}

static void phrase_continuation(buffer *out, const notes *n, int index) {
    static const char *const WAYS[] = {N_("up"), N_("right"), N_("down"), N_("left")};
    const cell_notes *cell = &n->cells[index];
    unsigned sides = unknown_sides(cell);
    if (direction_count(sides) == 1)
        buffer_say(out, "The path at %s has one way left to go: %s.", name_cell(n, index).text,
                   tr(out->job, WAYS[first_direction(sides)]));
    else
        buffer_say(out,
                   is_on_corners(n->problem)
                       ? N_("The loop meets dot %s, which has just two ways left: %s and %s.")
                       : N_("Cell %s is on the path and has just two open sides: %s and %s."),
                   name_cell(n, index).text, tr(out->job, WAYS[first_direction(sides)]),
                   tr(out->job, WAYS[first_direction(sides & (sides - 1))]));
}

static void point_at(draft *hint, const notes *n, int cell) {
    draft_add_cell(hint, board_cell(&n->board, cell));
}

void point_at_line(draft *hint, const notes *n, int line) {
    int axis = line < n->board.rows ? GW_ROW : GW_COLUMN;
    for (int offset = 0; offset < n->lines[line].length; offset++)
        point_at(hint, n, cell_in_line(&n->board, axis, line - axis * n->board.rows, offset));
}

static bool is_turns_quota(const notes *n, int quota) {
    return (size_t)quota == n->problem->amongs.count;
}

static name name_quota(const notes *n, int quota) {
    name name;
    snprintf(name.text, sizeof name.text, "%s", tr(n->job, "the rule on turns"));
    return is_turns_quota(n, quota) ? name : among_name(n->job, n->problem, (size_t)quota);
}

static void point_at_quota(draft *hint, const notes *n, int quota) {
    if (!is_turns_quota(n, quota))
        draft_add_among(hint, n->problem, &n->problem->amongs.items[quota]);
    for (int cell = 0; cell < n->board.size && is_turns_quota(n, quota); cell++)
        if (n->cells[cell].state == ON)
            point_at(hint, n, cell);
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
    } else if (deduction.rule == RULE_AMONG || deduction.rule == RULE_TIED_SIDES) {
        point_at_quota(hint, n, subject);
    } else if (deduction.rule == RULE_EARLY_FINISH) {
        point_at(hint, n, n->cells[n->board.start].piece.far_end);
        point_at(hint, n, n->cells[n->board.goal].piece.far_end);
    } else if (deduction.rule == RULE_CONSECUTIVE || deduction.rule == RULE_ONLY_WAY) {
        segment part = n->board.chains[BY_NUMBER].segments[subject];
        point_at(hint, n, part.from ? part.from : part.to);
        if (part.from && part.to)
            point_at(hint, n, part.to);
    } else if (deduction.rule < RULE_PARITY) {
        point_at(hint, n, subject);
        if (deduction.rule == RULE_EARLY_LOOP)
            point_at(hint, n, n->cells[subject].piece.far_end);
    } else if (deduction.rule != RULE_PARITY) {
        point_at_fact(hint, n, subject);
    }
}

/* What was found, as the end of a sentence. */
/* Of a long list, the marks tell the rest. */
static void phrase_found(buffer *out, const deducer *d) {
    enum { MOST_TOLD = 3 };
    if (d->found.count > MOST_TOLD) {
        buffer_say(out, ", so ");
        phrase_fact(out, &d->notes, d->found.items[0]);
        buffer_say(out, ", and %d more marks follow likewise.", d->found.count - 1);
        return;
    }
    for (int i = 0; i < d->found.count; i++) {
        buffer_say(out, i ? N_(", and ") : N_(", so "));
        phrase_fact(out, &d->notes, d->found.items[i]);
    }
    buffer_say(out, ".");
}

static void phrase_ways(buffer *out, const deducer *d, int index) {
    int first = first_number(d, index), fact = d->found.items[0];
    int last = first + d->notes.board.chains[BY_NUMBER].segments[index].most;
    if (!fact_is_on(fact)) {
        buffer_say(out, "No way of the right length leads from number %d to %d.", first, last);
        return;
    }
    if (last == first + 1)
        buffer_say(out, "Number %d must lie next to %d", last, first);
    else
        buffer_say(out, "The way from number %d to %d has exactly %d steps", first, last,
                   last - first);
    phrase_found(out, d);
}

static void phrase_order(buffer *out, const deducer *d, int cell) {
    const notes *n = &d->notes;
    for (int i = 0; i < d->found.count; i++) {
        int fact = d->found.items[i], next = fact_cell(fact);
        next += next == cell ? n->board.step[fact_direction(fact)] : 0;
        const piece_end *a = &n->cells[cell].piece, *b = &n->cells[next].piece;
        int kind = MAX(sequence_broken(a, b), 0),
            steps = a->nearest[kind].steps + 1 + b->nearest[kind].steps;
        buffer_say(out, "%sA step between %s and %s would lead from %d to %d", i ? " " : "",
                   name_cell(n, cell).text, name_cell(n, next).text, a->nearest[kind].number,
                   b->nearest[kind].number);
        if (kind == BY_ORDER)
            buffer_say(out, " with no waypoint between.");
        else
            buffer_say(out, " in %d step%s.", steps, plural(steps));
    }
}

static void phrase_early_loop(buffer *out, const deducer *d, int cell) {
    const notes *n = &d->notes;
    piece_end piece = n->cells[cell].piece;
    name from = name_cell(n, cell), to = name_cell(n, piece.far_end);
    if (!board_has(&n->board, FEATURE_LOOP))
        buffer_say(out, "A step between %s and %s would close a loop.", from.text, to.text);
    else if (too_few_cells(n, piece.cells))
        buffer_say(out, "A step between %s and %s would close the loop with cells left over.",
                   from.text, to.text);
    else
        buffer_say(out, "A step between %s and %s would close the loop, and break %s.", from.text,
                   to.text, name_quota(n, quota_broken_by_closing(d, cell, piece.far_end)).text);
}

static void phrase_quota(buffer *out, const deducer *d, int quota) {
    static const sense OF_ANY = {N_("To keep %s, every fact that is still open must hold"),
                                 N_("To keep %s, no more of its facts may hold"), NULL};
    const notes *n = &d->notes;
    const sense *sense = is_turns_quota(n, quota) ? NULL : n->problem->amongs.items[quota].sense;
    sense = sense ? sense : &OF_ANY;
    const char *sentence =
        tr(out->job, needs_all_members(d, quota) || !sense->allows_no_more ? sense->needs_all
                                                                           : sense->allows_no_more);
    const char *gap = strstr(sentence, "%s");
    buffer_append(out, sentence, gap ? (size_t)(gap - sentence) : strlen(sentence));
    if (gap)
        buffer_printf(out, "%s%s", name_quota(n, quota).text, gap + 2);
    phrase_found(out, d);
}

static void phrase_easy(buffer *out, const deducer *d, deduction deduction) {
    const notes *n = &d->notes;
    int subject = deduction.subject;
    switch (deduction.rule) {
    case RULE_EXHAUSTED_LINE:
        buffer_say(out, "The count of %d in %s is used up, so its other cells are empty.",
                   n->lines[subject].clue, name_line(n, subject).text);
        break;
    case RULE_FULL_LINE:
        buffer_say(out, "The count of %d in %s takes every cell that is still open there.",
                   n->lines[subject].clue, name_line(n, subject).text);
        break;
    case RULE_AMONG:
        phrase_quota(out, d, subject);
        break;
    case RULE_CONTINUATION:
        phrase_continuation(out, n, subject);
        break;
    case RULE_DEAD_END:
        buffer_say(out,
                   is_on_corners(n->problem)
                       ? N_("Dot %s is a dead end: a line to it could not go on.")
                   : shades_missed_cells(n->problem)
                       ? N_("The loop could not both enter and leave %s, so it is shaded.")
                       : N_("Cell %s is a dead end: the path could not both enter and leave it."),
                   name_cell(n, subject).text);
        break;
    case RULE_EARLY_LOOP:
        phrase_early_loop(out, d, subject);
        break;
    case RULE_SIDE_TOUCH:
    case RULE_CORNER_TOUCH:
        buffer_say(out,
                   deduction.rule == RULE_SIDE_TOUCH
                       ? N_("The path may not touch itself at a side of %s")
                       : N_("The path may not touch itself at a corner of %s"),
                   name_cell(n, subject).text);
        phrase_found(out, d);
        break;
    case RULE_CONSECUTIVE:
    case RULE_ONLY_WAY:
        phrase_ways(out, d, subject);
        break;
    case RULE_OUT_OF_ORDER:
        phrase_order(out, d, subject);
        break;
    default:
        buffer_say(out, "A step between %s and %s would finish the path with cells left over.",
                   name_cell(n, n->cells[n->board.start].piece.far_end).text,
                   name_cell(n, n->cells[n->board.goal].piece.far_end).text);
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
    buffer_say(out,
               "The open area of %d cell%s at %s has one way out and %d loose end%s of path. "
               "Loose ends pair up, so ",
               region->count, plural(region->count), name_cell(n, region->reached[0]).text,
               loose_ends, plural(loose_ends));
    phrase_fact(out, n, fact);
    buffer_say(out, ".");
}

/* Where the path runs between squares, players think of those. */
static void phrase_inside(draft *hint, deducer *d, int fact) {
    const notes *n = &d->notes;
    int inside = is_face_inside(d, fact_cell(fact));
    point_at_fact(hint, n, fact);
    buffer_say(
        &hint->explanation,
        fact_is_on(fact)
            ? N_("Each line leads from the inside of the loop to its outside. By the lines and "
                 "crosses so far, one square beside this side is inside and the other outside")
        : inside > 0  ? N_("By the lines and crosses so far, both squares beside this side are "
                            "inside the loop")
        : inside == 0 ? N_("By the lines and crosses so far, both squares beside this side are "
                           "outside the loop")
                      : N_("By the lines and crosses so far, the squares beside this side are both "
                           "inside the loop or both outside"));
    phrase_found(&hint->explanation, d);
}

void phrase_fault(draft *hint, const notes *n) {
    static const char *const DEEDS[] = {[FAULT_CELL] = N_("cannot get through"),
                                        [FAULT_LOOP] = N_("closes a loop"),
                                        [FAULT_EARLY_FINISH] = N_("finishes with cells left over"),
                                        [FAULT_SEQUENCE] = N_("takes the numbers out of turn"),
                                        [FAULT_ENDS] = N_("has a third end"),
                                        [FAULT_BRANCH] = N_("branches"),
                                        [FAULT_TOUCH] = N_("touches itself")};
    buffer *out = &hint->explanation;
    int subject = n->fault_subject;
    if (n->fault == FAULT_LINE_OVER || n->fault == FAULT_LINE_SHORT) {
        point_at_line(hint, n, subject);
        buffer_say(out,
                   n->fault == FAULT_LINE_OVER ? N_("%s has more cells than its count of %d")
                                               : N_("%s has less room than its count of %d"),
                   name_line(n, subject).text, n->lines[subject].clue);
    } else if (n->fault == FAULT_QUOTA) {
        point_at_quota(hint, n, subject);
        buffer_say(out, "the path breaks %s", name_quota(n, subject).text);
    } else {
        point_at(hint, n, subject);
        buffer_say(out, "the path %s at %s", tr(out->job, DEEDS[n->fault]),
                   name_cell(n, subject).text);
    }
    buffer_say(out, ".");
}

static void begin_step(const draft *hint, const char *rule, draft *step) {
    draft_begin(hint->chain.job, rule, hint->hint.board, step);
}

static void tell_step(draft *hint, const deducer *d, deduction deduction) {
    draft step;
    begin_step(hint, rule_name(deduction.rule), &step);
    phrase_easy(&step.explanation, d, deduction);
    point_at_subject(&step, &d->notes, deduction);
    for (int i = 0; i < d->found.count; i++)
        draft_add_mark(&step, mark_of_fact(&d->notes, d->found.items[i]));
    draft_add_step(hint, &step);
}

static void phrase_trial(draft *hint, deducer *d, int fact) {
    notes *n = &d->notes;
    ints chain = {0};
    find_chain(d, fact, &chain);
    draft step;
    begin_step(hint, "supposition", &step);
    buffer_say(&step.explanation, "Suppose that ");
    phrase_fact(&step.explanation, n, fact);
    buffer_say(&step.explanation, ".");
    point_at_fact(&step, n, fact);
    draft_add_mark(&step, mark_of_fact(n, fact));
    draft_add_step(hint, &step);
    int before = n->trail_size;
    note(n, fact);
    for (int i = 0; i + 1 < chain.count && !n->fault; i += 2) {
        deduction next = {(technique)chain.items[i], chain.items[i + 1]};
        if (try_easy_rule(d, next) && d->found.items[0] >= 0) /* a broken quota is told last */
            tell_step(hint, d, next);
        note_found(d);
    }
    begin_step(hint, "contradiction", &step);
    buffer_say(&step.explanation, "But then ");
    phrase_fault(&step, n);
    draft_add_step(hint, &step);
    notes_undo(n, before);
    buffer_say(&hint->explanation, "So ");
    phrase_fact(&hint->explanation, n, fact ^ 1);
    buffer_say(&hint->explanation, ".");
    job_release(n->job, chain.items);
    ints_push(n->job, &d->found, fact ^ 1);
}

void phrase_deduction(draft *hint, deducer *d, deduction deduction) {
    buffer *out = &hint->explanation;
    point_at_subject(hint, &d->notes, deduction);
    if (deduction.rule == RULE_AMONG && hint->cells.length == 0)
        point_at_fact(hint, &d->notes, d->found.items[0]);
    if (deduction.rule < EASY_RULES) {
        phrase_easy(out, d, deduction);
    } else if (deduction.rule == RULE_LAST_CELL) {
        buffer_say(
            out,
            "Only one more cell fits in %s, so the path cannot step between two new ones there.",
            name_line(&d->notes, deduction.subject).text);
    } else if (deduction.rule == RULE_OUT_OF_REACH) {
        buffer_say(out, "The numbers that can reach %s cannot use all of its sides",
                   name_cell(&d->notes, deduction.subject).text);
        phrase_found(out, d);
    } else if (deduction.rule == RULE_ONLY_NUMBER) {
        buffer_say(out, "Only number %d can reach %s", sole_number(d, deduction.subject),
                   name_cell(&d->notes, deduction.subject).text);
        phrase_found(out, d);
    } else if (deduction.rule == RULE_TIED_SIDES) {
        buffer_say(out,
                   "Of the squares round %s, some are known to lie on the same side of the loop, "
                   "or on opposite sides. Only one way then gives it the right number of lines",
                   name_quota(&d->notes, deduction.subject).text);
        phrase_found(out, d);
    } else if (deduction.rule == RULE_PARITY && is_on_corners(d->notes.problem)) {
        phrase_inside(hint, d, deduction.subject);
    } else if (deduction.rule == RULE_PARITY) {
        phrase_parity(hint, d, deduction.subject);
    } else if (deduction.rule == RULE_TRIAL) {
        phrase_trial(hint, d, deduction.subject);
    } else {
        buffer_say(out, "No short argument helps here. A complete search shows that ");
        phrase_fact(out, &d->notes, deduction.subject);
        buffer_say(out, ".");
    }
}
