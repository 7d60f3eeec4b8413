/* The program runs in a job object, which ends it and all its descendants when the last handle
 * closes: also if this process is killed. Its three streams are temporary files. */
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

#include "language.h"
#include "progress.h"
#include "system/interrupt.h"
#include "system/windows/wide.h"

enum { STREAM_IN, STREAM_OUT, STREAM_ERRORS, STREAMS };
enum { LONGEST_COMMAND = 32768 };

/* Quotes a word so that the C runtime reads it back: backslashes double only before a quote. */
static void put_word(draft *line, const char *word, bool is_program) {
    size_t slashes = 0;
    bool quoted = !*word || strpbrk(word, " \t\"");
    draft_printf(line, "%s%s", is_program ? "" : " ", quoted ? "\"" : "");
    for (const char *at = word;; slashes = *at++ == '\\' ? slashes + 1 : 0) {
        for (size_t i = 0; quoted && (*at == '"' || !*at) && i < slashes + (*at == '"'); i++)
            draft_put(line, "\\");
        if (!*at)
            break;
        draft_add(line, is_program && *at == '/' ? "\\" : at, 1);
    }
    draft_put(line, quoted ? "\"" : "");
}

static bool spell_command(char *const *command, wchar_t wide[LONGEST_COMMAND]) {
    draft line = {0};
    for (char *const *word = command; *word; word++)
        put_word(&line, *word, word == command);
    bool fits = draft_close(&line) &&
                MultiByteToWideChar(CP_UTF8, 0, line.text.bytes, -1, wide, LONGEST_COMMAND);
    free(line.text.bytes);
    return fits;
}

static HANDLE temporary_file(void) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    if (!GetTempPathW(ARRAY_LENGTH(folder), folder) || !GetTempFileNameW(folder, L"gw", 0, path))
        return NULL;
    HANDLE file = CreateFileW(
        path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
        &inherited, OPEN_EXISTING, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file; // NOLINT(performance-no-int-to-ptr)
}

static bool open_streams(blob input, HANDLE streams[STREAMS]) {
    for (int i = 0; i < STREAMS; i++)
        if (!(streams[i] = temporary_file()))
            return false;
    DWORD written = 0;
    return WriteFile(streams[STREAM_IN], input.bytes, (DWORD)input.size, &written, NULL) &&
           SetFilePointer(streams[STREAM_IN], 0, NULL, FILE_BEGIN) == 0;
}

/* A program's text streams write CR LF where its source says LF. */
static void read_back(HANDLE file, blob *text, DWORD room) {
    DWORD got = 0;
    SetFilePointer(file, 0, NULL, FILE_BEGIN);
    ReadFile(file, text->bytes, room, &got, NULL);
    for (DWORD i = 0; i < got; i++)
        if (text->bytes[i] != '\r' || text->bytes[i + 1] != '\n')
            text->bytes[text->size++] = text->bytes[i];
    text->bytes[text->size] = '\0';
}

static LONGLONG size_of(HANDLE file) {
    LARGE_INTEGER size = {0};
    GetFileSizeEx(file, &size);
    return size.QuadPart;
}

static void await_end(HANDLE process, const HANDLE streams[STREAMS], double seconds,
                      process_result *result) {
    bool ended = false;
    for (double last = clock_seconds();
         !ended && result->end == PROCESS_EXITED && !was_interrupted();) {
        ended = WaitForSingleObject(process, POLL_MILLISECONDS) != WAIT_TIMEOUT;
        seconds -= running_time_since(&last);
        if (size_of(streams[STREAM_ERRORS]) > PROCESS_OUTPUT_LIMIT) { /* spares the disk */
            SetFilePointer(streams[STREAM_ERRORS], KEPT_ERRORS, NULL, FILE_BEGIN);
            SetEndOfFile(streams[STREAM_ERRORS]);
        }
        if (size_of(streams[STREAM_OUT]) > PROCESS_OUTPUT_LIMIT)
            result->end = PROCESS_FLOODED;
        else if (seconds < 0 && !ended)
            result->end = PROCESS_TIMED_OUT;
    }
}

