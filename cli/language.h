/* The language of the command's messages. They share the library's catalogue. */
#ifndef GW_CLI_LANGUAGE_H
#define GW_CLI_LANGUAGE_H

#include "gridwalk/gridwalk.h"

/* Marks a text for the catalogue, where it is translated later. */
#define N_(english) english

gw_language language_of_locale(void);
/* Whether the terminal could not show our UTF-8. */
bool locale_has_other_encoding(void);
void set_language(gw_language language);
gw_language language(void);

const char *tr(const char *english) __attribute__((format_arg(1)));
/* strerror, in that language for the commonest errors. */
const char *describe_error(int error);

/* "s" unless there is exactly one. Chinese formats drop it with %.0s. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
