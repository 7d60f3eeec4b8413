#include "contest/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "output.h"
#include "progress.h"

extern char **environ;

enum { STREAMS = 3, KEPT_ERRORS = 4096, READ_END = 0, WRITE_END = 1 };

typedef int pipe_set[STREAMS][2];

static void close_end(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool open_pipes(pipe_set pipes, blob input) {
    for (int i = 0; i < STREAMS; i++)
        if (pipe(pipes[i]) != 0 || fcntl(pipes[i][READ_END], F_SETFD, FD_CLOEXEC) != 0 ||
            fcntl(pipes[i][WRITE_END], F_SETFD, FD_CLOEXEC) != 0)
            return false;
    bool written =
        write(pipes[STDIN_FILENO][WRITE_END], input.bytes, input.size) == (ssize_t)input.size;
    close_end(&pipes[STDIN_FILENO][WRITE_END]);
    return written;
}

/* Starts it in a process group of its own. Returns an errno value. */
static int spawn(char *const *command, pipe_set pipes, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    int error = posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAMS && !error; i++)
        error = posix_spawn_file_actions_adddup2(
            &actions, pipes[i][i == STDIN_FILENO ? READ_END : WRITE_END], i);
    if (!error)
        error = posix_spawnp(child, command[0], &actions, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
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

/* Leaves the child unreaped, so that its group's number cannot pass to a stranger. */
static bool has_exited(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid == child;
}

static void collect_output(pid_t child, pipe_set pipes, double seconds, process_result *result) {
    double deadline = clock_seconds() + seconds;
    int *output = &pipes[STDOUT_FILENO][READ_END], *errors = &pipes[STDERR_FILENO][READ_END];
    while (result->end == PROCESS_EXITED && !was_interrupted()) {
        bool exited = has_exited(child), closed = *output < 0 && *errors < 0;
        struct pollfd waiting[] = {{*output, POLLIN, 0}, {*errors, POLLIN, 0}};
        if (poll(waiting, 2, exited || closed ? 0 : 10) > 0) {
            if (waiting[0].revents)
                drain(output, &result->output, PROCESS_OUTPUT_LIMIT + 1);
            if (waiting[1].revents)
                drain(errors, &result->errors, KEPT_ERRORS);
        } else if (exited) {
            return;
        } else if (closed) {
            nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
        }
        if (result->output.size > PROCESS_OUTPUT_LIMIT)
            result->end = PROCESS_FLOODED;
        else if (exited)
            kill(-child, SIGKILL); /* its children must not keep the pipes busy */
        if (clock_seconds() > deadline && result->end == PROCESS_EXITED)
            result->end = PROCESS_TIMED_OUT;
    }
}

/* On Linux, descendants that left the group become our children when their parents die. */
static void kill_strays(void) {
#ifdef __linux__
    char path[64], list[4096];
    snprintf(path, sizeof path, "/proc/self/task/%ld/children", (long)getpid());
    for (bool found = true; found;) {
        FILE *file = fopen(path, "r");
        found = file && fgets(list, sizeof list, file);
        if (file)
            fclose(file);
        pid_t stray = found ? (pid_t)strtol(list, NULL, 10) : 0;
        found = stray > 0 && kill(stray, SIGKILL) == 0;
        if (found)
            waitpid(stray, NULL, 0);
    }
#endif
}

static void reap(pid_t child, process_result *result) {
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    while (waitpid(-child, NULL, 0) > 0)
        continue;
    kill_strays();
    if (result->end == PROCESS_EXITED && WIFSIGNALED(status))
        result->end = PROCESS_SIGNALLED;
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

bool run_process(char *const *command, blob input, double seconds, process_result *result) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, there would be no status to wait for */
    pipe_set pipes = {{-1, -1}, {-1, -1}, {-1, -1}};
    pid_t child = 0;
    *result = (process_result){.output = {calloc(PROCESS_OUTPUT_LIMIT + 2, 1), 0},
                               .errors = {calloc(KEPT_ERRORS + 1, 1), 0}};
    int error = ENOMEM;
    if (result->output.bytes && result->errors.bytes)
        error = open_pipes(pipes, input) ? spawn(command, pipes, &child) : errno;
    for (int i = 0; i < STREAMS; i++)
        close_end(&pipes[i][WRITE_END]);
    if (child > 0 && !error) {
        collect_output(child, pipes, seconds, result);
        reap(child, result);
    } else {
        complain("cannot run %s: %s", command[0], strerror(error));
    }
    for (int i = 0; i < STREAMS; i++)
        close_end(&pipes[i][READ_END]);
    return child > 0 && !error && !was_interrupted();
}

void process_result_free(process_result *result) {
    free(result->output.bytes);
    free(result->errors.bytes);
}
