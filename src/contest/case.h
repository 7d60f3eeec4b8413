/* One case of a test, as the values of the contest's variables. */
#ifndef GW_CONTEST_CASE_H
#define GW_CONTEST_CASE_H

#include <assert.h>

#include "base/buffer.h"
#include "base/vector.h"
#include "contest/contest.h"
#include "model/problem.h"

typedef struct test_case {
    ints values[MOST_VARIABLES]; /* a table's are in row order */
    ints places[MOST_VARIABLES]; /* of those, in the text, unless it is a table */
    int place;
} test_case;

/* `entry` picks among a list's values. */
static inline int64_t value_of(const test_case *c, term term, int entry) {
    if (term.variable == NO_VARIABLE)
        return term.offset;
    const ints *values = &c->values[term.variable];
    assert(values->items);
    return (int64_t)values->items[MIN(entry, values->count - 1)] + term.offset;
}

static inline int64_t side_of(const gw_contest *contest, const test_case *c, int axis) {
    return value_of(c, contest->size[axis], 0);
}

/* How often a line or a rule stands. */
static inline int times_of(const test_case *c, int times) {
    return times == NO_VARIABLE ? 1 : c->values[times].items[0];
}

/* The lines of a table, and the values in each. */
typedef struct table_size {
    int64_t lines, width;
} table_size;

table_size size_of_table(const gw_contest *contest, const test_case *c, int table);

static inline range limits_of(const gw_contest *contest, const test_case *c, int variable) {
    return (range){value_of(c, contest->variables[variable].least, 0),
                   value_of(c, contest->variables[variable].most, 0)};
}

gw_cell cell_of_rule(const test_case *c, const rule_line *rule, int entry);

/* For gw_problem_free, or NULL. `in` is over the case's text, for messages. If a rule line is at
 * fault, *blamed gets that. */
gw_problem *problem_of_case(const scanner *in, const gw_contest *contest, const test_case *c,
                            const rule_line **blamed);

/* A whole test file. */
void write_test(buffer *out, const gw_contest *contest, const test_case *cases, int count);

#endif
