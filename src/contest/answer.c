#include "contest/answer.h"

#include <inttypes.h>

#include "contest/validate.h"
#include "query/query.h"

enum { MOST_SPELLINGS = 4096 };

static void put_span(buffer *out, span text) {
    buffer_append(out, text.begin, span_length(text));
}

static void spell_cell(const answer_writer *w, gw_cell cell, buffer *out) {
    const int64_t values[] = {cell.row, cell.col, (int64_t)cell.row * w->problem->cols + cell.col};
    output_field field;
    for (span rest = w->contest->cell; take_field(&rest, &field);)
        buffer_printf(out, "%.*s%" PRId64, (int)span_length(field.before), field.before.begin,
                      values[field.kind - ROW_FIELD] + field.offset);
    put_span(out, field.before);
}

/* A list of paths repeats the same few cells, and copying is much faster than spelling. */
static void put_cell(answer_writer *w, gw_cell cell) {
    if (!w->spellings) {
        spell_cell(w, cell, &w->out);
        return;
    }
    buffer *spelling = &w->spellings[cell.row * w->problem->cols + cell.col];
    if (!spelling->job) {
        spelling->job = w->out.job;
        spell_cell(w, cell, spelling);
    }
    buffer_append(&w->out, buffer_text(spelling), spelling->length);
}

static void put_cells(answer_writer *w) {
    for (size_t i = 0; i < w->cell_count; i++) {
        put_cell(w, w->cells[i]);
        if (i + 1 < w->cell_count)
            put_span(&w->out, w->contest->join);
    }
}

static void put_field(answer_writer *w, output_field field) {
    const int64_t values[] = {[CASE_FIELD] = (int64_t)w->number,
                              [STEPS_FIELD] = (int64_t)MAX(w->cell_count, 1) - 1,
                              [WEIGHT_FIELD] = w->weight};
    if (field.kind >= MOVES_FIELD && w->path_field.kind < MOVES_FIELD) {
        w->path_field = field;
        w->path_place = w->out.length;
    }
    if (field.kind == COUNT_FIELD)
        buffer_put(&w->out, w->count);
    else if (field.kind == CELLS_FIELD)
        put_cells(w);
    else if (field.kind != MOVES_FIELD)
        buffer_printf(&w->out, "%" PRId64, values[field.kind] + field.offset);
    for (size_t i = 1; field.kind == MOVES_FIELD && i < w->cell_count; i++)
        buffer_append(&w->out, &MOVE_LETTERS[direction_between(w->cells[i - 1], w->cells[i])], 1);
}

void put_form(answer_writer *w, const output_form *form) {
    for (int i = 0; i < form->count; i++) {
        output_field field;
        for (span rest = form->lines[i]; take_field(&rest, &field);) {
            put_span(&w->out, field.before);
            put_field(w, field);
        }
        put_span(&w->out, field.before);
        buffer_put(&w->out, "\n");
    }
}

static bool put_path(void *user, const gw_path *path) {
    answer_writer *w = user;
    w->cells = path->cells;
    w->cell_count = path->steps + 1;
    w->weight = path->weight;
    put_form(w, &w->contest->output);
    w->cells = NULL;
    return w->contest->asked == ASKS_PATHS && !job_failed(w->out.job);
}

static void put_count(answer_writer *w, const gw_problem *asked) {
    const gw_contest *contest = w->contest;
    count_request request = {.modular = contest->modulus != 0, .modulus = contest->modulus};
    if (contest->otherwise.count) /* a residue of 0 does not tell */
        gw_path_free(find_path(w->out.job, asked, NULL));
    gw_tally *tally = job_failed(w->out.job) ? NULL : count_paths(w->out.job, asked, request, NULL);
    w->count = tally ? gw_tally_total(tally) : NULL;
    if (tally)
        put_form(w, &contest->output);
    gw_tally_free(tally);
}

void put_answer(answer_writer *w, const char *order_of_moves) {
    job *job = w->out.job;
    const gw_contest *contest = w->contest;
    int directions[DIRECTIONS] = {0}, *order = order_of_moves ? directions : NULL;
    if (order && !parse_order(job, order_of_moves, order))
        return;
    bool needs_narrowing = contest->about.has_aim && (order || contest->asked != ASKS_PATH);
    gw_problem *narrowed = needs_narrowing ? paths_asked_for(job, contest, w->problem) : NULL;
    const gw_problem *asked = narrowed ? narrowed : w->problem;
    gw_path *path = NULL;
    int64_t cells = (int64_t)asked->rows * asked->cols;
    if (contest->asked == ASKS_PATHS && cells > 0 && cells <= MOST_SPELLINGS)
        w->spellings = NEW_ARRAY(job, buffer, cells);
    if (job_failed(job)) {
        gw_problem_free(narrowed);
        return;
    }
    if (contest->asked == ASKS_COUNT)
        put_count(w, asked);
    else if (contest->asked == ASKS_PATHS)
        list_paths(job, asked, order, put_path, w);
    else if (contest->about.has_aim && !narrowed)
        path = find_best_path(job, asked, contest->about.aim, &(int64_t){0});
    else
        path = find_path(job, asked, order);
    if (path && !job_failed(job))
        put_path(w, path);
    if ((contest->otherwise.count || w->problem->rows == 0) && job_take_none(job))
        put_form(w, contest->otherwise.count ? &contest->otherwise : &contest->output);
    gw_path_free(path);
    gw_problem_free(narrowed);
}

gw_status gw_contest_answer(gw_context *context, const gw_contest *contest,
                            const gw_problem *problem, size_t number, const char *order,
                            char **text) {
    job job = job_begin(context);
    answer_writer w = {{.job = &job}, contest, problem, .number = number};
    if (order && !shows_any_path(contest))
        job_fail(&job, GW_BAD_ARGUMENT, "an order of moves does not change this contest's answers");
    else
        put_answer(&w, *contest->order ? contest->order : order);
    *text = buffer_result(&w.out);
    return job_end(&job);
}
