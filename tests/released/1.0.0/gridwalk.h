/* gridwalk: an exact solver for path problems on grids.
 *
 * A problem is a board and rules. A solution is a path from the start to the goal that steps
 * between side-by-side free cells, enters no cell twice and obeys every rule.
 *
 * Conventions:
 * - The library never prints, exits or keeps global state.
 * - A context serves one call at a time. A problem or path that nobody changes may be shared
 *   between threads.
 * - Pointers must not be NULL unless a comment allows it. Every *_free accepts NULL.
 * - A result pointer is set to NULL unless the call returns GW_OK.
 * - Enumerations keep their values for good, and may gain more.
 */
#ifndef GRIDWALK_GRIDWALK_H
#define GRIDWALK_GRIDWALK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define GW_API __attribute__((visibility("default")))
#else
#define GW_API
#endif

#define GW_VERSION "1.0.0"

#define GW_MAX_INPUT_BYTES 67108864 /* 64 MiB */
#define GW_MAX_CELLS 4000000
#define GW_MAX_MONOTONE_SIDE 10000001 /* cells, so 10^7 steps */

typedef struct gw_context gw_context; /* options, limits, and the report on the last call */
typedef struct gw_problem gw_problem;
typedef struct gw_path gw_path;
typedef struct gw_reader gw_reader; /* a position in a text of problems or answers */
typedef struct gw_tally gw_tally;   /* the result of counting */

typedef struct gw_cell {
    int32_t row, col; /* from 0, top left */
} gw_cell;

typedef enum gw_status {
    GW_OK = 0,
    GW_NONE = 1,         /* proved: there is no path */
    GW_WRONG = 2,        /* the path, answer or mark breaks a rule */
    GW_END = 3,          /* the reader has no more problems */
    GW_BAD_INPUT = 4,    /* malformed text; see gw_position */
    GW_BAD_ARGUMENT = 5, /* a request that cannot be met as asked */
    GW_TIME_LIMIT = 6,   /* this and the next two mean "unknown", never "none" */
    GW_MEMORY_LIMIT = 7, /* the limit was, or would be, passed, or an allocation failed */
    GW_CANCELLED = 8,
    GW_INTERNAL_ERROR = 9 /* a self-check failed: a bug, caught before it became an answer */
} gw_status;

/* The version of the library in use, which may be newer than GW_VERSION. */
GW_API const char *gw_version(void);

/* Frees text that gw_write, gw_draw or gw_draw_svg returned. */
GW_API void gw_text_free(char *text);

/* ---- Contexts ---- */

typedef enum gw_option {
    GW_OPTION_TIME_LIMIT_MS = 0, /* for each call; 0 (default) is no limit */
    GW_OPTION_MEMORY_LIMIT = 1,  /* bytes of working memory; 0 (default) is what the machine has */
    GW_OPTION_THREADS = 2,       /* 1 (default) to 256; only 1 gives the same path every time */
    GW_OPTION_SEED = 3,          /* restarts the random stream of gw_sample and gw_generate */
    GW_OPTION_SELF_CHECK = 4,    /* 1: slow checks of the search's own reasoning */
    GW_OPTION_PORTABLE = 5,      /* 1: use no instructions chosen at run time */
    GW_OPTION_UP_TO = 6,         /* gw_count stops here; 0 (default) counts all */
    GW_OPTION_MODULUS = 7,       /* gw_count: 0 (default) is exact; see GW_MODULUS_2_64 */
    GW_OPTION_BY_LENGTH = 8,     /* 1: gw_count also counts each length */
    GW_OPTION_SHAPE = 9,         /* generated castles: a gw_shape */
    GW_OPTION_FILL = 10,         /* generated castles: percent on the path; 0 (default) varies */
    GW_OPTION_UNIQUE = 11,       /* 1: generated castles have exactly one solution */
    GW_OPTION_YES_SHARE = 12,    /* generated mazes: percent that have a path; default 50 */
    GW_OPTION_DIFFICULTY = 13    /* generated tracks: a gw_difficulty */
} gw_option;

/* The value of GW_OPTION_MODULUS that stands for 2^64. */
#define GW_MODULUS_2_64 1

/* Returns NULL when out of memory. */
GW_API gw_context *gw_context_new(void);
GW_API void gw_context_free(gw_context *context);

/* An option holds until it is set again. */
GW_API gw_status gw_set(gw_context *context, gw_option option, uint64_t value);

/* Called on the caller's thread about ten times a second during long work. `done` runs from 0 to
 * 1, or is negative when the end cannot be foreseen. It may call gw_cancel. NULL turns it off. */
typedef void gw_progress_fn(void *user, const char *activity, double done, double seconds);
GW_API void gw_set_progress(gw_context *context, gw_progress_fn *report, void *user);

/* While set, long work on this context ends with GW_CANCELLED. Safe from any thread and from a
 * signal handler. */
