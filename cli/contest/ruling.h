/* Verdicts on a whole output. */
#ifndef GW_CLI_CONTEST_RULING_H
#define GW_CLI_CONTEST_RULING_H

#include "session.h"

enum { KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43, RULING_MESSAGE_SIZE = 512 };

typedef enum verdict { RULING_RIGHT, RULING_WRONG, RULING_MALFORMED, RULING_FAULT } verdict;

typedef struct ruling {
    verdict verdict;
    char message[RULING_MESSAGE_SIZE];
    bool has_plain_tokens; /* if it is right: numbers, YES and NO */
} ruling;

/* A program's output, and how far it has been read. */
typedef struct answers {
    blob text;
    gw_format format; /* any but AUTO makes the reader strict; each problem's own format says how */
    gw_reader *reader;
    size_t used;
} answers;

/* Checks the next answer, or with a NULL problem that none is left. */
gw_status check_next(const session *s, const gw_problem *problem, size_t number, answers *a);

/* Judges whether the answers to a test are true, however they are spelled. */
ruling rule_on_jury(const session *s, blob input, blob output);
/* Judges a program's whole output as the contest would. */
ruling rule_on(const session *s, blob input, blob output);

#endif
