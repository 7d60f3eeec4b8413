/* The page's way into the library: a request in JSON, and a reply in JSON. src/engine/protocol.ts
 * describes both. Nothing is kept between requests, so the page may end a worker at any time. */
#ifndef GW_WEB_BRIDGE_H
#define GW_WEB_BRIDGE_H

#include <jansson.h>

#include "draft.h"
#include "gridwalk/gridwalk.h"

typedef struct request {
    gw_context *context;
    json_t *fields;
    blob text;           /* of the problems */
    gw_contest *contest; /* if the text is the input of one without a format */
    gw_problem *problem; /* the one asked about */
    json_t *reply;
} request;

/* Adds its keys to the reply. A status other than GW_OK becomes a failure instead. */
typedef gw_status operation(request *r);

operation list_formats, read_problems, edit_problem, judge_problems; /* problems.c */
operation solve_problem, optimise_problem, count_paths_of, list_window,
    sample_paths;                                                             /* questions.c */
operation check_claim;                                                        /* answers.c */
operation give_hint, inspect_marks, grade_puzzle, generate_puzzle, make_book; /* puzzles.c */

/* ---- bridge.c ---- */

void report_progress(void *user, const char *activity, double done, double seconds);

/* ---- problems.c ---- */

/* The page numbers the contests without a format after the formats. Sets r->contest. */
gw_status pick_contest(request *r);
gw_status open_text(request *r, gw_reader **reader);
/* Replaces the problem by one with just its best paths, if the request has an aim. */
gw_status narrow(request *r, gw_problem **problem);
/* Sets r->problem. */
gw_status pick_problem(request *r);

/* ---- values.c ---- */

json_int_t number_in(const json_t *object, const char *key);
/* NULL if there is none. */
const char *text_in(const json_t *object, const char *key);
/* Takes over the value, which is NULL if memory ran out. */
gw_status reply_with(request *r, const char *key, json_t *value);
/* A reader of one of the request's strings. */
gw_status read_field(request *r, const char *key, gw_format format, gw_reader **reader);

json_t *cell_json(gw_cell cell);
/* For the command's own JSON. Each takes NULL for a lack of memory. */
gw_record *begin_record(void);
json_t *finish_record(gw_record *record);
json_t *path_json(const gw_path *path);
json_t *hint_json(const gw_hint *hint);
json_t *failure_json(const gw_context *context, gw_status status);

/* ---- board.c ---- */

json_t *board_json(const gw_problem *problem);
json_t *numbers_json(const gw_problem *problem);

#endif
