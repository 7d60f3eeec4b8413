#include "commands/commands.h"
#include "contest/judge.h"

static int convert(session *s, gw_problem *problem) {
    size_t *written = s->state;
    gw_format target = (gw_format)s->options.value[OPT_TO];
    gw_status status = put_problem(s, problem, target, *written == 0);
    *written += status == GW_OK;
    return status == GW_OK ? EXIT_ANSWERED : complain_of_problem(s, status);
}

int run_convert(session *s) {
    if (!has_option(&s->options, OPT_TO))
        return complain("convert needs --to FORMAT");
    const char *name = s->options.text[OPT_TO];
    gw_contest *contest = NULL;
    find_contest(s->context, name, &contest);
    s->options.value[OPT_TO] = contest ? gw_describe_contest(contest)->format : format_named(name);
    gw_contest_free(contest);
    if (!s->options.value[OPT_TO])
        return complain("--to takes one of %s, not '%s'",
                        format_names(GW_FORMAT_GRID, (char[NAMES_SIZE]){0}), name);
    size_t written = 0;
    s->state = &written;
    int code = for_each_problem(s, convert);
    if (written > 0)
        end_problems(s, (gw_format)s->options.value[OPT_TO]);
    return code;
}
