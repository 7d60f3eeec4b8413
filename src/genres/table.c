#include "genres/table.h"

#include "puzzle/generate.h"

static const genre GRID = {
    .about = {.name = "grid",
              .title = N_("Grid"),
              .goal = N_("Draw a path that obeys the puzzle's rules."),
              .clues = "block start goal visit wall link order number knight weight rows",
              .blank = "size 8 8\n"}};

static const genre CASTLE = {
    .about = {.name = "castle",
              .title = N_("Castle"),
              .goal = N_("Join S to G. The numbers count the path's cells in each row and column."),
              .clues = "rows",
              .blank = "5\n1 1 1 1 5\n5 1 1 1 1\n",
              .sides = {6, 7, 8, 10}},
    .least_side = 1,
    .generate = generate_castle};

static const genre PAWN = {.about = {.name = "pawn",
                                     .title = N_("Pawn"),
                                     .goal = N_("Join S to G, moving only right and down."),
                                     .clues = "knight",
                                     .blank = "7 7 3 3\n"},
                           .least_side = 1,
                           .generate = generate_pawn};

static const genre MAZE = {
    .about = {.name = "maze",
              .title = N_("Maze"),
              .goal = N_("Join S to the door D in exactly the maze's number of steps."),
              .clues = "block start goal steps",
              .blank = "5 5 8\nS....\n.....\n.....\n.....\n....D\n"},
    .least_side = 1,
    .generate = generate_maze};

static const genre TRACKS = {
    .about = {.name = "tracks",
              .title = N_("Tracks"),
              .goal = N_(
                  "Lay one track from S to G. The numbers count its cells in each row and column."),
              .clues = "link start goal rows",
              .blank = "size 6 6\n",
              .sides = {6, 8, 10, 12, 15, 20}},
    .least_side = 4,
    .generate = generate_tracks};

static const genre *const GENRES[] = {
    [GW_FORMAT_GRID] = &GRID,
    [GW_FORMAT_CASTLE] = &CASTLE,
    [GW_FORMAT_PAWN] = &PAWN,
    [GW_FORMAT_MAZE] = &MAZE,
    [GW_FORMAT_TRACKS] = &TRACKS,
    [GW_FORMAT_ZIP] = &ZIP_GENRE,
    [GW_FORMAT_NUMBRIX] = &NUMBRIX_GENRE,
    [GW_FORMAT_SNAKE] = &SNAKE_GENRE,
    [GW_FORMAT_SIMPLE_LOOP] = &SIMPLE_LOOP_GENRE,
    [GW_FORMAT_SLITHERLINK] = &SLITHERLINK_GENRE,
    [GW_FORMAT_MASYU] = &MASYU_GENRE,
    [GW_FORMAT_YAJILIN] = &YAJILIN_GENRE,
};

bool is_genre(gw_format format) {
    return format >= GW_FORMAT_ZIP && (size_t)format < ARRAY_LENGTH(GENRES);
}

const genre *genre_of(gw_format format) {
    return GENRES[format];
}

const gw_format_info *gw_describe_format(gw_format format) {
    return (size_t)format < ARRAY_LENGTH(GENRES) && GENRES[format] ? &GENRES[format]->about : NULL;
}

gw_status gw_generate(gw_context *context, gw_format kind, int32_t rows, int32_t cols,
                      gw_problem **problem) {
    job job = job_begin(context);
    bool monotone = kind == GW_FORMAT_PAWN;
    const genre *genre = gw_describe_format(kind) ? genre_of(kind) : &GRID;
    int margin = genre->about.is_on_corners;
    *problem = NULL;
    job.activity = N_("generating");
    if (!genre->generate)
        job_fail(&job, GW_BAD_ARGUMENT,
                 "only a contest problem or a kind of puzzle can be generated");
    else if (MIN(rows, cols) < genre->least_side)
        job_fail(&job, GW_BAD_ARGUMENT, "for %s, each side must be at least %d", genre->about.name,
                 genre->least_side);
    else if (job_option(&job, GW_OPTION_SYMMETRIC) && !genre->symbol_kinds)
        job_fail(&job, GW_BAD_ARGUMENT, "the clues of %s cannot be made symmetric",
                 genre->about.name);
    else if (!size_is_supported((int64_t)rows + margin, (int64_t)cols + margin, monotone))
        job_fail(&job, GW_BAD_ARGUMENT, "%s", size_limit_text(&job, monotone));
    else
        *problem = problem_new(&job, rows + margin, cols + margin, monotone);
    if (*problem) {
        job_running(&job); /* a small problem is done before its generator polls */
        (*problem)->format = kind == GW_FORMAT_CASTLE && rows != cols ? GW_FORMAT_GRID : kind;
        if (is_genre(kind))
            begin_genre(*problem, kind);
        genre->generate(&job, *problem);
        *problem = problem_result(&job, *problem);
    }
    return job_end(&job);
}
