/* Requests about a whole text of problems. */
#include <stdlib.h>

#include "bridge.h"
#include "contest/judge.h"

static gw_format format_asked(const request *r) {
    return (gw_format)number_in(r->fields, "format");
}

static gw_status open_text(request *r, gw_reader **reader) {
    return gw_reader_new(r->context, r->text.bytes, r->text.size, format_asked(r), reader);
}

gw_status pick_problem(request *r) {
    gw_reader *reader = NULL;
    gw_status status = open_text(r, &reader);
    for (json_int_t left = number_in(r->fields, "index"); left >= 0 && status == GW_OK; left--) {
        gw_problem_free(r->problem);
        status = gw_read(r->context, reader, &r->problem);
    }
    gw_reader_free(reader);
    return status;
}

static bool is_contest(gw_format format) {
    return format == GW_FORMAT_CASTLE || format == GW_FORMAT_PAWN || format == GW_FORMAT_MAZE;
}

/* The problems before a fault stand, so the fault is part of the reply. */
gw_status read_problems(request *r) {
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    gw_status status = open_text(r, &reader);
    json_int_t count = 0, contests = 0;
    for (; status == GW_OK && (status = gw_read(r->context, reader, &problem)) == GW_OK; count++) {
        if (*gw_message(r->context))
            status = reply_with(r, "note", json_string(gw_message(r->context)));
        if (count == number_in(r->fields, "index"))
            status = reply_with(r, "board", board_json(problem));
        contests += is_contest(gw_problem_format(problem));
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    if (status == GW_BAD_INPUT)
        reply_with(r, "error", failure_json(r->context, status));
    else if (status != GW_END)
        return status;
    reply_with(r, "isContest", json_boolean(status == GW_END && contests == count));
    return reply_with(r, "count", json_integer(count));
}

/* In the format that it came in, or as a grid once it has outgrown that. */
static gw_status put_problem(gw_context *context, const gw_problem *problem, gw_format format,
                             draft *out) {
    char *text = NULL;
    gw_status status = gw_write(context, problem, format, &text);
    if (status == GW_BAD_ARGUMENT)
        status = gw_write(context, problem, format = GW_FORMAT_GRID, &text);
    if (text)
        draft_printf(out, "%s%s%s", out->text.size ? "---\n" : "", text,
                     format == GW_FORMAT_MAZE ? "0 0 0\n" : "");
    gw_text_free(text);
    return status;
}

static gw_status reply_with_draft(request *r, gw_status status, draft *text) {
    if (status == GW_OK)
        status = reply_with(r, "text", draft_close(text) ? json_string(text->text.bytes) : NULL);
    free(text->text.bytes);
    return status;
}

/* Writes all the problems again, with the board in the place of one. */
gw_status edit_problem(request *r) {
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    draft out = {0};
    gw_status status = problem_from(r->context, json_object_get(r->fields, "board"), &r->problem);
    if (status == GW_OK)
        status = open_text(r, &reader);
    for (json_int_t i = 0;
         status == GW_OK && (status = gw_read(r->context, reader, &problem)) == GW_OK; i++) {
        status = put_problem(r->context, i == number_in(r->fields, "index") ? r->problem : problem,
                             gw_problem_format(problem), &out);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    return reply_with_draft(r, status == GW_END ? GW_OK : status, &out);
}

gw_status judge_problems(request *r) {
    blob answers = {0};
    gw_status status = answer_test(r->context, format_asked(r), r->text, &answers);
    if (status == GW_OK)
        status = reply_with(r, "text", json_string(answers.bytes));
    free(answers.bytes);
    return status;
}
