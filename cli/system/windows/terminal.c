#include <io.h>
#include <limits.h>

#include "system/system.h"
#include "system/windows/console.h"
#include "system/windows/wide.h"

enum { CTRL_Z = 0x1a, MOST_BYTES_PER_UNIT = 3 };

const char END_OF_INPUT_KEY[] = "Ctrl-Z Enter";

bool is_terminal(FILE *stream) {
    return console_of(_fileno(stream));
}

/* Consoles before Windows 10 refuse this mode. */
bool takes_escapes(FILE *stream) {
    HANDLE console = console_of(_fileno(stream));
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static ssize_t read_console(HANDLE console, char *bytes, size_t size) {
    wchar_t line[1024];
    DWORD units = 0, room = (DWORD)min(ARRAY_LENGTH(line), size / MOST_BYTES_PER_UNIT);
    if (!ReadConsoleW(console, line, room, &units, NULL)) {
        errno = last_errno();
        return -1;
    }
    if (units == 0 || line[0] == CTRL_Z)
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, line, (int)units, bytes, (int)size, NULL, NULL);
}

ssize_t read_some(int descriptor, char *bytes, size_t size) {
    size = min(size, INT_MAX);
    return console_of(descriptor) ? read_console(console_of(descriptor), bytes, size)
                                  : _read(descriptor, bytes, (unsigned)size);
}

/* The runtime has no better name for ERROR_NO_DATA than EINVAL. */
bool is_closed_pipe(int error) {
    return error == EPIPE || error == EINVAL;
}

const char *default_locale(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? "zh.UTF-8" : "C";
}
