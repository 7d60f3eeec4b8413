/* The runtime's streams cannot be given a write function of our own. So those on a console are
 * turned into one pipe, and a thread shows what comes out of it. */
#include "system/windows/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PIPE_BYTES = 8192 };

static HANDLE screen, relay_thread;
static bool is_relayed[STDERR_FILENO + 1];
static int pipe_ends[2];

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

/* _isatty would take NUL for a console too. */
HANDLE console_of(int descriptor) {
    DWORD mode = 0;
    if (descriptor <= STDERR_FILENO && descriptor >= 0 && is_relayed[descriptor])
        return screen;
    return GetConsoleMode(handle_of(descriptor), &mode) ? handle_of(descriptor) : NULL;
}

/* The bytes before a last character that is not yet whole. */
static int whole_characters(const char *bytes, int size) {
    for (int back = 1; back <= 3 && back <= size; back++) {
        unsigned char byte = (unsigned char)bytes[size - back];
        if ((byte & 0xc0) != 0x80)
            return back <= (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0) ? size - back : size;
    }
    return size;
}

static DWORD WINAPI relay(void *unused) {
    (void)unused;
    char bytes[PIPE_BYTES];
    wchar_t units[PIPE_BYTES];
    DWORD got = 0, shown = 0;
    HANDLE source = handle_of(pipe_ends[0]);
    for (int held = 0; ReadFile(source, bytes + held, (DWORD)(PIPE_BYTES - held), &got, NULL);) {
        int size = held + (int)got, whole = whole_characters(bytes, size);
        int count = MultiByteToWideChar(CP_UTF8, 0, bytes, whole, units, PIPE_BYTES);
        WriteConsoleW(screen, units, (DWORD)count, &shown, NULL);
        held = size - whole;
        memmove(bytes, bytes + whole, (size_t)held);
    }
    return 0;
}

static void finish_relay(void) {
    fflush(NULL);
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (is_relayed[descriptor])
            _close(descriptor);
    WaitForSingleObject(relay_thread, INFINITE);
}

void relay_console_output(void) {
    int first = console_of(STDOUT_FILENO) ? STDOUT_FILENO : STDERR_FILENO;
    HANDLE self = GetCurrentProcess();
    if (!console_of(first) ||
        !DuplicateHandle(self, handle_of(first), self, &screen, 0, FALSE, DUPLICATE_SAME_ACCESS) ||
        _pipe(pipe_ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) != 0 ||
        !(relay_thread = CreateThread(NULL, 0, relay, NULL, 0, NULL)))
        return;
    for (int descriptor = first; descriptor <= STDERR_FILENO; descriptor++) {
        is_relayed[descriptor] = console_of(descriptor) && _dup2(pipe_ends[1], descriptor) == 0;
        /* A child that outlived us with the pipe open would keep the thread waiting. */
        if (is_relayed[descriptor])
            SetHandleInformation(handle_of(descriptor), HANDLE_FLAG_INHERIT, 0);
    }
    _close(pipe_ends[1]);
    atexit(finish_relay);
}
