/* A contest problem as data: see docs/contests.md. Its spans point into its own text. */
#ifndef GW_CONTEST_CONTEST_H
#define GW_CONTEST_CONTEST_H

#include "text/scanner.h"

enum { MOST_VARIABLES = 32, MOST_LINES = 24, LARGEST_VALUE = 1000000000 };

/* The first variables are the tables. A map's values are its kinds of mark. */
enum { NO_VARIABLE = -1, MAP, WEIGHTS, ROW_COUNTS, COLUMN_COUNTS, TABLES };
enum { FREE_MARK, BLOCK_MARK, START_MARK, GOAL_MARK, MARK_KINDS };

/* Such as N, 5 or x-1. */
typedef struct term {
    int variable, offset;
} term;

/* What the other lines make of a variable. */
typedef enum role { PLAIN, SIDE, LENGTH_OF_LIST, COORDINATE } role;

typedef struct variable {
    span name;
    bool is_read, has_limits;
    int times; /* the variable that says how many values it has, if it is in a list */
    term least, most;
    role role;
} variable;

/* One line of variables, a list of such lines, or a table. */
typedef struct input_line {
    int first, count;
    bool is_spaced; /* a map's marks */
} input_line;

/* What a rule does with the cell that follows its keyword. */
typedef enum cell_use { NO_CELL, AS_START, AS_GOAL, AS_WALL, AS_KNIGHT, AS_STOP } cell_use;

/* A line of the grid format, with terms for numbers. */
typedef struct rule_line {
    span text;
    int times; /* as for a variable */
    cell_use use;
    term cell[2]; /* by axis */
} rule_line;

typedef enum cases { ONE_CASE, COUNTED_CASES, CASES_TO_END, CASES_TO_CLOSING } cases;
typedef enum asked { ASKS_NOTHING, ASKS_COUNT, ASKS_PATH, ASKS_PATHS } asked;

typedef enum promise {
    FREE_START = 1,
    FREE_GOAL = 2,
    TWO_ENDS = 4,
    DIFFERENT_WALLS = 8,
    A_PATH = 16,
    ONE_PATH = 32
} promise;

/* Lines of output, with fields in braces. */
typedef struct output_form {
    span lines[MOST_LINES];
    int count;
} output_form;

struct gw_contest {
    gw_contest_info about;

    cases cases;
    int case_count; /* a variable */
    span closing;
    variable variables[MOST_VARIABLES];
    input_line inputs[MOST_LINES];
    int variable_count, input_count, rule_count;
    char marks[MARK_KINDS + 1]; /* 0 for a kind that it lacks */
    unsigned promises;

    term size[2];
    rule_line rules[MOST_LINES];

    asked asked;
    char order[5]; /* empty if any will do */
    uint64_t modulus;
    output_form output, otherwise;
    span cell, join;

    char text[]; /* the description, and then the strings of `about` */
};

static inline bool has_table(const gw_contest *contest, int table) {
    return contest->variables[table].is_read;
}

/* A single number that is neither a size nor a place, such as a length. */
static inline bool is_measure(const gw_contest *contest, int index) {
    return index >= TABLES && index != contest->case_count &&
           contest->variables[index].role == PLAIN &&
           contest->variables[index].times == NO_VARIABLE;
}

/* NO_VARIABLE if there is none. Letter case matters. */
static inline int find_variable(const gw_contest *contest, span name) {
    for (int i = 0; i < contest->variable_count; i++)
        if (span_length(contest->variables[i].name) == span_length(name) &&
            memcmp(contest->variables[i].name.begin, name.begin, span_length(name)) == 0)
            return i;
    return NO_VARIABLE;
}

#endif
