/* A Windows program that misbehaves in the way that its first argument names. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* Holds a file open, so that a test can tell whether it still runs. */
static void linger(void) {
    CreateFileA("lingering", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE,
                NULL);
    Sleep(INFINITE);
}

static void leave_child(void) {
    char program[MAX_PATH], command[] = "unruly linger";
    PROCESS_INFORMATION child;
    GetModuleFileNameA(NULL, program, sizeof program);
    if (CreateProcessA(program, command, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL,
                       &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &child))
        while (GetFileAttributesA("lingering") == INVALID_FILE_ATTRIBUTES)
            Sleep(10);
    puts("left");
}

int main(int argc, char **argv) {
    const char *way = argc > 1 ? argv[1] : "";
    if (strcmp(way, "crash") == 0)
        RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
    if (strcmp(way, "linger") == 0)
        linger();
    if (strcmp(way, "parent") == 0)
        leave_child();
    while (strcmp(way, "flood") == 0 && puts("1 2 3 4 5 6 7 8 9") >= 0)
        continue;
    for (int i = 2; i < argc; i++)
        puts(argv[i]);
    return strcmp(way, "fail") == 0;
}
