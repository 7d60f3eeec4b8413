#include "commands/commands.h"

static int judge(session *s, gw_problem *problem) {
    char *answer = NULL;
    gw_status status =
        gw_contest_answer(s->context, s->contest, problem, s->number - s->before_file,
                          s->options.text[OPT_FIRST], &answer);
    erase_progress();
    fputs(answer ? answer : "", stdout);
    gw_text_free(answer);
    report_stats(s);
    /* After a missing line, the later ones would seem to answer the wrong problems. */
    s->stop = status != GW_OK;
    return status == GW_OK ? EXIT_ANSWERED : complain_of_problem(s, status);
}

int run_judge(session *s) {
    if (!take_kind(s, "judge", false))
        return EXIT_BAD;
    /* A race could pick a different one of several paths. */
    if (s->format == GW_FORMAT_CASTLE || gw_describe_contest(s->contest)->answers_vary)
        gw_set(s->context, GW_OPTION_THREADS, 1);
    return for_each_problem(s, judge);
}