GW_API void gw_cancel(gw_context *context, bool cancelled);

/* The report on the last call, valid until the next. The message is a sentence for people: the
 * cause of any status but GW_OK, and else a note or "". The reason is a stable name for programs,
 * such as "parity" or "time-limit". The position is in the text read, from 1, or 0 for none. */
GW_API const char *gw_message(const gw_context *context);
GW_API const char *gw_reason(const gw_context *context);
GW_API void gw_position(const gw_context *context, size_t *line, size_t *column);

/* The name and value of the last call's index-th work counter; NULL after the last. Which
 * counters exist may change between releases. */
GW_API const char *gw_stat(const gw_context *context, size_t index, uint64_t *value);

/* ---- Problems ---- */

typedef enum gw_moves { GW_ORTHOGONAL = 0, GW_MONOTONE = 1 /* right and down */ } gw_moves;
typedef enum gw_axis { GW_ROW = 0, GW_COLUMN = 1 } gw_axis;
typedef enum gw_cell_rule { GW_BLOCK = 0, GW_VISIT = 1, GW_KNIGHT = 2 } gw_cell_rule;
typedef enum gw_step_rule { GW_WALL = 0, GW_LINK = 1 } gw_step_rule;

typedef enum gw_format {
    GW_FORMAT_AUTO = 0, /* recognised from the content */
    GW_FORMAT_GRID = 1,
    GW_FORMAT_CASTLE = 2,
    GW_FORMAT_PAWN = 3,
    GW_FORMAT_MAZE = 4,
    GW_FORMAT_TRACKS = 5
} gw_format;

#define GW_NO_CLUE (-1)
#define GW_ALL_CELLS (-1)

/* An empty board, from the top left to the bottom right. */
GW_API gw_status gw_problem_new(gw_context *context, int32_t rows, int32_t cols, gw_moves moves,
                                gw_problem **problem);
GW_API void gw_problem_free(gw_problem *problem);

/* Rules that contradict each other are allowed: such a problem has no path. A call that fails
 * leaves the problem as it was. */
GW_API gw_status gw_set_ends(gw_context *context, gw_problem *problem, gw_cell start, gw_cell goal);
/* From `least` to `most` steps; GW_ALL_CELLS for both asks for a path through every free cell. */
GW_API gw_status gw_set_steps(gw_context *context, gw_problem *problem, int64_t least,
                              int64_t most);
/* The number of path cells in a line, or GW_NO_CLUE. */
GW_API gw_status gw_set_clue(gw_context *context, gw_problem *problem, gw_axis axis, int32_t line,
                             int32_t cells);
/* A knight blocks its own cell and the eight it attacks, and may stand off the board. */
GW_API gw_status gw_add_cell_rule(gw_context *context, gw_problem *problem, gw_cell_rule rule,
                                  gw_cell cell);
GW_API gw_status gw_add_step_rule(gw_context *context, gw_problem *problem, gw_step_rule rule,
                                  gw_cell from, gw_cell to);

/* The number of rows or columns. Both are 0 for the contest's castle of size 0. */
GW_API int32_t gw_problem_size(const gw_problem *problem, gw_axis axis);
/* The format that it was read from or generated for; GW_FORMAT_GRID if it was built by calls. */
GW_API gw_format gw_problem_format(const gw_problem *problem);

/* ---- Text ---- */

/* Decodes a copy of the bytes: UTF-8 or UTF-16, with any line ends. */
GW_API gw_status gw_reader_new(gw_context *context, const void *bytes, size_t size,
                               gw_format format, gw_reader **reader);
GW_API void gw_reader_free(gw_reader *reader);

/* The next problem, or GW_END. After any other status the reader is at its end. */
GW_API gw_status gw_read(gw_context *context, gw_reader *reader, gw_problem **problem);

/* Adds the reader's link, wall, visit and block lines as a player's marks. They are rules like any
 * other, but gw_explain checks them first. On failure, the marks before the fault stay. */
GW_API gw_status gw_read_marks(gw_context *context, gw_reader *reader, gw_problem *problem);

/* One problem as text. GW_BAD_ARGUMENT names what the format cannot express. */
GW_API gw_status gw_write(gw_context *context, const gw_problem *problem, gw_format format,
                          char **text);

/* ---- Paths ---- */

/* `moves` is a string of U, R, D and L. */
GW_API gw_status gw_path_new(gw_context *context, gw_cell start, const char *moves, gw_path **path);
GW_API void gw_path_free(gw_path *path);
GW_API size_t gw_path_steps(const gw_path *path);
GW_API const gw_cell *gw_path_cells(const gw_path *path); /* one more than its steps */
GW_API const char *gw_path_moves(const gw_path *path);

/* GW_OK, or GW_WRONG with the first broken rule as the message. Time: linear in the board. */
GW_API gw_status gw_verify(gw_context *context, const gw_problem *problem, const gw_path *path);

