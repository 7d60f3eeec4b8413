#include "puzzle/generate.h"

static const struct {
    void (*fill)(job *job, gw_problem *problem);
    int least_side, least_cells;
    const char *too_small;
} GENERATORS[] = {
    [GW_FORMAT_CASTLE] = {generate_castle, 1, 1, N_("a castle needs at least one cell")},
    [GW_FORMAT_PAWN] = {generate_pawn, 1, 1, N_("a pawn board needs at least one cell")},
    [GW_FORMAT_MAZE] = {generate_maze, 1, 2, N_("a maze needs at least two cells")},
    [GW_FORMAT_TRACKS] = {generate_tracks, 4, 16,
                          N_("a Tracks puzzle needs at least 4 rows and columns")},
    [GW_FORMAT_ZIP] = {generate_zip, 3, 9, N_("a Zip needs at least 3 rows and columns")},
    [GW_FORMAT_NUMBRIX] = {generate_numbrix, 3, 9,
                           N_("a Numbrix needs at least 3 rows and columns")},
    [GW_FORMAT_SNAKE] = {generate_snake, 4, 16, N_("a Snake needs at least 4 rows and columns")},
    [GW_FORMAT_SIMPLE_LOOP] = {generate_loop, 3, 9,
                               N_("a Simple Loop needs at least 3 rows and columns")},
};

gw_status gw_generate(gw_context *context, gw_format kind, int32_t rows, int32_t cols,
                      gw_problem **problem) {
    job job = job_begin(context);
    bool monotone = kind == GW_FORMAT_PAWN;
    *problem = NULL;
    job.activity = N_("generating");
    if ((unsigned)kind >= ARRAY_LENGTH(GENERATORS) || !GENERATORS[kind].fill)
        job_fail(&job, GW_BAD_ARGUMENT,
                 "only a contest problem or a kind of puzzle can be generated");
    else if (MIN(rows, cols) < GENERATORS[kind].least_side ||
             (int64_t)rows * cols < GENERATORS[kind].least_cells)
        job_fail(&job, GW_BAD_ARGUMENT, "%s", tr(&job, GENERATORS[kind].too_small));
    else if (!size_is_supported(rows, cols, monotone))
        job_fail(&job, GW_BAD_ARGUMENT, "%s", size_limit_text(&job, monotone));
    else
        *problem = problem_new(&job, rows, cols, monotone);
    if (*problem) {
        job_running(&job); /* a small problem is done before its generator polls */
        (*problem)->format = kind == GW_FORMAT_CASTLE && rows != cols ? GW_FORMAT_GRID : kind;
        GENERATORS[kind].fill(&job, *problem);
        *problem = problem_result(&job, *problem);
    }
    return job_end(&job);
}
