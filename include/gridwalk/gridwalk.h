/* gridwalk: an exact solver for path problems on grids.
 *
 * A problem is a board and rules. A solution is a path from the start to the goal that steps
 * between side-by-side free cells, enters no cell twice and obeys every rule. An end may be left
 * free, or the path may be a loop.
 *
 * Conventions:
 * - The library never prints, exits or keeps global state.
 * - A context serves one call at a time. A problem or path that nobody changes may be shared
 *   between threads.
 * - Pointers must not be NULL unless a comment allows it. Every *_free accepts NULL.
 * - A result pointer is set to NULL unless the call returns GW_OK, or its comment says otherwise.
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

#define GW_VERSION "1.2.0"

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

/* Frees text that gw_write, gw_write_link, gw_draw or gw_draw_svg returned. */
GW_API void gw_text_free(char *text);

/* ---- Contexts ---- */

typedef enum gw_option {
    GW_OPTION_TIME_LIMIT_MS = 0,  /* for each call; 0 (default) is no limit */
    GW_OPTION_MEMORY_LIMIT = 1,   /* bytes of working memory; 0 (default) is what the machine has */
    GW_OPTION_THREADS = 2,        /* 1 (default) to 256; only 1 gives the same path every time */
    GW_OPTION_SEED = 3,           /* restarts the random stream of gw_sample and gw_generate */
    GW_OPTION_SELF_CHECK = 4,     /* 1: slow checks of the search's own reasoning */
    GW_OPTION_PORTABLE = 5,       /* 1: use no instructions chosen at run time */
    GW_OPTION_UP_TO = 6,          /* gw_count stops here; 0 (default) counts all */
    GW_OPTION_MODULUS = 7,        /* gw_count: 0 (default) is exact; see GW_MODULUS_2_64 */
    GW_OPTION_BY_LENGTH = 8,      /* 1: gw_count also counts each length */
    GW_OPTION_SHAPE = 9,          /* generated castles: a gw_shape */
    GW_OPTION_FILL = 10,          /* generated castles: percent on the path; 0 (default) varies */
    GW_OPTION_UNIQUE = 11,        /* 1: generated castles have exactly one solution */
    GW_OPTION_YES_SHARE = 12,     /* generated mazes: percent that have a path; default 50 */
    GW_OPTION_DIFFICULTY = 13,    /* generated puzzles: a gw_difficulty */
    GW_OPTION_LANGUAGE = 14,      /* of messages, activities and explanations: a gw_language */
    GW_OPTION_GRADED = 15,        /* 1: generated castles are unique, and have that difficulty */
    GW_OPTION_READS_WEIGHTS = 16, /* 1: gw_read takes a bare matrix for weights */
    GW_OPTION_SYMMETRIC = 17,     /* 1: a generated puzzle's symbols lie alike after a half turn */
    GW_OPTION_CROPPED = 18        /* 1: gw_draw_svg draws one board at its own size */
} gw_option;

/* The library never looks at the locale. All text is UTF-8. */
typedef enum gw_language { GW_ENGLISH = 0, GW_SIMPLIFIED_CHINESE = 1 } gw_language;

/* The entry for an English text in gridwalk's message catalogue, or else that text itself. */
GW_API const char *gw_translate(gw_language language, const char *english);

/* The value of GW_OPTION_MODULUS that stands for 2^64. */
#define GW_MODULUS_2_64 1

/* Returns NULL when out of memory. */
GW_API gw_context *gw_context_new(void);
GW_API void gw_context_free(gw_context *context);

/* An option holds until it is set again. */
GW_API gw_status gw_set(gw_context *context, gw_option option, uint64_t value);
/* 0 for an option that does not exist. */
GW_API uint64_t gw_get(const gw_context *context, gw_option option);

/* Called on the caller's thread about ten times a second during long work. `done` runs from 0 to
 * 1, or is negative when the end cannot be foreseen. It may call gw_cancel. NULL turns it off. */
