#include <inttypes.h>

#include "commands/commands.h"

static int put_path(session *s, const gw_problem *problem, const gw_path *path) {
    int code = fits_terminal(problem) ? put_picture(s, problem, path) : EXIT_ANSWERED;
    size_t steps = gw_path_steps(path);
    int64_t weight = 0;
    if (gw_path_weight(path, &weight))
        printf(tr("weight %" PRId64 ", "), weight);
    printf(tr(steps ? N_("%zu step%s: ") : N_("%zu step%s")), steps, plural(steps));
    put_moves(stdout, problem, path);
    return code;
}

/* What a limit has left of the search for the best path. */
static int report_so_far(session *s, const gw_problem *problem, gw_status status,
                         const gw_path *path, int64_t bound) {
    if (s->json) {
        gw_record *record = begin_json(s, "unknown");
        gw_record_report(record, s->context);
        if (path)
            gw_record_path(record, path);
        gw_record_bound(record, bound);
        end_json(s);
        return complain_of_problem(s, status);
    }
    int code = report_failure(s, status);
    gw_cancel(s->context, false); /* the path is worth its picture, even after Ctrl-C */
    if (path) {
        puts(tr("the best path so far:"));
        put_path(s, problem, path);
    }
    gw_aim aim;
    aim_of(&s->options, &aim);
    printf(tr(aim == GW_LONGEST    ? N_("no path has more than %" PRId64 " steps\n")
              : aim == GW_SHORTEST ? N_("no path has fewer than %" PRId64 " steps\n")
              : aim == GW_HEAVIEST ? N_("no path weighs more than %" PRId64 "\n")
                                   : N_("no path weighs less than %" PRId64 "\n")),
           bound);
    return code;
}

static int solve(session *s, gw_problem *problem) {
    gw_aim aim;
    bool optimises = aim_of(&s->options, &aim) && s->takes_aim_itself;
    gw_path *path = NULL;
    int64_t bound = 0;
    gw_status status = optimises ? gw_optimise(s->context, problem, aim, &path, &bound)
                                 : gw_solve(s->context, problem, s->options.text[OPT_FIRST], &path);
    report_stats(s);
    s->stop = status == GW_BAD_ARGUMENT;
    erase_progress();
    if (!s->json && s->number > 1)
        putchar('\n');
    int code = EXIT_ANSWERED;
    if (optimises && exit_code_of(status) == EXIT_UNKNOWN)
        code = report_so_far(s, problem, status, path, bound);
    else if (status != GW_OK)
        code = report_failure(s, status);
    else if (s->json)
        put_json_path(s, path);
    else
        code = put_path(s, problem, path);
    gw_path_free(path);
    return code;
}

int run_solve(session *s) {
    s->takes_aim_itself = !has_option(&s->options, OPT_FIRST);
    return for_each_problem(s, solve);
}
