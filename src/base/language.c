/* The message catalogue, compiled in. libintl would follow the process's locale where each context
 * has a language of its own, and would need files beside a program that must stand alone. */
#include <inttypes.h>
#include <string.h>

#include "base/job.h"

static const struct {
    const char *english, *translation;
} CHINESE[] = {
#include "zh_CN.inc" /* made from po/zh_CN.po */
};

const char *gw_translate(gw_language language, const char *english) {
    for (size_t i = 0; language == GW_SIMPLIFIED_CHINESE && i < ARRAY_LENGTH(CHINESE); i++)
        if (*CHINESE[i].english == *english && strcmp(CHINESE[i].english, english) == 0)
            return *english && *CHINESE[i].translation ? CHINESE[i].translation : english;
    return english;
}
