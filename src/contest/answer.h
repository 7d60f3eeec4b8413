/* The judge's output for one case. */
#ifndef GW_CONTEST_ANSWER_H
#define GW_CONTEST_ANSWER_H

#include "base/buffer.h"
#include "contest/fields.h"
#include "model/problem.h"

/* An answer while it is written. */
typedef struct answer_writer {
    buffer out;
    const gw_contest *contest;
    const gw_problem *problem;
    size_t number;
    const char *count;
    const gw_cell *cells;
    size_t cell_count;
    int64_t weight;
    output_field path_field; /* the first that spells the path */
    size_t path_place;       /* where that begins in the text */
    buffer *spellings;       /* by cell, as far as they have been needed; may be NULL */
} answer_writer;

void put_form(answer_writer *w, const output_form *form);

/* Fails with GW_NONE if there is no path, and the contest has no answer for that. */
void put_answer(answer_writer *w, const char *order_of_moves);

#endif
