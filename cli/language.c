#include "language.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "system/system.h"

static gw_language chosen;

static const char *first_set(const char *const *names) {
    for (; *names; names++) {
        const char *value = getenv(*names);
        if (value && *value)
            return value;
    }
    return default_locale();
}

static bool is_plain_c(const char *locale) {
    return strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
}

/* A name without an encoding, such as zh_CN, stands for an old one. In the C locale the terminal
 * is unknown, and most are UTF-8. */
bool locale_has_other_encoding(void) {
    const char *locale = first_set((const char *[]){"LC_ALL", "LC_CTYPE", "LANG", NULL});
    const char *dot = strchr(locale, '.');
    return !is_plain_c(locale) && strncasecmp(dot ? dot + 1 : locale, "utf", 3) != 0;
}

/* As in gettext, LANGUAGE lists preferences, and counts unless the locale is C. */
gw_language language_of_locale(void) {
    const char *locale = first_set((const char *[]){"LC_ALL", "LC_MESSAGES", "LANG", NULL});
    if (locale_has_other_encoding() || is_plain_c(locale))
        return GW_ENGLISH;
    for (const char *at = getenv("LANGUAGE"); at && *at; at += strspn(at, ":")) {
        if (strncmp(at, "zh", 2) == 0 || strncmp(at, "en", 2) == 0)
            return *at == 'z' ? GW_SIMPLIFIED_CHINESE : GW_ENGLISH;
        at += strcspn(at, ":");
    }
    return strncmp(locale, "zh", 2) == 0 ? GW_SIMPLIFIED_CHINESE : GW_ENGLISH;
}

void set_language(gw_language language) {
    chosen = language;
}

gw_language language(void) {
    return chosen;
}

const char *tr(const char *english) {
    return gw_translate(chosen, english);
}

const char *describe_error(int error) {
    switch (error) {
    case ENOENT:
        return tr("No such file or directory");
    case EACCES:
        return tr("Permission denied");
    case EISDIR:
        return tr("Is a directory");
    case ENOTDIR:
        return tr("Not a directory");
    case ENOSPC:
        return tr("No space left on device");
    case ENOEXEC:
        return tr("Exec format error");
    default:
        return strerror(error);
    }
}
