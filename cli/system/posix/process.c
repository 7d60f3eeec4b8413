#include "system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "language.h"
#include "progress.h"
#include "system/interrupt.h"
#include "system/posix/supervisor.h"

enum { OUTPUT, ERRORS, REPORT, ORDERS, PIPES };
enum { READ_END, WRITE_END };

typedef int pipe_set[PIPES][2];

static volatile sig_atomic_t orders_pipe = -1;

static void send_order(char order) {
    ssize_t written = write(orders_pipe, &order, 1);
    (void)written; /* without a program running there is nobody to tell */
}

/* The program has a process group of its own, which Ctrl-Z does not reach. */
static void on_pause(int number) {
    (void)number;
    int saved = errno;
    send_order(ORDER_PAUSE);
    raise(SIGSTOP);
    send_order(ORDER_RESUME);
    errno = saved;
}

static void close_end(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool open_pipes(pipe_set pipes) {
    for (int i = 0; i < PIPES; i++)
        if (pipe(pipes[i]) != 0 || fcntl(pipes[i][READ_END], F_SETFD, FD_CLOEXEC) != 0 ||
            fcntl(pipes[i][WRITE_END], F_SETFD, FD_CLOEXEC) != 0)
            return false;
    return true;
}

/* Judges give a file, and some programs seek in it or map it. */
static FILE *file_of(blob input) {
    FILE *file = tmpfile();
    if (!file || (fwrite(input.bytes, 1, input.size, file) == input.size &&
                  fseek(file, 0, SEEK_SET) == 0 && fcntl(fileno(file), F_SETFD, FD_CLOEXEC) == 0))
        return file;
    fclose(file);
    return NULL;
}

/* Reads what is there, and keeps it while `text` has room. */
static void drain(int *descriptor, blob *text, size_t room) {
    char chunk[16384];
    ssize_t got = read(*descriptor, chunk, sizeof chunk);
    if (got == 0 || (got < 0 && errno != EINTR))
        close_end(descriptor);
    size_t kept = got > 0 ? (size_t)got : 0;
    kept = kept < room - text->size ? kept : room - text->size;
    memcpy(text->bytes + text->size, chunk, kept);
    text->size += kept;
    text->bytes[text->size] = '\0';
}

/* Until the supervisor reports and all output is in, or the program passes a limit. */
static void collect_output(pipe_set pipes, double seconds, process_result *result) {
    for (double last = clock_seconds(); result->end == PROCESS_EXITED && !was_interrupted();) {
        struct pollfd ready[REPORT + 1];
        for (int i = OUTPUT; i <= REPORT; i++)
            ready[i] = (struct pollfd){pipes[i][READ_END], POLLIN, 0};
        poll(ready, REPORT + 1, POLL_MILLISECONDS);
        if (ready[OUTPUT].revents)
            drain(&pipes[OUTPUT][READ_END], &result->output, PROCESS_OUTPUT_LIMIT + 1);
        if (ready[ERRORS].revents)
            drain(&pipes[ERRORS][READ_END], &result->errors, KEPT_ERRORS);
        if (ready[REPORT].revents && !ready[OUTPUT].revents && !ready[ERRORS].revents)
            return;
        seconds -= running_time_since(&last);
        if (result->output.size > PROCESS_OUTPUT_LIMIT)
            result->end = PROCESS_FLOODED;
        else if (seconds < 0)
            result->end = PROCESS_TIMED_OUT;
    }
}

/* Returns an errno value. */
static int run_supervised(char *const *command, const char *folder, int input, pipe_set pipes,
                          double seconds, process_result *result) {
    pid_t supervisor = fork();
    if (supervisor < 0)
        return errno;
    if (supervisor == 0) {
        close_end(&pipes[ORDERS][WRITE_END]);
        if (folder && chdir(folder) != 0)
            _exit(EXIT_FAILURE);
        supervise(command, (int[]){input, pipes[OUTPUT][WRITE_END], pipes[ERRORS][WRITE_END]},
                  pipes[ORDERS][READ_END], pipes[REPORT][WRITE_END]);
    }
    for (int i = OUTPUT; i <= REPORT; i++)
        close_end(&pipes[i][WRITE_END]);
    orders_pipe = pipes[ORDERS][WRITE_END];
    collect_output(pipes, seconds, result);
    orders_pipe = -1;
    close_end(&pipes[ORDERS][WRITE_END]);
    while (waitpid(supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    run_report report;
    if (read(pipes[REPORT][READ_END], &report, sizeof report) != sizeof report)
        return ECHILD;
    if (result->end == PROCESS_EXITED && WIFSIGNALED(report.status)) {
        result->end = PROCESS_KILLED;
        snprintf(result->cause, sizeof result->cause, tr("signal %d (%s)"), WTERMSIG(report.status),
                 strsignal(WTERMSIG(report.status)));
    }
    result->code = WEXITSTATUS(report.status);
    return report.error;
}

bool make_scratch_folder(char path[PATH_SIZE]) {
    const char *parent = getenv("TMPDIR");
    snprintf(path, PATH_SIZE, "%s/gridwalk-XXXXXX", parent && *parent ? parent : "/tmp");
    return mkdtemp(path) != NULL;
}

bool full_path(const char *path, char full[PATH_SIZE]) {
    char here[PATH_SIZE] = "";
    return (*path == '/' || getcwd(here, sizeof here)) &&
           snprintf(full, PATH_SIZE, "%s%s%s", here, *here ? "/" : "", path) < PATH_SIZE;
}

int run_process(char *const *command, const char *folder, blob input, double seconds,
                process_result *result) {
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = on_pause, .sa_flags = SA_RESTART}, NULL);
    pipe_set pipes = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    if (!process_result_init(result))
        return ENOMEM;
    FILE *file = file_of(input);
    int error = file && open_pipes(pipes)
                    ? run_supervised(command, folder, fileno(file), pipes, seconds, result)
                    : errno;
    for (int i = 0; i < PIPES; i++) {
        close_end(&pipes[i][READ_END]);
        close_end(&pipes[i][WRITE_END]);
    }
    if (file)
        fclose(file);
    return error;
}
