#include "contest/judge.h"

#include <inttypes.h>

void put_cell_numbers(draft *out, const gw_problem *problem, const gw_path *path) {
    const gw_cell *cells = gw_path_cells(path);
    int64_t cols = gw_problem_size(problem, GW_COLUMN);
    for (size_t i = 0; i <= gw_path_steps(path); i++)
        draft_printf(out, "%" PRId64 "%c", cells[i].row * cols + cells[i].col,
                     i < gw_path_steps(path) ? ' ' : '\n');
}

static gw_status put_count(gw_context *context, draft *out, const gw_problem *problem) {
    gw_tally *tally = NULL;
    gw_status status = gw_count(context, problem, &tally);
    if (tally)
        draft_printf(out, "%s\n", gw_tally_total(tally));
    gw_tally_free(tally);
    return status;
}

gw_status put_judges_answer(gw_context *context, draft *out, const gw_problem *problem,
                            const char *order) {
    gw_format format = gw_problem_format(problem);
    if (format == GW_FORMAT_PAWN)
        return put_count(context, out, problem);
    gw_path *path = NULL;
    gw_status status = gw_solve(context, problem, order, &path);
    if (format == GW_FORMAT_MAZE && (status == GW_OK || status == GW_NONE)) {
        draft_put(out, path ? "YES\n" : "NO\n");
        status = GW_OK;
    } else if (status == GW_NONE && gw_problem_size(problem, GW_ROW) == 0) {
        draft_put(out, "\n");
        status = GW_OK;
    } else if (path) {
        put_cell_numbers(out, problem, path);
    }
    gw_path_free(path);
    return status;
}

gw_status answer_test(gw_context *context, gw_format format, blob input, blob *answers) {
    draft out = {0};
    gw_reader *reader = NULL;
    gw_status status = gw_reader_new(context, input.bytes, input.size, format, &reader);
    for (gw_problem *problem;
         status == GW_OK && (status = gw_read(context, reader, &problem)) == GW_OK;) {
        status = put_judges_answer(context, &out, problem, NULL);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    if (!draft_close(&out))
        status = GW_MEMORY_LIMIT;
    *answers = out.text;
    return status == GW_END ? GW_OK : status;
}
