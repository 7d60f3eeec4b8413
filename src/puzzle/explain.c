/* Hints: picks the easiest deduction at each turn, and shows it on the board. */

#include "base/heap.h"
#include "puzzle/blame.h"
#include "puzzle/phrase.h"
#include "puzzle/trial.h"
#include "query/query.h"

typedef struct explainer {
    job *job;
    gw_problem *board; /* the problem, and all that hints have added */
    job scope;         /* of the hint being drafted */
    draft hint;
    ints focus; /* the highlighted cells, as rows and columns */
    ints
        pending; /* easy deductions that applied when they were noticed, as a heap of their ranks */
    int examined; /* the facts that `pending` takes into account, or -1 at first */
    gw_hint_fn *receive;
    void *user;
} explainer;

static void highlight(explainer *t, gw_cell cell) {
    if (!(problem_marks(t->board, cell) & MARK_FOCUS) && ints_push(t->job, &t->focus, cell.row) &&
        ints_push(t->job, &t->focus, cell.col))
        problem_add_mark(t->job, t->board, (mark){cell, MARK_FOCUS});
}

static void focus_on(explainer *t, mark mark) {
    highlight(t, mark.cell);
    if (mark.bits & (MARK_LINK_RIGHT | MARK_WALL_RIGHT))
        highlight(t, cell_towards(mark.cell, RIGHT));
    if (mark.bits & (MARK_LINK_DOWN | MARK_WALL_DOWN))
        highlight(t, cell_towards(mark.cell, DOWN));
}

static void begin_hint(explainer *t, const char *rule) {
    t->scope = job_nested(t->job);
    draft_begin(&t->scope, rule, t->board, &t->hint);
}

/* Hands over the hint that has been drafted, and clears it. Returns whether to go on. */
static bool give_hint(explainer *t) {
    bool wanted = !job_failed(t->job) && !job_failed(&t->scope) &&
                  t->receive(t->user, draft_finish(&t->hint));
    job_end(&t->scope);
    t->board->steps_shown.count = 0;
    for (; t->focus.count >= 2; t->focus.count -= 2) {
        const int *cell = t->focus.items + t->focus.count - 2;
        problem_remove_mark(t->board, (mark){{cell[0], cell[1]}, MARK_FOCUS});
    }
    return wanted && job_running(t->job);
}

/* Looks only at what the last hint changed, so that all hints together take linear time. */
static bool find_easy(explainer *t, deducer *d, deduction *easiest) {
    int subjects = MAX(d->notes.board.size, d->notes.board.quota_count);
    ints log = {0};
    d->log = &log;
    gather_easy_rules(d, t->examined);
    t->examined = d->notes.trail_size;
    d->log = NULL;
    d->found.count = 0;
    for (int i = 0; i + 1 < log.count; i += 2)
        heap_push(t->job, &t->pending, log.items[i] * subjects + log.items[i + 1]);
    job_release(t->job, log.items);
    while (t->pending.count > 0) {
        int rank = heap_pop(&t->pending);
        *easiest = (deduction){(technique)(rank / subjects), rank % subjects};
        if (try_easy_rule(d, *easiest))
            return true;
    }
    return false;
}

static bool find_last_cell(deducer *d, deduction *found) {
    for (int line = 0; line < d->notes.line_count; line++) {
        *found = (deduction){RULE_LAST_CELL, line};
        if (try_last_cell(d, line))
            return true;
    }
    return false;
}

static bool find_parity(deducer *d, deduction *found) {
    gather_parity(d);
    if (d->found.count > 0) {
        d->found.count = 1;
        *found = (deduction){RULE_PARITY, d->found.items[0]};
        return true;
    }
    for (int quota = 0; quota < d->notes.board.quota_count; quota++) {
        *found = (deduction){RULE_TIED_SIDES, quota};
        if (settle_tied_sides(d, quota))
            return true;
    }
    return false;
}

static bool find_by_numbers(deducer *d, deduction *found) {
    if (!survey_numbers(d))
        return false;
    for (technique rule = RULE_OUT_OF_REACH; rule <= RULE_ONLY_NUMBER; rule++) {
        for (int cell = 0; cell < d->notes.board.size; cell++) {
            *found = (deduction){rule, cell};
            if (rule == RULE_OUT_OF_REACH ? out_of_reach(d, cell) : only_number(d, cell))
                return true;
        }
    }
    return false;
}

static bool find_trial(deducer *d, deduction *found) {
    *found = (deduction){RULE_TRIAL, find_shortest_trial(d)};
    return found->subject >= 0 && ints_push(d->notes.job, &d->found, found->subject ^ 1);
}

/* The next step from the start's piece; else any step, or else an empty cell. It is certain only if
 * the solution is the only one. */
static bool reveal_step(deducer *d, deduction *found) {
    const notes *n = &d->notes;
    int end = n->cells[n->board.start].piece.far_end, fact = -1;
    for (int i = 0; i < n->board.size && (fact < 0 || !fact_is_on(fact)); i++) {
        int cell = (end + i) % n->board.size;
        for (unsigned sides = unknown_sides(&n->cells[cell]); sides; sides &= sides - 1)
            if (d->solution[side_spot(n, cell, first_direction(sides))] == ON)
                fact = fact_of(side_spot(n, cell, first_direction(sides)), true);
        if (fact < 0 && n->cells[cell].state == UNKNOWN && d->solution[cell_spot(cell)] == OFF)
            fact = fact_of(cell_spot(cell), false);
    }
    *found = (deduction){RULE_SEARCH, fact};
    return fact >= 0 && ints_push(n->job, &d->found, fact);
}

