#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "output.h"
#include "system/system.h"
#include "system/windows/console.h"
#include "system/windows/wide.h"

/* cmd.exe leaves tests\*.in to the program, and this has the runtime expand it. */
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier,cert-dcl*): the runtime's name

/* Files and pipes carry the same bytes as elsewhere: UTF-8, and LF. */
static void prepare_streams(void) {
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < ARRAY_LENGTH(streams); i++) {
        _setmode(_fileno(streams[i]), _O_BINARY);
        setvbuf(streams[i], NULL, _IOFBF, 1 << 16);
    }
    relay_console_output();
}

static char *narrow(const wchar_t *word) {
    int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (text)
        WideCharToMultiByte(CP_UTF8, 0, word, -1, text, size, NULL, NULL);
    return text;
}

/* After a double click the console is ours alone, and would close before it could be read. */
static void hold_own_console(void) {
    DWORD owner = 0;
    if (GetConsoleProcessList(&owner, 1) != 1 || !is_terminal(stdin))
        return;
    complain(
        "type this command in a terminal, or open gridwalk.html instead; Enter closes this window");
    getchar();
}

int wmain(int argc, wchar_t **wide_argv);

int wmain(int argc, wchar_t **wide_argv) {
    static char **argv;
    prepare_streams();
    argv = calloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++)
        if (!argv || !(argv[i] = narrow(wide_argv[i])))
            return out_of_memory();
    int code = run_gridwalk(argv, NULL);
    if (argc == 1)
        hold_own_console();
    return code;
}
