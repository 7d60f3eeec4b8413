/* Windows speaks UTF-16. Its narrow calls use a code page that cannot name every file. */
#ifndef GW_CLI_SYSTEM_WINDOWS_WIDE_H
#define GW_CLI_SYSTEM_WINDOWS_WIDE_H

#include <errno.h>
#include <windows.h>

#include "files.h"
#include "options.h"

typedef struct wide_path {
    wchar_t text[PATH_SIZE];
} wide_path;

/* Empty, which names no file, if it is too long. */
static inline wide_path widen(const char *path) {
    wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, PATH_SIZE))
        wide.text[0] = L'\0';
    return wide;
}

static inline bool narrow_path(const wchar_t *wide, char path[PATH_SIZE]) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL) > 0;
}

/* The errno value that is nearest to GetLastError. */
static inline int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return ENOEXEC;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

#endif