/* Reads the next answer and judges it: GW_OK, GW_WRONG, or GW_BAD_INPUT if it is malformed or
 * missing. With a NULL problem, it checks that no answer is left over. The answers may be
 * untrusted. A count or a claim of "none" costs as much as finding it.
 * A reader made with GW_FORMAT_AUTO takes any true answer. With another format it takes only what
 * a judge asks for: a count for pawn, YES or NO for maze, and else a path or NONE. */
GW_API gw_status gw_check(gw_context *context, const gw_problem *problem, gw_reader *answers);

/* ---- Questions. Every path returned has passed gw_verify. ---- */

/* A path, or GW_NONE. With an `order` such as "URDL", the path that a depth-first search trying
 * moves in that order meets first; with NULL, any path, which can be far quicker.
 * Time: exponential at worst. */
GW_API gw_status gw_solve(gw_context *context, const gw_problem *problem, const char *order,
                          gw_path **path);

/* Receives a path that lives until it returns. Returning false ends the call with GW_OK. It must
 * not pass the same context to any function but gw_cancel. */
typedef bool gw_path_fn(void *user, const gw_path *path);

/* Every path once, or GW_NONE. Memory does not grow with the number of paths. */
GW_API gw_status gw_list(gw_context *context, const gw_problem *problem, gw_path_fn *receive,
                         void *user);

/* `count` independent, exactly uniform paths, or GW_NONE. Costs more than counting them all. */
GW_API gw_status gw_sample(gw_context *context, const gw_problem *problem, uint64_t count,
                           gw_path_fn *receive, void *user);

/* The number of paths; 0 is GW_OK. GW_OPTION_UP_TO excludes the other two counting options.
 * Time: polynomial for monotone moves, else about 3^(shorter side) for each cell. */
GW_API gw_status gw_count(gw_context *context, const gw_problem *problem, gw_tally **tally);
GW_API void gw_tally_free(gw_tally *tally);
GW_API const char *gw_tally_total(const gw_tally *tally); /* in decimal */
/* The index-th nonzero count by rising length, with its length in `steps`; NULL after the last. */
GW_API const char *gw_tally_length(const gw_tally *tally, size_t index, int64_t *steps);

/* Proves, without counting, that there are fewer than 2^bits paths. Time: linear in the board. */
GW_API gw_status gw_count_bound(gw_context *context, const gw_problem *problem, uint64_t *bits);

/* ---- Puzzles ---- */

/* Owned by the library, and may grow at its end. */
typedef struct gw_hint {
    const char *rule;        /* a stable name, such as "dead-end" */
    const char *explanation; /* for people */
    const char *marks;       /* what follows from it, as link, wall, visit and block lines */
    const gw_problem *board; /* all that is known by now; gw_draw highlights the news */
} gw_hint;

/* Follows the rules of gw_path_fn. */
typedef bool gw_hint_fn(void *user, const gw_hint *hint);

/* The deductions that solve a puzzle, easiest first; none if it is finished. If there are several
 * solutions, a first hint with the rule "several-solutions" shows where two differ, and the rest
 * hold for all. A wrong mark gives one hint, "wrong-mark", and GW_WRONG. */
GW_API gw_status gw_explain(gw_context *context, const gw_problem *problem, gw_hint_fn *receive,
                            void *user);

typedef enum gw_difficulty { GW_EASY = 0, GW_TRICKY = 1, GW_HARD = 2 } gw_difficulty;

typedef enum gw_shape {
    GW_SHAPE_MIXED = 0,     /* any of the others */
    GW_SHAPE_TREE = 1,      /* a branch of a random search tree */
    GW_SHAPE_WALK = 2,      /* a loop-erased random walk */
    GW_SHAPE_STAIRCASE = 3, /* a stirred staircase */
    GW_SHAPE_HOLES = 4      /* a path around hidden holes */
} gw_shape;

/* A new castle, pawn, maze or tracks problem from the context's random stream. */
GW_API gw_status gw_generate(gw_context *context, gw_format kind, int32_t rows, int32_t cols,
                             gw_problem **problem);

/* ---- Pictures ---- */

typedef enum gw_style {
    GW_STYLE_ASCII = 0,
    GW_STYLE_COLOR = 1 /* UTF-8 lines and ANSI colours */
} gw_style;

/* The board with its clues, and the path unless that is NULL. The path must be a solution. */
GW_API gw_status gw_draw(gw_context *context, const gw_problem *problem, const gw_path *path,
                         gw_style style, char **text);

/* One A4 sheet of `count` boards. `paths` and `captions`, or any of their entries, may be NULL. */
GW_API gw_status gw_draw_svg(gw_context *context, size_t count, const gw_problem *const *problems,
                             const gw_path *const *paths, const char *const *captions, char **text);

#ifdef __cplusplus
}
#endif

#endif
