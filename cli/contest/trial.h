/* Runs a student's program on one test, and judges what it does. */
#ifndef GW_CLI_CONTEST_TRIAL_H
#define GW_CLI_CONTEST_TRIAL_H

#include "contest/ruling.h"
#include "system/process.h"

typedef enum outcome { PASSED, WRONG_ANSWER, CRASH, TIME_OUT, TOO_MUCH_OUTPUT, TROUBLE } outcome;

typedef struct trial {
    blob input;
    process_result run;
    double seconds;
    outcome outcome;
    char message[RULING_MESSAGE_SIZE];
} trial;

enum { FILE_NAME_SIZE = 80 };

typedef struct tester {
    session *session;
    double seconds; /* for one run */
    int trouble;    /* the exit code once the test itself has failed */

    /* For a program that opens files, and so runs in a folder of its own. */
    char input_name[FILE_NAME_SIZE], output_name[FILE_NAME_SIZE];
    char folder[PATH_SIZE];
    char **command;
} tester;

/* Complains and returns false on failure. Either way, end_trials follows. */
bool begin_trials(session *s, tester *t);
void end_trials(tester *t);

/* Takes over the input. */
trial try_input(tester *t, blob input);
void trial_free(trial *trial);

/* For people, and for JSON. */
const char *outcome_words(outcome outcome);
const char *outcome_key(outcome outcome);

#endif
