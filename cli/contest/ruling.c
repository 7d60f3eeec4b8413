#include "contest/contest.h"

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
        snprintf(ruling.message, sizeof ruling.message, tr("case %zu: %s"), number,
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
                                       is_puzzle(gw_problem_format(problem)));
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
        snprintf(ruling.message, sizeof ruling.message, tr("%zu answer%s"), number, plural(number));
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
