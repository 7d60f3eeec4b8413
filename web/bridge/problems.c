/* Requests about a whole text of problems. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"
#include "contest/judge.h"

static gw_format format_asked(const request *r) {
    return (gw_format)number_in(r->fields, "format");
}

gw_status pick_contest(request *r) {
    json_int_t wanted = number_in(r->fields, "format"), number = GW_FORMAT_GRID;
    while (gw_describe_format((gw_format)number))
        number++;
    gw_status status = GW_OK;
    for (size_t index = 0; number <= wanted && status == GW_OK; index++) {
        gw_contest_free(r->contest);
        status = gw_contest_at(r->context, index, &r->contest);
        number += has_own_layout(r->contest);
    }
    return status;
}

gw_status open_text(request *r, gw_reader **reader) {
    return open_test(r->context, r->contest, format_asked(r), r->text, reader);
}

gw_status narrow(request *r, gw_problem **problem) {
    if (!json_object_get(r->fields, "only"))
        return GW_OK;
    gw_problem *whole = *problem;
    gw_status status = gw_narrow(r->context, whole, (gw_aim)number_in(r->fields, "only"), problem);
    gw_problem_free(whole);
    return status;
}

gw_status list_formats(request *r) {
    json_t *formats = json_array();
    gw_language language = (gw_language)gw_get(r->context, GW_OPTION_LANGUAGE);
    const gw_format_info *info = NULL;
    for (gw_format format = GW_FORMAT_GRID; (info = gw_describe_format(format)) != NULL; format++) {
        json_t *sides = json_array();
        for (const int32_t *side = info->sides; *side; side++)
            json_array_append_new(sides, json_integer(*side));
        json_array_append_new(formats,
                              json_pack("{ssssssssssso sssbsb}", "name", info->name, "title",
                                        gw_translate(language, info->title), "goal",
                                        gw_translate(language, info->goal), "clues", info->clues,
                                        "blank", info->blank, "sides", sides, "symbols",
                                        info->symbols ? info->symbols : "", "isOnCorners",
                                        info->is_on_corners, "shades", info->shades_missed_cells));
    }
    gw_contest *contest = NULL;
    json_t *contests = json_array();
    for (size_t index = 0; gw_contest_at(r->context, index, &contest) == GW_OK; index++) {
        const gw_contest_info *about = gw_describe_contest(contest);
        json_array_append_new(contests, json_pack("{sssssssssisi}", "name", about->name, "names",
                                                  about->names, "title", about->title, "sample",
                                                  about->sample, "format", (int)about->format,
                                                  "aim", about->has_aim ? (int)about->aim : -1));
        gw_contest_free(contest);
    }
    return reply_with(r, "formats", formats) == GW_OK ? reply_with(r, "contests", contests)
                                                      : GW_MEMORY_LIMIT;
}

gw_status pick_problem(request *r) {
    gw_reader *reader = NULL;
    gw_status status = open_text(r, &reader);
    for (json_int_t left = number_in(r->fields, "index"); left >= 0 && status == GW_OK; left--) {
        gw_problem_free(r->problem);
        status = gw_read(r->context, reader, &r->problem);
    }
    gw_reader_free(reader);
    return status == GW_OK ? narrow(r, &r->problem) : status;
}

static bool is_contest(gw_format format) {
    return format == GW_FORMAT_CASTLE || format == GW_FORMAT_PAWN || format == GW_FORMAT_MAZE;
}

/* A contest's problem also comes as a text of its own, for Learn. */
static gw_status describe(request *r, const gw_problem *problem) {
    enum { LONGEST_IN_A_LINK = 2000 };
    char *alone = NULL;
    if (is_contest(gw_problem_format(problem)) &&
        gw_write(r->context, problem, GW_FORMAT_AUTO, &alone) == GW_OK &&
        strlen(alone) <= LONGEST_IN_A_LINK)
        reply_with(r, "alone", json_string(alone));
    gw_text_free(alone);
    return reply_with(r, "board", board_json(problem));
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
            status = describe(r, problem);
        contests += r->contest || is_contest(gw_problem_format(problem));
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    if (status != GW_BAD_INPUT && status != GW_END)
        return status;
    char *fitting = NULL;
    if (status == GW_BAD_INPUT &&
        reply_with(r, "error", failure_json(r->context, status)) == GW_OK &&
        gw_fitting_contests(r->context, r->text.bytes, r->text.size, &fitting) == GW_OK)
        reply_with(r, "fitting", json_string(fitting));
    gw_text_free(fitting);
    reply_with(r, "isContest", json_boolean(status == GW_END && contests == count));
    return reply_with(r, "count", json_integer(count));
}

typedef struct series {
    draft text;
    gw_format named, last; /* the format that the text is read in, and that of the last problem */
    bool fits_named;
} series;

static void end_section(series *out) {
    draft_put(&out->text, out->last == GW_FORMAT_MAZE ? "0 0 0\n" : "");
}

/* In this format, or as a grid once it has outgrown that. A judge's input stays one. */
static gw_status put_problem(gw_context *context, const gw_problem *problem, gw_format format,
                             series *out) {
    char *text = NULL;
    gw_status status = gw_write(context, problem, format, &text);
    if (status == GW_BAD_ARGUMENT)
        status = gw_write(context, problem, format = GW_FORMAT_GRID, &text);
    bool runs_on = format == out->last &&
                   (format == GW_FORMAT_MAZE || (format == GW_FORMAT_PAWN && out->named == format));
    if (out->last && !runs_on) {
        end_section(out);
        draft_put(&out->text, "---\n");
    }
    draft_put(&out->text, text ? text : "");
    out->last = format;
    out->fits_named &= format == out->named;
    gw_text_free(text);
    return status;
}

static gw_status put_all(request *r, series *out) {
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    gw_status status = open_text(r, &reader);
    for (json_int_t i = 0;
         status == GW_OK && (status = gw_read(r->context, reader, &problem)) == GW_OK; i++) {
        status =
            i == number_in(r->fields, "index")
                ? put_problem(r->context, r->problem, (gw_format)number_in(r->fields, "kind"), out)
                : put_problem(r->context, problem, gw_problem_format(problem), out);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    end_section(out);
    return status == GW_END ? GW_OK : status;
}

/* Writes all the problems again, with the drawn one in the place of one. */
gw_status edit_problem(request *r) {
    series out = {.named = format_asked(r), .fits_named = true};
    gw_reader *drawn = NULL;
    gw_status status = read_field(r, "drawn", GW_FORMAT_GRID, &drawn);
    if (status == GW_OK)
        status = gw_read(r->context, drawn, &r->problem);
    gw_reader_free(drawn);
    if (status == GW_OK)
        status = put_all(r, &out);
    if (status == GW_OK && out.named &&
        !out.fits_named) { /* so it must be recognised from now on */
        free(out.text.text.bytes);
        out = (series){.named = GW_FORMAT_AUTO};
        status = put_all(r, &out);
    }
    if (status == GW_OK)
        status = reply_with(r, "format", json_integer(out.named));
    if (status == GW_OK)
        status =
            reply_with(r, "text", draft_close(&out.text) ? json_string(out.text.text.bytes) : NULL);
    free(out.text.text.bytes);
    return status;
}

gw_status judge_problems(request *r) {
    blob answers = {0};
    gw_status status = answer_test(r->context, r->contest, format_asked(r), r->text, &answers);
    if (status == GW_OK)
        status = reply_with(r, "text", json_string(answers.bytes));
    free(answers.bytes);
    return status;
}
