/* The three contests: their limits, their test files and their answers. */
#ifndef GW_CLI_CONTEST_H
#define GW_CLI_CONTEST_H

#include <stdlib.h>

#include "contest/judge.h"
#include "session.h"

enum {
    CASTLE_MOST_SIDE = 20,
    LUOGU_CASTLE_SIDE = 10,
    PAWN_MOST = 20,
    MAZE_LEAST_SIDE = 2,
    MAZE_MOST_SIDE = 6,
    MAZE_MOST_STEPS = 49
};

enum { KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43 };

/* A number of a valid test, and the one character after it. */
static inline int take_number(const char **at) {
    char *end = NULL;
    long number = strtol(*at, &end, 10);
    *at = end + 1;
    return (int)number;
}

/* ---- ruling.c ---- */

enum { RULING_MESSAGE_SIZE = 512 };

typedef enum verdict { RULING_RIGHT, RULING_WRONG, RULING_MALFORMED, RULING_FAULT } verdict;

typedef struct ruling {
    verdict verdict;
    char message[RULING_MESSAGE_SIZE];
    bool beyond_contests; /* some problem was a grid or a game ID */
} ruling;

/* Judges whether the answers to a test are true, however they are spelled. */
ruling rule_on_jury(gw_context *context, gw_format format, blob input, blob output);
/* Judges a program's whole output as the contest would. */
ruling rule_on(gw_context *context, gw_format format, blob input, blob output);

/* ---- tokens.c ---- */

/* Describes the first token that no contest would take, if there is one. */
bool find_odd_token(blob output, char *message, size_t size);

/* ---- validator.c ---- */

enum { MOST_VARIABLES = 4 };

typedef struct variable {
    const char *name;
    bool at_least, at_most; /* whether the test reaches its bounds */
} variable;

typedef struct validation {
    gw_status status; /* GW_OK, GW_WRONG, or why it could not be decided */
    size_t line, column;
    char message[RULING_MESSAGE_SIZE];
    variable variables[MOST_VARIABLES];
    gw_problem *castle;
    gw_path *paths[2]; /* both set if the castle has several */
} validation;

/* Luogu's castles are smaller than the original's. */
validation validate_test(gw_context *context, gw_format kind, bool is_luogus, blob text);
void validation_free(validation *result);

#endif
