#include "commands/commands.h"

static int solve(session *s, gw_problem *problem) {
    gw_path *path = NULL;
    gw_status status = gw_solve(s->context, problem, s->options.text[OPT_FIRST], &path);
    report_stats(s);
    s->stop = status == GW_BAD_ARGUMENT;
    erase_progress();
    if (!s->json && s->number > 1)
        putchar('\n');
    if (status != GW_OK)
        return report_failure(s, status);
    int code = EXIT_ANSWERED;
    size_t steps = gw_path_steps(path);
    if (s->json) {
        put_json_path(s, path);
    } else {
        if (fits_terminal(problem))
            code = put_picture(s, problem, path);
        printf(tr(steps ? N_("%zu step%s: ") : N_("%zu step%s")), steps, plural(steps));
        put_moves(stdout, problem, path);
    }
    gw_path_free(path);
    return code;
}

int run_solve(session *s) {
    return for_each_problem(s, solve);
}