typedef void gw_progress_fn(void *user, const char *activity, double done, double seconds);
GW_API void gw_set_progress(gw_context *context, gw_progress_fn *report, void *user);
GW_API gw_progress_fn *gw_get_progress(const gw_context *context, void **user);

/* While set, long work on this context ends with GW_CANCELLED. Safe from any thread and from a
 * signal handler. */
GW_API void gw_cancel(gw_context *context, bool cancelled);
GW_API bool gw_is_cancelled(const gw_context *context);

/* The report on the last call, valid until the next. The message is a sentence for people: the
 * cause of any status but GW_OK, and else a note or "". The reason is a stable name for programs,
 * such as "parity" or "time-limit". The position is in the text read, from 1, or 0 for none. */
GW_API const char *gw_message(const gw_context *context);
GW_API const char *gw_reason(const gw_context *context);
GW_API void gw_position(const gw_context *context, size_t *line, size_t *column);

/* The name and value of the last call's index-th work counter; NULL after the last. Which
 * counters exist may change between releases. */
GW_API const char *gw_stat(const gw_context *context, size_t index, uint64_t *value);
/* The engine that worked last in the last call, or "". Its name may change too. */
GW_API const char *gw_engine(const gw_context *context);

/* ---- Problems ---- */

typedef enum gw_moves { GW_ORTHOGONAL = 0, GW_MONOTONE = 1 /* right and down */ } gw_moves;
typedef enum gw_axis { GW_ROW = 0, GW_COLUMN = 1 } gw_axis;
typedef enum gw_cell_rule { GW_BLOCK = 0, GW_VISIT = 1, GW_KNIGHT = 2 } gw_cell_rule;
typedef enum gw_step_rule { GW_WALL = 0, GW_LINK = 1 } gw_step_rule;

typedef enum gw_ends {
    GW_FIXED_ENDS = 0,
    GW_FREE_START = 1, /* any free cell; the path then has at least one step */
    GW_FREE_GOAL = 2,
    GW_FREE_ENDS = 3,
    GW_LOOP = 4 /* its path begins at its first cell in row order, heads right, and returns */
} gw_ends;

typedef enum gw_apart {
    GW_MAY_TOUCH = 0,
    GW_APART_SIDES = 1,  /* path cells share a side only if they are consecutive */
    GW_APART_CORNERS = 2 /* and a corner only if they are two steps apart */
} gw_apart;

typedef enum gw_format {
    GW_FORMAT_AUTO = 0, /* recognised from the content */
    GW_FORMAT_GRID = 1,
    GW_FORMAT_CASTLE = 2,
    GW_FORMAT_PAWN = 3,
    GW_FORMAT_MAZE = 4,
    GW_FORMAT_TRACKS = 5,
    GW_FORMAT_ZIP = 6, /* this and the rest are the grid format under a genre line */
    GW_FORMAT_NUMBRIX = 7,
    GW_FORMAT_SNAKE = 8,
    GW_FORMAT_SIMPLE_LOOP = 9,
    GW_FORMAT_SLITHERLINK = 10,
    GW_FORMAT_MASYU = 11,
    GW_FORMAT_YAJILIN = 12
} gw_format;

/* What a front end needs to offer a format. Owned by the library, and may grow at its end. */
typedef struct gw_format_info {
    const char *name;         /* such as "simple-loop" */
    const char *title, *goal; /* for people, through gw_translate */
    const char *clues;        /* the keywords of what a maker adds, between spaces */
    const char *blank;        /* a text to begin drawing from */
    int32_t sides[8];         /* at which every grade is generated quickly; 0 ends them */
    const char *symbols; /* of its map, between spaces; an arrow follows a number. May be NULL */
    bool is_on_corners;  /* of the map's squares, so the board is one larger each way */
    bool shades_missed_cells;
} gw_format_info;

/* NULL for GW_FORMAT_AUTO, and after the last. */
GW_API const gw_format_info *gw_describe_format(gw_format format);

