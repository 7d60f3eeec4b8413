#include "base/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double USABLE_SHARE = 0.9;

#if defined(_WIN32)

#include <windows.h>

double machine_memory(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return USABLE_SHARE * (double)status.ullTotalPhys;
}

#elif defined(__wasi__)

/* No call tells, and browsers seldom grant a module more. */
double machine_memory(void) {
    return USABLE_SHARE * (1U << 31);
}

#else

#include <sys/resource.h>
#include <unistd.h>

enum { PATH_SIZE = 4096 };

static const double PROCESS_OVERHEAD = 24 << 20; /* code, stacks and libraries */

static double tighter(double a, double b) {
    return a > 0 && (b <= 0 || a < b) ? a : b;
}

/* 0 if the file is missing, or says "max". */
static double limit_in(const char *path) {
    char line[32] = "";
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    double limit = fgets(line, sizeof line, file) ? (double)strtoull(line, NULL, 10) : 0;
    fclose(file);
    return limit;
}

/* A container may see its own group at the top, so missing folders are no error. */
static double limit_along(const char *root, const char *mount, char *group, const char *name) {
    double limit = 0;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char path[2 * PATH_SIZE];
        *end = '\0';
        snprintf(path, sizeof path, "%s/sys/fs/cgroup%s%s/%s", root, mount, group, name);
        limit = tighter(limit, limit_in(path));
    }
    return limit;
}

/* Each line is ID:CONTROLLERS:GROUP. Version 2 lists no controllers; see cgroups(7). */
double container_memory(const char *root) {
    char line[PATH_SIZE];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = fopen(line, "r");
    double limit = limit_along(root, "", (char[]){""}, "memory.max");
    while (groups && fgets(line, sizeof line, groups)) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        if (!*controllers)
            limit = tighter(limit, limit_along(root, "", group, "memory.max"));
        else if (strstr(controllers, "memory"))
            limit = tighter(limit, limit_along(root, "/memory", group, "memory.limit_in_bytes"));
    }
    if (groups)
        fclose(groups);
    return limit;
}

double machine_memory(void) {
    double physical = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    double bytes = USABLE_SHARE * tighter(physical, container_memory(""));
    struct rlimit cap;
    if (getrlimit(RLIMIT_AS, &cap) != 0 || cap.rlim_cur == RLIM_INFINITY)
        return bytes;
    double capped = (double)cap.rlim_cur - PROCESS_OVERHEAD;
    return capped < bytes ? capped : bytes;
}

#endif