static bool shows_step(const gw_problem *board, gw_cell cell) {
    for (size_t i = 0; i < board->steps_shown.count; i++)
        if (same_cell(board->steps_shown.items[i].cell, cell))
            return true;
    return false;
}

/* Puts each step of a trial on a cell that its sentence is about: one that no earlier step has, if
 * there is one. */
static void show_steps(explainer *t, const gw_hint *hint) {
    for (size_t i = 0; i < hint->chain_length; i++) {
        const gw_hint *step = hint->chain[i];
        size_t k = 0;
        while (k < step->cell_count && shows_step(t->board, step->cells[k]))
            k++;
        if (k < step->cell_count)
            add_stop(t->job, &t->board->steps_shown, (stop){step->cells[k], (int32_t)i + 1});
    }
}

static bool teach_next(explainer *t, deducer *d, bool unique) {
    deduction next;
    if (notes_are_complete(&d->notes) ||
        !(find_easy(t, d, &next) || find_last_cell(d, &next) || find_by_numbers(d, &next) ||
          find_parity(d, &next) || find_trial(d, &next) || (unique && reveal_step(d, &next))))
        return false;
    begin_hint(t, rule_name(next.rule));
    t->hint.hint.grade = grade_of(next.rule);
    phrase_deduction(&t->hint, d, next);
    for (int i = 0; i < d->found.count; i++) {
        int fact = d->found.items[i];
        mark mark = mark_of_fact(&d->notes, fact);
        if ((d->solution[fact / 2] == ON) != fact_is_on(fact))
            job_fail_plainly(t->job, GW_INTERNAL_ERROR);
        problem_add_mark(t->job, t->board, mark);
        focus_on(t, mark);
        draft_add_mark(&t->hint, mark);
    }
    note_found(d);
    if (!job_failed(&t->scope))
        show_steps(t, draft_finish(&t->hint));
    return give_hint(t);
}

static bool show_difference(explainer *t, deducer *d, const gw_path *other) {
    const int8_t *spots = spots_of_route(
        t->job, &d->notes, &(route){other->cells[0], other->moves, (int)other->steps});
    int first = -1;
    for (int spot = 0; spots && spot < cell_spot(d->notes.board.size); spot++) {
        if (spots[spot] == d->solution[spot] || spot % SPOTS_PER_CELL == SPOT_CELL)
            continue;
        first = first < 0 ? fact_of(spot, true) : first;
        focus_on(t, mark_of_fact(&d->notes, fact_of(spot, true)));
    }
    if (first < 0)
        highlight(t, other->cells[0]);
    begin_hint(t, "several-solutions");
    for (int i = 0; i + 1 < t->focus.count; i += 2)
        draft_add_cell(&t->hint, (gw_cell){t->focus.items[i], t->focus.items[i + 1]});
    buffer *out = &t->hint.explanation;
    buffer_say(out, first < 0
                        ? N_("The puzzle has more than one solution. Two of them differ only in "
                             "which end comes first")
                        : N_("The puzzle has more than one solution. Two of them differ at the "
                             "marked cells: in just one, "));
    if (first >= 0)
        phrase_fact(out, &d->notes, first);
    buffer_say(out, ".");
    return give_hint(t);
}

static void show_wrong_mark(explainer *t, const gw_problem *problem) {
    blame blame;
    if (!find_blame(t->job, problem, &blame))
        return;
    if (blame.count == 0) {
        gw_path_free(find_path(t->job, problem, NULL)); /* to fail with its reason */
        return;
    }
    begin_hint(t, "wrong-mark");
    for (int i = 0; i < blame.count; i++) {
        focus_on(t, blame.suspects[i]);
        draft_add_cell(&t->hint, blame.suspects[i].cell);
        draft_add_mark(&t->hint, blame.suspects[i]);
    }
    const char *why = N_("No solution has this mark together with the others.");
    if (blame.contradicts_puzzle)
        why = N_("This mark is wrong: no solution has it.");
    else if (blame.count > 1)
        why = N_("One of these marks is wrong: without any one of them, there is a solution.");
    buffer_put(&t->hint.explanation, tr(t->job, why));
    give_hint(t);
    job_fail(t->job, GW_WRONG, "a mark is wrong");
}

static void teach(explainer *t, const gw_problem *problem) {
    gw_path *paths[2] = {NULL, NULL};
    int solutions = find_some_paths(t->job, problem, UNBOUNDED, 2, paths);
    deducer d;
    if (solutions == 0)
        show_wrong_mark(t, problem);
    else if (solutions > 0 && paths[0]->steps > 0 &&
             deducer_init(t->job, problem,
                          &(route){paths[0]->cells[0], paths[0]->moves, (int)paths[0]->steps}, &d))
        for (bool more = solutions == 1 || show_difference(t, &d, paths[1]); more;)
            more = teach_next(t, &d, solutions == 1);
    gw_path_free(paths[0]);
    gw_path_free(paths[1]);
}

gw_status gw_explain(gw_context *context, const gw_problem *problem, gw_hint_fn *receive,
                     void *user) {
    job job = job_begin(context);
    if (problem_is_vast(problem))
        job_fail(&job, GW_BAD_ARGUMENT, "for hints, %s", size_limit_text(&job, false));
    explainer t = {&job, problem_copy(&job, problem), .examined = -1, .receive = receive,
                   .user = user};
    if (t.board)
        teach(&t, problem);
    gw_problem_free(t.board);
    return job_end(&job);
}