typedef enum gw_fact_kind {
    GW_FACT_VISIT = 0,
    GW_FACT_BLOCK = 1, /* the path misses the cell */
    GW_FACT_LINK = 2,
    GW_FACT_WALL = 3, /* the path does not take the step */
    GW_FACT_TURN = 4, /* an end neither turns nor goes straight */
    GW_FACT_STRAIGHT = 5
} gw_fact_kind;

/* Holds of a path, or does not. It is about one cell, which is then both `from` and `to`, or about
 * the step between two. */
typedef struct gw_fact {
    gw_fact_kind kind;
    gw_cell from, to;
} gw_fact;

#define GW_MAX_WEIGHT 1000000000 /* of one addition, either way */
#define GW_NO_CLUE (-1)
#define GW_ALL_CELLS (-1)

/* An empty board, from the top left to the bottom right. */
GW_API gw_status gw_problem_new(gw_context *context, int32_t rows, int32_t cols, gw_moves moves,
                                gw_problem **problem);
GW_API void gw_problem_free(gw_problem *problem);

/* Rules that contradict each other are allowed: such a problem has no path. A call that fails
 * leaves the problem as it was. */
GW_API gw_status gw_set_ends(gw_context *context, gw_problem *problem, gw_cell start, gw_cell goal);
/* Holds until gw_set_ends fixes both again. A loop excludes monotone moves, waypoints and numbers.
 * Free ends, waypoints and numbers need a board of at most GW_MAX_CELLS. */
GW_API gw_status gw_set_end_rule(gw_context *context, gw_problem *problem, gw_ends ends);
GW_API gw_status gw_set_apart(gw_context *context, gw_problem *problem, gw_apart apart);
/* A cell to visit after the waypoints added before. */
GW_API gw_status gw_add_waypoint(gw_context *context, gw_problem *problem, gw_cell cell);
/* The path's `number`-th cell; the start is 1. */
GW_API gw_status gw_add_number(gw_context *context, gw_problem *problem, gw_cell cell,
                               int32_t number);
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

/* This and the next four need a board of at most GW_MAX_CELLS. */

/* From `least` to `most` of these facts hold. No fact may be there twice. */
GW_API gw_status gw_add_among(gw_context *context, gw_problem *problem, int64_t least, int64_t most,
                              const gw_fact *facts, size_t count);
/* The path turns from `least` to `most` times. */
GW_API gw_status gw_set_turns(gw_context *context, gw_problem *problem, int64_t least,
                              int64_t most);
/* A path of which the fact holds weighs so much more. GW_BAD_ARGUMENT if sums could overflow. */
GW_API gw_status gw_add_weight(gw_context *context, gw_problem *problem, gw_fact fact,
                               int64_t weight);
/* Likewise for each step, and for each turn. */
GW_API gw_status gw_add_move_weights(gw_context *context, gw_problem *problem, int64_t step,
                                     int64_t turn);
/* The path weighs from `least` to `most`. */
GW_API gw_status gw_set_total(gw_context *context, gw_problem *problem, int64_t least,
                              int64_t most);

/* The number of rows or columns. Both are 0 for the contest's castle of size 0. */
GW_API int32_t gw_problem_size(const gw_problem *problem, gw_axis axis);
/* The format that it was read from or generated for; GW_FORMAT_GRID if it was built by calls. */
GW_API gw_format gw_problem_format(const gw_problem *problem);
GW_API gw_moves gw_problem_moves(const gw_problem *problem);

/* These give back what the setters take. Without a rule on steps, `most` is INT64_MAX. */
GW_API void gw_get_ends(const gw_problem *problem, gw_cell *start, gw_cell *goal);
GW_API gw_ends gw_get_end_rule(const gw_problem *problem);
GW_API gw_apart gw_get_apart(const gw_problem *problem);
/* The index-th that was added; false after the last. */
GW_API bool gw_get_waypoint(const gw_problem *problem, size_t index, gw_cell *cell);
GW_API bool gw_get_number(const gw_problem *problem, size_t index, gw_cell *cell, int32_t *number);
GW_API void gw_get_steps(const gw_problem *problem, int64_t *least, int64_t *most);
GW_API int32_t gw_get_clue(const gw_problem *problem, gw_axis axis, int32_t line);
GW_API bool gw_has_cell_rule(const gw_problem *problem, gw_cell_rule rule, gw_cell cell);
GW_API bool gw_has_step_rule(const gw_problem *problem, gw_step_rule rule, gw_cell from,
                             gw_cell to);
