/* What a word such as maze, P1605, tracks or mine.txt names: a format, a contest, or both. */
#ifndef GW_CLI_KINDS_H
#define GW_CLI_KINDS_H

#include "session.h"

/* These set the session's format and contest. They complain and return false on failure. */

/* By --format, if that is given. */
bool take_format(session *s);
/* By the first word, which it removes. It must be a contest, or a puzzle where that is allowed. */
bool take_kind(session *s, const char *command, bool allows_puzzles);

/* Whether a word is a built-in contest and no file, or a file that describes a contest. */
bool names_contest(session *s, const char *word);

#endif
