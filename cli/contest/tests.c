/* Makes test files. */
#include "contest/contest.h"

enum { MAZES_PER_TEST = 8, SMALLEST_GRADED_TRACKS = 6 };

static int32_t least_side(gw_format kind) {
    if (kind == GW_FORMAT_TRACKS)
        return SMALLEST_GRADED_TRACKS;
    return kind == GW_FORMAT_MAZE ? MAZE_LEAST_SIDE : 1;
}

test_plan contest_plan(gw_format kind, uint64_t seed) {
    int32_t side = kind == GW_FORMAT_PAWN ? PAWN_MOST : CASTLE_MOST_SIDE;
    side = kind == GW_FORMAT_MAZE ? MAZE_MOST_SIDE : side;
    return (test_plan){kind, side, side, false, seed};
}

bool within_contest_limits(test_plan plan) {
    int32_t least = least_side(plan.kind), most = contest_plan(plan.kind, 0).rows;
    return plan.rows >= least && plan.rows <= most && plan.cols >= least && plan.cols <= most &&
           (plan.kind != GW_FORMAT_CASTLE || plan.rows == plan.cols);
}

static int32_t scaled_side(int32_t least, int32_t most, double share) {
    return most <= least ? most : least + (int32_t)((most - least) * share + 0.5);
}

test_plan scaled_plan(test_plan largest, double share) {
    test_plan plan = largest;
    plan.rows = scaled_side(least_side(plan.kind), largest.rows, share);
    plan.cols = scaled_side(least_side(plan.kind), largest.cols, share);
    return plan;
}

/* Knuth's MMIX generator, stepped twice so that neighbouring seeds part. */
static int32_t pick_side(test_plan *plan, int32_t most) {
    for (int i = 0; i < 2; i++)
        plan->seed = plan->seed * 6364136223846793005U + 1442695040888963407U;
    int32_t least = least_side(plan->kind);
    return plan->varies ? least + (int32_t)((plan->seed >> 33) % (uint64_t)(most - least + 1))
                        : most;
}

gw_status generate_problem(gw_context *context, test_plan *plan, gw_problem **problem) {
    int32_t rows = pick_side(plan, plan->rows), cols = pick_side(plan, plan->cols);
    int32_t origin = plan->kind == GW_FORMAT_PAWN;
    return gw_generate(context, plan->kind, rows + origin, cols + origin, problem);
}

gw_status make_test(gw_context *context, test_plan *plan, blob *input) {
    const session plain = {.context = context};
    draft out;
    if (!draft_open(&out))
        return GW_MEMORY_LIMIT;
    gw_status status = GW_OK;
    for (int i = 0; i < (plan->kind == GW_FORMAT_MAZE ? MAZES_PER_TEST : 1) && status == GW_OK;
         i++) {
        gw_problem *problem = NULL;
        status = generate_problem(context, plan, &problem);
        if (problem)
            status = put_problem(&plain, out.stream, problem, gw_problem_format(problem), i == 0);
        gw_problem_free(problem);
    }
    end_problems(&plain, out.stream, plan->kind);
    if (!draft_close(&out))
        status = GW_MEMORY_LIMIT;
    *input = out.text;
    return status;
}

gw_status put_problem(const session *s, FILE *out, const gw_problem *problem, gw_format format,
                      bool first) {
    char *text = NULL;
    gw_status status = gw_write(s->context, problem, format, &text);
    erase_progress();
    if (text && s->json) {
        begin_json(s, "written");
        put_json_string("format", format_name(format));
        put_json_string("text", text);
        end_json();
    } else if (text) {
        bool needs_divider = !first && (format == GW_FORMAT_CASTLE || format == GW_FORMAT_GRID);
        fprintf(out, "%s%s", needs_divider ? "---\n" : "", text);
    }
    gw_text_free(text);
    return status;
}

void end_problems(const session *s, FILE *out, gw_format format) {
    if (format == GW_FORMAT_MAZE && !s->json)
        fputs("0 0 0\n", out);
}
