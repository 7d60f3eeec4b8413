#include "system/posix/supervisor.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

/* Starts it in a process group of its own. Returns an errno value. */
static int spawn(char *const *command, const int streams[STREAMS], pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored_here, none;
    sigemptyset(&none);
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setsigmask(&attributes, &none);
    int error = posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAMS && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (!error)
        error = posix_spawnp(child, command[0], &actions, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* Leaves the child unreaped, so that its group's number cannot pass to a stranger. */
static bool has_exited(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid == child;
}

static void wake(int number) {
    (void)number;
}

static void await_end(pid_t child, int orders) {
    sigset_t while_waiting;
    sigfillset(&while_waiting);
    sigdelset(&while_waiting, SIGCHLD);
    while (!has_exited(child)) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(orders, &readable);
        if (pselect(orders + 1, &readable, NULL, NULL, NULL, &while_waiting) <= 0)
            continue;
        char order = 0;
        if (read(orders, &order, 1) <= 0)
            return;
        kill(-child, order == ORDER_PAUSE ? SIGSTOP : SIGCONT);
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

_Noreturn void supervise(char *const *command, const int streams[STREAMS], int orders, int report) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    setpgid(0, 0);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    pid_t child = 0;
    run_report outcome = {spawn(command, streams, &child), 0};
    if (!outcome.error) {
        await_end(child, orders);
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        waitpid(child, &outcome.status, 0);
        while (waitpid(-child, NULL, 0) > 0)
            continue;
        kill_strays();
    }
    _exit(write(report, &outcome, sizeof outcome) != sizeof outcome);
}