/* The facts of the index-th rule of gw_add_among, until the problem changes; NULL after the last.
 */
GW_API const gw_fact *gw_get_among(const gw_problem *problem, size_t index, int64_t *least,
                                   int64_t *most, size_t *count);
GW_API void gw_get_turns(const gw_problem *problem, int64_t *least, int64_t *most);
/* Visits the facts with weights; one may come several times. Start with *cursor at 0. */
GW_API bool gw_next_weight(const gw_problem *problem, size_t *cursor, gw_fact *fact,
                           int64_t *weight);
GW_API void gw_get_move_weights(const gw_problem *problem, int64_t *step, int64_t *turn);
/* INT64_MIN and INT64_MAX without a rule. */
GW_API void gw_get_total(const gw_problem *problem, int64_t *least, int64_t *most);
/* The knight added last, if any. Earlier ones remain as the cells that they block. */
GW_API bool gw_get_knight(const gw_problem *problem, gw_cell *cell);
/* Visits, in no fixed order, the cells with a rule on themselves or on their step right or down.
 * Start with *cursor at 0. */
GW_API bool gw_next_ruled_cell(const gw_problem *problem, size_t *cursor, gw_cell *cell);

/* ---- Text ---- */

/* Decodes a copy of the bytes: UTF-8, or UTF-16 after its byte-order mark, with any line ends. */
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
/* Its address on puzz.link. GW_BAD_ARGUMENT unless that would hold the whole problem. */
GW_API gw_status gw_write_link(gw_context *context, const gw_problem *problem, char **address);

/* ---- Paths ---- */

/* `moves` is a string of U, R, D and L. */
GW_API gw_status gw_path_new(gw_context *context, gw_cell start, const char *moves, gw_path **path);
GW_API void gw_path_free(gw_path *path);
GW_API size_t gw_path_steps(const gw_path *path);
GW_API const gw_cell *gw_path_cells(const gw_path *path); /* one more than its steps */
GW_API const char *gw_path_moves(const gw_path *path);
/* False unless the path is an answer to a problem with weights. */
GW_API bool gw_path_weight(const gw_path *path, int64_t *weight);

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

typedef enum gw_aim { GW_SHORTEST = 0, GW_LONGEST = 1, GW_LIGHTEST = 2, GW_HEAVIEST = 3 } gw_aim;

/* A path that none betters, or GW_NONE. If a limit ends the work, `path` is still the best so far,
 * or NULL, and is the caller's to free. No path is better than `bound`, in steps or in weight.
 * Time: exponential at worst. */
GW_API gw_status gw_optimise(gw_context *context, const gw_problem *problem, gw_aim aim,
                             gw_path **path, int64_t *bound);

/* A copy of the problem whose paths are just the best ones: its steps or its total are set to
 * theirs. So any question can be asked of those. It costs as much as gw_optimise. */
GW_API gw_status gw_narrow(gw_context *context, const gw_problem *problem, gw_aim aim,
                           gw_problem **best);

/* Receives a path that lives until it returns. Returning false ends the call with GW_OK. It must
 * not pass the same context to any function but gw_cancel. */
typedef bool gw_path_fn(void *user, const gw_path *path);

/* Every path once, or GW_NONE. Memory does not grow with the number of paths. */
GW_API gw_status gw_list(gw_context *context, const gw_problem *problem, gw_path_fn *receive,
                         void *user);

