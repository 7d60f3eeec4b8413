/* list and sample, which both stream paths. */
#include "commands/commands.h"

typedef struct stream {
    session *session;
    const gw_problem *problem;
    uint64_t left;
} stream;

static bool put_path(void *user, const gw_path *path) {
    stream *out = user;
    if (out->session->json) {
        put_json_path(out->session, path);
    } else {
        erase_progress();
        put_moves(stdout, out->problem, path);
    }
    return --out->left > 0 && !output_is_broken();
}

static stream begin_stream(session *s, const gw_problem *problem, uint64_t paths) {
    if (!s->json && s->number > 1)
        puts("---");
    return (stream){s, problem, paths};
}

static int end_stream(session *s, gw_status status) {
    report_stats(s);
    s->stop = status == GW_BAD_ARGUMENT;
    return status == GW_OK ? EXIT_ANSWERED : report_failure(s, status);
}

static int list(session *s, gw_problem *problem) {
    stream out = begin_stream(s, problem, option_or(&s->options, OPT_LIMIT, UINT64_MAX));
    return end_stream(
        s, gw_list_in_order(s->context, problem, s->options.text[OPT_FIRST], put_path, &out));
}

static int sample(session *s, gw_problem *problem) {
    stream out = begin_stream(s, problem, option_or(&s->options, OPT_COUNT, 1));
    return end_stream(s, gw_sample(s->context, problem, out.left, put_path, &out));
}

int run_list(session *s) {
    return for_each_problem(s, list);
}

int run_sample(session *s) {
    return for_each_problem(s, sample);
}
