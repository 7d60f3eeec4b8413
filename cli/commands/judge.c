#include "commands/commands.h"
#include "contest/contest.h"

static int judge(session *s, gw_problem *problem) {
    draft answer = {0};
    gw_status status = put_judges_answer(s->context, &answer, problem, s->options.text[OPT_FIRST]);
    s->stop = !put_draft(&answer);
    if (s->stop)
        return out_of_memory();
    report_stats(s);
    /* After a missing line, the later ones would seem to answer the wrong problems. */
    s->stop = status != GW_OK;
    return status == GW_OK ? EXIT_ANSWERED : complain_of_problem(s, status);
}

int run_judge(session *s) {
    gw_format kind = take_kind(s, "judge", false);
    option_set allowed = ~(kind == GW_FORMAT_CASTLE ? 0 : OPTION(FIRST));
    if (!kind || !only_options(&s->options, allowed, tr("this judge")))
        return EXIT_BAD;
    if (kind == GW_FORMAT_CASTLE) /* a race could pick a different one of several paths */
        gw_set(s->context, GW_OPTION_THREADS, 1);
    return for_each_problem(s, judge);
}
