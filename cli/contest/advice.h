/* What to type instead, when stress is given something that it cannot run. */
#ifndef GW_CLI_CONTEST_ADVICE_H
#define GW_CLI_CONTEST_ADVICE_H

#include <stdbool.h>

/* Says how to test a source file, or a program in this folder that lacks its "./". False if the
 * word is neither. */
bool advise_on_program(const char *contest, const char *word);

#endif