/* An exception that ends a program becomes its exit code. */
static void note_exit(DWORD code, process_result *result) {
    static const struct {
        DWORD code;
        const char *cause;
    } CAUSES[] = {{STATUS_ACCESS_VIOLATION, N_("access violation")},
                  {STATUS_STACK_OVERFLOW, N_("stack overflow")},
                  {STATUS_INTEGER_DIVIDE_BY_ZERO, N_("division by zero")},
                  {STATUS_DLL_NOT_FOUND, N_("a DLL is missing")}};
    result->code = (int)code;
    for (size_t i = 0; i < ARRAY_LENGTH(CAUSES) && result->end == PROCESS_EXITED; i++) {
        if (CAUSES[i].code == code) {
            result->end = PROCESS_KILLED;
            snprintf(result->cause, sizeof result->cause, "0x%08lX (%s)", code,
                     tr(CAUSES[i].cause));
        }
    }
}

/* Returns an errno value. It starts suspended, so that no child of its own escapes the job. */
static int run_in_job(HANDLE job, wchar_t *command, const char *folder,
                      const HANDLE streams[STREAMS], double seconds, process_result *result) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[STREAM_IN],
                          .hStdOutput = streams[STREAM_OUT],
                          .hStdError = streams[STREAM_ERRORS]};
    PROCESS_INFORMATION child;
    wide_path place = widen(folder ? folder : ".");
    if (!SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits) ||
        !CreateProcessW(NULL, command, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL,
                        folder ? place.text : NULL, &start, &child))
        return last_errno();
    int error = AssignProcessToJobObject(job, child.hProcess) ? 0 : last_errno();
    DWORD code = 0;
    if (!error) {
        ResumeThread(child.hThread);
        await_end(child.hProcess, streams, seconds, result);
        GetExitCodeProcess(child.hProcess, &code);
        note_exit(code, result);
    }
    TerminateJobObject(job, 1);
    TerminateProcess(child.hProcess, 1);
    WaitForSingleObject(child.hProcess, INFINITE);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    read_back(streams[STREAM_OUT], &result->output, PROCESS_OUTPUT_LIMIT + 1);
    read_back(streams[STREAM_ERRORS], &result->errors, KEPT_ERRORS);
    return error;
}

/* A file takes the name first, since only that can be asked for. */
bool make_scratch_folder(char path[PATH_SIZE]) {
    wchar_t parent[MAX_PATH + 1], name[MAX_PATH];
    bool is_made = GetTempPathW(ARRAY_LENGTH(parent), parent) &&
                   GetTempFileNameW(parent, L"gw", 0, name) && DeleteFileW(name) &&
                   CreateDirectoryW(name, NULL) && narrow_path(name, path);
    errno = last_errno();
    return is_made;
}

bool full_path(const char *path, char full[PATH_SIZE]) {
    wide_path wide;
    DWORD length = GetFullPathNameW(widen(path).text, PATH_SIZE, wide.text, NULL);
    return length > 0 && length < PATH_SIZE && narrow_path(wide.text, full);
}

int run_process(char *const *command, const char *folder, blob input, double seconds,
                process_result *result) {
    static wchar_t line[LONGEST_COMMAND];
    if (!process_result_init(result))
        return ENOMEM;
    if (!spell_command(command, line))
        return E2BIG;
    SetErrorMode(SEM_FAILCRITICALERRORS |
                 SEM_NOGPFAULTERRORBOX); /* inherited: no dialog on a crash */
    HANDLE streams[STREAMS] = {0}, job = CreateJobObjectW(NULL, NULL);
    int error = job && open_streams(input, streams)
                    ? run_in_job(job, line, folder, streams, seconds, result)
                    : last_errno();
    for (int i = 0; i < STREAMS && streams[i]; i++)
        CloseHandle(streams[i]);
    if (job)
        CloseHandle(job);
    return error;
}
