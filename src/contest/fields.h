/* The fields in a contest's lines of output, such as {count} or {row+1}. */
#ifndef GW_CONTEST_FIELDS_H
#define GW_CONTEST_FIELDS_H

#include "contest/contest.h"

typedef enum field_kind {
    CASE_FIELD,
    COUNT_FIELD,
    STEPS_FIELD,
    WEIGHT_FIELD,
    MOVES_FIELD,
    CELLS_FIELD,
    ROW_FIELD, /* the last three are a cell's */
    COLUMN_FIELD,
    NUMBER_FIELD,
    UNKNOWN_FIELD
} field_kind;

typedef struct output_field {
    span before; /* the plain text */
    field_kind kind;
    int offset;
} output_field;

/* Moves `rest` past its next field. If there is none, all of it is `before`. */
bool take_field(span *rest, output_field *field);

/* Whether the output spells out a path, and another would do as well. */
bool shows_any_path(const gw_contest *contest);

bool shows_moves(const gw_contest *contest);

/* Fails at a field that the question cannot fill in, or that would not have one right value. */
bool check_fields(const gw_contest *contest, const scanner *description);

#endif
