/* The files that a judge wants beside the tests, and where it wants them all. */
#ifndef GW_CLI_CONTEST_PACKAGE_H
#define GW_CLI_CONTEST_PACKAGE_H

#include "session.h"

enum { MOST_EXTRAS = 5 };

typedef struct package {
    char tests[PATH_SIZE]; /* their folder */
    const char *answer_extension;
    struct extra {
        char path[PATH_SIZE];
        draft text;
    } extras[MOST_EXTRAS];
    int extra_count;
} package;

/* For so many tests, by --out and --package. Complains and returns false on failure. Either way,
 * package_free follows. */
bool plan_package(session *s, uint64_t tests, package *p);
bool write_extras(package *p, bool overwrite);
void package_free(package *p);

#endif
