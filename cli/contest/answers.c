#include "contest/contest.h"

static gw_status put_count(gw_context *context, FILE *out, const gw_problem *problem) {
    gw_tally *tally = NULL;
    gw_status status = gw_count(context, problem, &tally);
    erase_progress();
    if (tally)
        fprintf(out, "%s\n", gw_tally_total(tally));
    gw_tally_free(tally);
    return status;
}

gw_status put_judges_answer(gw_context *context, FILE *out, const gw_problem *problem,
                            const char *order) {
    gw_format format = gw_problem_format(problem);
    if (format == GW_FORMAT_PAWN)
        return put_count(context, out, problem);
    gw_path *path = NULL;
    gw_status status = gw_solve(context, problem, order, &path);
    erase_progress();
    if (format == GW_FORMAT_MAZE && (status == GW_OK || status == GW_NONE)) {
        fputs(path ? "YES\n" : "NO\n", out);
        status = GW_OK;
    } else if (status == GW_NONE && gw_problem_size(problem, GW_ROW) == 0) {
        fputs("\n", out);
        status = GW_OK;
    } else if (path) {
        put_cell_numbers(out, problem, path);
    }
    gw_path_free(path);
    return status;
}

gw_status answer_test(gw_context *context, gw_format format, blob input, blob *answers) {
    draft out;
    if (!draft_open(&out))
        return GW_MEMORY_LIMIT;
    gw_reader *reader = NULL;
    gw_status status = gw_reader_new(context, input.bytes, input.size, format, &reader);
    for (gw_problem *problem;
         status == GW_OK && (status = gw_read(context, reader, &problem)) == GW_OK;) {
        status = put_judges_answer(context, out.stream, problem, NULL);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    if (!draft_close(&out))
        status = GW_MEMORY_LIMIT;
    *answers = out.text;
    return status == GW_END ? GW_OK : status;
}

static ruling ruling_of(const gw_context *context, gw_status status, bool about_input,
                        size_t number) {
    ruling ruling = {.verdict = RULING_FAULT};
    if (!about_input && (status == GW_WRONG || status == GW_BAD_INPUT))
        ruling.verdict = status == GW_WRONG ? RULING_WRONG : RULING_MALFORMED;
    size_t line = 0, column = 0;
    gw_position(context, &line, &column);
    if (line)
        snprintf(ruling.message, sizeof ruling.message, "%s:%zu:%zu: %s",
                 about_input ? "input" : "output", line, column, gw_message(context));
    else
        snprintf(ruling.message, sizeof ruling.message, "case %zu: %s", number,
                 gw_message(context));
    return ruling;
}

ruling rule_on_jury(gw_context *context, gw_format format, blob input, blob output) {
    gw_reader *problems = NULL, *answers = NULL;
    gw_status status = gw_reader_new(context, input.bytes, input.size, format, &problems);
    bool about_input = true, beyond_contests = false;
    size_t number = 0;
    while (status == GW_OK) {
        gw_problem *problem = NULL;
        status = gw_read(context, problems, &problem);
        about_input = status != GW_OK && status != GW_END;
        if (about_input)
            break;
        number += problem != NULL;
        beyond_contests |= problem && (gw_problem_format(problem) == GW_FORMAT_GRID ||
                                       gw_problem_format(problem) >= GW_FORMAT_TRACKS);
        /* Any format but AUTO makes the reader strict; each problem's own format says how. */
        status = answers
                     ? GW_OK
                     : gw_reader_new(context, output.bytes, output.size, GW_FORMAT_GRID, &answers);
        if (status == GW_OK)
            status = gw_check(context, problem, answers);
        if (status == GW_OK && !problem)
            status = GW_END;
        gw_problem_free(problem);
    }
    ruling ruling = {.verdict = RULING_RIGHT};
    if (status == GW_END)
        snprintf(ruling.message, sizeof ruling.message, "%zu answer%s", number,
                 number == 1 ? "" : "s");
    else
        ruling = ruling_of(context, status, about_input, number);
    ruling.beyond_contests = beyond_contests;
    gw_reader_free(problems);
    gw_reader_free(answers);
    return ruling;
}

ruling rule_on(gw_context *context, gw_format format, blob input, blob output) {
    ruling ruling = rule_on_jury(context, format, input, output);
    if (ruling.verdict != RULING_FAULT && !ruling.beyond_contests &&
        find_odd_token(output, ruling.message, sizeof ruling.message))
        ruling.verdict = RULING_MALFORMED;
    return ruling;
}
