#include "contest/ruling.h"

#include "contest/judge.h"
#include "contest/tokens.h"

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

gw_status check_next(const session *s, const gw_problem *problem, size_t number, answers *a) {
    if (has_own_layout(s->contest))
        return gw_contest_check(s->context, s->contest, problem, number, a->text.bytes,
                                a->text.size, &a->used);
    gw_status status =
        a->reader ? GW_OK
                  : gw_reader_new(s->context, a->text.bytes, a->text.size, a->format, &a->reader);
    return status == GW_OK ? gw_check(s->context, problem, a->reader) : status;
}

ruling rule_on_jury(const session *s, blob input, blob output) {
    gw_context *context = s->context;
    gw_reader *problems = NULL;
    answers answers = {output, .format = GW_FORMAT_GRID};
    gw_status status = open_test(context, s->contest, s->format, input, &problems);
    bool about_input = true, has_plain_tokens = true;
    size_t number = 0;
    while (status == GW_OK) {
        gw_problem *problem = NULL;
        status = gw_read(context, problems, &problem);
        about_input = status != GW_OK && status != GW_END;
        if (about_input)
            break;
        number += problem != NULL;
        has_plain_tokens &= !problem || (gw_problem_format(problem) != GW_FORMAT_GRID &&
                                         !is_puzzle(gw_problem_format(problem)));
        status = check_next(s, problem, number, &answers);
        if (status == GW_OK && !problem)
            status = GW_END;
        gw_problem_free(problem);
    }
    ruling ruling = {.verdict = RULING_RIGHT};
    if (status == GW_END)
        snprintf(ruling.message, sizeof ruling.message, tr("%zu answer%s"), number, plural(number));
    else
        ruling = ruling_of(context, status, about_input, number);
    ruling.has_plain_tokens = has_plain_tokens;
    gw_reader_free(problems);
    gw_reader_free(answers.reader);
    return ruling;
}

ruling rule_on(const session *s, blob input, blob output) {
    ruling ruling = rule_on_jury(s, input, output);
    if (ruling.verdict != RULING_FAULT && ruling.has_plain_tokens &&
        find_odd_token(output, ruling.message, sizeof ruling.message))
        ruling.verdict = RULING_MALFORMED;
    return ruling;
}
