/* Writes a problem in a format, or says why that would lose something. */
#include "format/formats.h"
#include "format/genres.h"

static const char *(*const WRITERS[])(buffer *, const gw_problem *) = {
    [GW_FORMAT_GRID] = write_grid, [GW_FORMAT_CASTLE] = write_castle, [GW_FORMAT_PAWN] = write_pawn,
    [GW_FORMAT_MAZE] = write_maze, [GW_FORMAT_TRACKS] = write_tracks,
};

gw_status gw_write(gw_context *context, const gw_problem *problem, gw_format format, char **text) {
    job job = job_begin(context);
    buffer out = {.job = &job};
    if (format == GW_FORMAT_AUTO)
        format = problem->format;
    if (!gw_describe_format(format)) {
        job_fail(&job, GW_BAD_ARGUMENT, "there is no format %d", (int)format);
    } else {
        const char *lost = problem->rows == 0 && format != GW_FORMAT_CASTLE
                               ? N_("a board without cells")
                           : is_genre(format) ? write_genre(&out, problem, format)
                                              : WRITERS[format](&out, problem);
        if (lost)
            job_fail(&job, GW_BAD_ARGUMENT, "the %s format cannot express %s", genre_name(format),
                     tr(&job, lost));
    }
    *text = buffer_result(&out);
    return job_end(&job);
}

/* FNV-1a of the problem in the grid format. Saved results depend on it. */
gw_status gw_fingerprint(gw_context *context, const gw_problem *problem, uint64_t *fingerprint) {
    char *text = NULL;
    gw_status status =
        gw_write(context, problem, problem->rows ? GW_FORMAT_GRID : GW_FORMAT_CASTLE, &text);
    *fingerprint = 0xcbf29ce484222325U;
    for (const char *at = text; at && *at; at++)
        *fingerprint = (*fingerprint ^ (unsigned char)*at) * 0x100000001b3U;
    gw_text_free(text);
    return status;
}