/* The same in the order of a depth-first search, as for gw_solve. */
GW_API gw_status gw_list_in_order(gw_context *context, const gw_problem *problem, const char *order,
                                  gw_path_fn *receive, void *user);

/* `count` independent, exactly uniform paths, or GW_NONE. Costs several counts of them all. */
GW_API gw_status gw_sample(gw_context *context, const gw_problem *problem, uint64_t count,
                           gw_path_fn *receive, void *user);

/* The number of paths; 0 is GW_OK. GW_OPTION_UP_TO excludes the other two counting options.
 * Time: polynomial for monotone moves, else about 3^(shorter side) for each cell. */
GW_API gw_status gw_count(gw_context *context, const gw_problem *problem, gw_tally **tally);
GW_API void gw_tally_free(gw_tally *tally);
GW_API const char *gw_tally_total(const gw_tally *tally); /* in decimal */
GW_API bool gw_tally_has_lengths(const gw_tally *tally);
/* The index-th nonzero count by rising length, with its length in `steps`; NULL after the last. */
GW_API const char *gw_tally_length(const gw_tally *tally, size_t index, int64_t *steps);

/* Where a long count keeps its checkpoint. The functions are called on the caller's thread. */
typedef struct gw_store {
    void *user;
    /* The next bytes of the checkpoint to go on from; fewer only at its end. NULL to start afresh.
     */
    size_t (*read)(void *user, void *bytes, size_t size);
    /* The next bytes of a new one. After false, no more of it follow. */
    bool (*write)(void *user, const void *bytes, size_t size);
    /* Ends the new one. Only if it is whole may it replace the last. The count goes on either way.
     */
    void (*finish)(void *user, bool is_whole);
} gw_store;

/* As gw_count, with a checkpoint after each interval, and before GW_TIME_LIMIT or GW_CANCELLED.
 * Only the sweeps across the board write any. GW_BAD_INPUT, with nothing written, if the one read
 * is damaged or of another count. */
GW_API gw_status gw_count_resumable(gw_context *context, const gw_problem *problem,
                                    const gw_store *store, uint64_t interval_ms, gw_tally **tally);

/* Proves, without counting, that there are fewer than 2^bits paths. Time: linear in the board. */
GW_API gw_status gw_count_bound(gw_context *context, const gw_problem *problem, uint64_t *bits);

/* ---- Counts split by moduli ---- */

typedef struct gw_residues gw_residues; /* the results of modular counts of one problem */

/* A hash by which results of the same problem are recognised. It is the same in every release. */
GW_API gw_status gw_fingerprint(gw_context *context, const gw_problem *problem,
                                uint64_t *fingerprint);

/* Primes whose residues settle the count, and one spare. */
GW_API gw_status gw_plan_moduli(gw_context *context, const gw_problem *problem, uint64_t **moduli,
                                size_t *count);
GW_API void gw_moduli_free(uint64_t *moduli);

/* Returns NULL when out of memory. */
GW_API gw_residues *gw_residues_new(void);
GW_API void gw_residues_free(gw_residues *residues);
/* Adds the reader's JSON lines, one modular count each. Those before a fault stay. */
GW_API gw_status gw_read_residues(gw_context *context, gw_reader *reader, gw_residues *residues);

/* The exact count. GW_WRONG if the residues contradict each other, and GW_BAD_ARGUMENT if they are
 * too few. The moduli need not be coprime. */
GW_API gw_status gw_combine(gw_context *context, const gw_residues *residues, gw_tally **tally);
/* How many residues beyond those needed confirm a combined count. */
GW_API size_t gw_tally_spares(const gw_tally *tally);

/* ---- Contests ---- */

/* A contest problem: its input, limits, promises, question and output. */
typedef struct gw_contest gw_contest;

/* Owned by the contest, and may grow at its end. */
typedef struct gw_contest_info {
    const char *name, *names; /* the first, and all between spaces */
    const char *title;
    const char *text;            /* the whole description */
    const char *sample, *answer; /* the latter may be empty */
    uint64_t milliseconds, megabytes;
    int32_t least[2], most[2]; /* by gw_axis: the numbers in the input that give the size */
    gw_format format;          /* of the input, or GW_FORMAT_AUTO if it is none of those */
    bool answers_vary;         /* a legal test may have several right outputs */
    bool has_aim;
    gw_aim aim;
} gw_contest_info;

