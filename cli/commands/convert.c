#include <strings.h>

#include "commands/commands.h"
#include "contest/judge.h"

static int convert(session *s, gw_problem *problem) {
    size_t *written = s->state;
    gw_format target = (gw_format)s->options.value[OPT_TO];
    gw_status status = put_problem(s, problem, target, *written == 0);
    *written += status == GW_OK;
    return status == GW_OK ? EXIT_ANSWERED : complain_of_problem(s, status);
}

#define LINK_FORMAT "puzzlink"

static int convert_to_link(session *s, gw_problem *problem) {
    char *address = NULL;
    gw_status status = gw_write_link(s->context, problem, &address);
    if (status == GW_OK && s->json) {
        begin_json(s, "written");
        add_json(s, "format", LINK_FORMAT);
        add_json(s, "text", address);
        end_json(s);
    } else if (status == GW_OK) {
        puts(address);
    }
    gw_text_free(address);
    return status == GW_OK ? EXIT_ANSWERED : complain_of_problem(s, status);
}

int run_convert(session *s) {
    if (!has_option(&s->options, OPT_TO))
        return complain("convert needs --to FORMAT");
    const char *name = s->options.text[OPT_TO];
    if (strcasecmp(name, LINK_FORMAT) == 0)
        return for_each_problem(s, convert_to_link);
    gw_contest *contest = NULL;
    find_contest(s->context, name, &contest);
    s->options.value[OPT_TO] = contest ? gw_describe_contest(contest)->format : format_named(name);
    gw_contest_free(contest);
    if (!s->options.value[OPT_TO])
        return complain("--to takes one of %s, or puzzlink, not '%s'",
                        format_names(GW_FORMAT_GRID, (char[NAMES_SIZE]){0}), name);
    size_t written = 0;
    s->state = &written;
    int code = for_each_problem(s, convert);
    if (written > 0)
        end_problems(s, (gw_format)s->options.value[OPT_TO]);
    return code;
}
