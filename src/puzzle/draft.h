/* A hint while it is put together. It lives in the job's memory. */
#ifndef GW_PUZZLE_DRAFT_H
#define GW_PUZZLE_DRAFT_H

#include "base/buffer.h"
#include "model/path.h"

typedef struct draft {
    gw_hint hint;
    buffer explanation, marks;
    buffer cells, facts, chain; /* arrays of what the hint's fields of these names hold */
} draft;

void draft_begin(job *job, const char *rule, const gw_problem *board, draft *d);
void draft_add_cell(draft *d, gw_cell cell);
/* The cells that its facts are about. */
void draft_add_among(draft *d, const gw_problem *problem, const among *rule);
/* Those where the verifier found a rule broken. */
void draft_add_findings(draft *d, const gw_problem *problem, findings findings);
/* The mark has one bit. */
void draft_add_mark(draft *d, mark mark);
/* Finishes a step of a trial, and adds it and its sentence. */
void draft_add_step(draft *d, draft *step);

/* Not to be used if the job has failed. */
const gw_hint *draft_finish(draft *d);

#endif