/* The built-in ones, from 0. GW_END after the last. */
GW_API gw_status gw_contest_at(gw_context *context, size_t index, gw_contest **contest);
/* From a description, whose sample it answers. GW_BAD_INPUT with a position. */
GW_API gw_status gw_contest_new(gw_context *context, const void *bytes, size_t size,
                                gw_contest **contest);
GW_API void gw_contest_free(gw_contest *contest);
GW_API const gw_contest_info *gw_describe_contest(const gw_contest *contest);
/* The names, between spaces, of the built-in ones without a format whose layout and limits an input
 * keeps. For gw_text_free. */
GW_API gw_status gw_fitting_contests(gw_context *context, const void *bytes, size_t size,
                                     char **names);

/* As gw_reader_new: each case is a problem, even past the limits. The contest must outlive it. */
GW_API gw_status gw_contest_reader(gw_context *context, const gw_contest *contest,
                                   const void *bytes, size_t size, gw_reader **reader);
/* The judge's output for a case, for gw_text_free. Cases are numbered from 1. `order` is NULL, or
 * picks among paths as for gw_solve. GW_NONE if there is no path and no output for that. */
GW_API gw_status gw_contest_answer(gw_context *context, const gw_contest *contest,
                                   const gw_problem *problem, size_t number, const char *order,
                                   char **text);
/* GW_OK or GW_WRONG for the answer to a case, which begins *used bytes into a program's output.
 * Moves *used past it. With a NULL problem, nothing may be left. */
GW_API gw_status gw_contest_check(gw_context *context, const gw_contest *contest,
                                  const gw_problem *problem, size_t number, const char *output,
                                  size_t size, size_t *used);

/* A number in a test. It lives until the function returns. */
typedef struct gw_test_value {
    const char *name;
    size_t case_number, case_start; /* the first is 0 unless the file has cases; a byte's offset */
    bool is_least, is_most;
} gw_test_value;

typedef void gw_value_fn(void *user, const gw_test_value *value);

/* GW_OK, or GW_WRONG with the position of the first byte that breaks the layout, a limit or a
 * promise. `receive` may be NULL. */
GW_API gw_status gw_contest_validate(gw_context *context, const gw_contest *contest,
                                     const char *test, size_t size, gw_value_fn *receive,
                                     void *user);

#define GW_TESTS_IN_A_SET 20

/* A legal test for gw_text_free. The numbers from 1 make a set, from the least size to this one,
 * that catches common mistakes. Number 0 is a random test of about this size. */
GW_API gw_status gw_contest_generate(gw_context *context, const gw_contest *contest, size_t number,
                                     int32_t rows, int32_t cols, char **test);
/* A legal test that is a little simpler than this legal one, for gw_text_free. It is made in the
 * first way from *way on that works, and *way becomes that. GW_END if none is left. */
GW_API gw_status gw_contest_shrink(gw_context *context, const gw_contest *contest, const char *test,
                                   size_t size, uint64_t *way, char **smaller);

/* ---- Puzzles ---- */

typedef enum gw_difficulty {
    GW_EASY = 0,
    GW_TRICKY = 1,
    GW_HARD = 2,
    GW_BEYOND_RULES = 3 /* only search helps; nothing is generated at this grade */
} gw_difficulty;

/* Owned by the library, and may grow at its end. */
typedef struct gw_hint {
    const char *rule;        /* a stable name, such as "dead-end" */
    const char *explanation; /* for people */
    const char *marks;       /* what follows from it, as link, wall, visit and block lines */
    const gw_problem
        *board; /* all that is known by now; pictures mark the news, and a trial's steps */

    const gw_cell *cells; /* those that the explanation is about */
    size_t cell_count;
    const gw_fact *facts; /* the marks, as data */
    size_t fact_count;
    /* A trial's steps: a "supposition", deductions that hold under it, and a "contradiction". */
    const struct gw_hint *const *chain;
    size_t chain_length;
    gw_difficulty grade; /* of its rule. A puzzle has the grade of its hardest hint */
} gw_hint;

