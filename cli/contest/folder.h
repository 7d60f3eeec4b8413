/* Runs a program on each test in a folder. */
#ifndef GW_CLI_CONTEST_FOLDER_H
#define GW_CLI_CONTEST_FOLDER_H

#include "contest/trial.h"

/* Returns the exit code. */
int run_folder(tester *t, const char *folder);

#endif