/* Follows the rules of gw_path_fn. */
typedef bool gw_hint_fn(void *user, const gw_hint *hint);

/* The deductions that solve a puzzle, easiest first; none if it is finished. If there are several
 * solutions, a first hint with the rule "several-solutions" shows where two differ, and the rest
 * hold for all. A wrong mark gives one hint, "wrong-mark", and GW_WRONG. */
GW_API gw_status gw_explain(gw_context *context, const gw_problem *problem, gw_hint_fn *receive,
                            void *user);

/* What a player's marks come to so far, with nothing deduced. One hint "solved" says that
 * the links are a solution. Else there is one for each rule that is "broken", and for each count
 * that is "count-over" or "count-met". The board of a hint "numbered" has the numbers that follow
 * from the links. */
GW_API gw_status gw_inspect(gw_context *context, const gw_problem *problem, gw_hint_fn *receive,
                            void *user);

/* As gw_check. An answer that is a path also gives one hint, "right" or "wrong": its facts are the
 * answer's cells and steps on the board, and its cells show where the first rule breaks. */
GW_API gw_status gw_review(gw_context *context, const gw_problem *problem, gw_reader *answers,
                           gw_hint_fn *receive, void *user);

typedef enum gw_shape {
    GW_SHAPE_MIXED = 0,     /* any of the others */
    GW_SHAPE_TREE = 1,      /* a branch of a random search tree */
    GW_SHAPE_WALK = 2,      /* a loop-erased random walk */
    GW_SHAPE_STAIRCASE = 3, /* a stirred staircase */
    GW_SHAPE_HOLES = 4      /* a path around hidden holes */
} gw_shape;

/* A new problem of any format but grid, from the context's random stream. */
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

/* ---- Answers as JSON ---- */

/* One JSON object in ASCII, built key by key. The command's manual describes the keys. */
typedef struct gw_record gw_record;

/* Returns NULL when out of memory. */
GW_API gw_record *gw_record_new(void);
GW_API void gw_record_free(gw_record *record);

/* Starts afresh with the keys "problem", unless that is 0, and "status", unless that is NULL. */
GW_API void gw_record_begin(gw_record *record, uint64_t problem, const char *status);
/* The text, valid until the next gw_record_begin; NULL if memory ran out on the way. */
GW_API const char *gw_record_end(gw_record *record);

/* Each adds the keys that the command writes for such a thing. */
GW_API void gw_record_path(gw_record *record, const gw_path *path);
GW_API void gw_record_tally(gw_record *record, const gw_tally *tally);
/* What gw_read_residues needs beside a modular tally: see gw_fingerprint and gw_count_bound. */
GW_API void gw_record_identity(gw_record *record, uint64_t fingerprint, uint64_t bound_bits);
GW_API void gw_record_moduli(gw_record *record, const uint64_t *moduli, size_t count);
GW_API void gw_record_hint(gw_record *record, const gw_hint *hint);
/* The last call's reason and message, and its work counters. */
GW_API void gw_record_report(gw_record *record, const gw_context *context);
GW_API void gw_record_stats(gw_record *record, const gw_context *context, uint64_t microseconds);

GW_API void gw_record_bound(gw_record *record, int64_t bound);

/* Keys of your own. Bytes that are not UTF-8 become U+FFFD. */
GW_API void gw_record_number(gw_record *record, const char *key, uint64_t number);
GW_API void gw_record_text(gw_record *record, const char *key, const char *text, size_t size);
GW_API void gw_record_texts(gw_record *record, const char *key, const char *const *texts,
                            size_t count);

#ifdef __cplusplus
}
#endif

#endif
