#include "system/interrupt.h"

#include <signal.h>
#include <unistd.h>

#include "output.h"

static gw_context *volatile watched;
static volatile sig_atomic_t interrupted, is_grace_extended;
static char last_words[128];
static size_t last_words_size;

/* For a process that is stuck where nothing polls, such as on a pipe that nobody reads. */
static void on_overdue(int number) {
    if (is_grace_extended) {
        alarm(GRACE_SECONDS);
        return;
    }
    signal(number, SIG_DFL);
    alarm(1); /* standard error may be stuck too */
    ssize_t written = write(STDERR_FILENO, last_words, last_words_size);
    (void)written;
    _exit(EXIT_UNKNOWN);
}

static void on_signal(int number) {
    (void)number;
    if (!interrupted) {
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_overdue, .sa_flags = SA_NODEFER},
                  NULL);
        alarm(GRACE_SECONDS);
    }
    interrupted = 1;
    gw_cancel(watched, true); // NOLINT(bugprone-signal-handler,cert-sig30-c): documented as safe
}

void catch_interrupts(gw_context *context) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = context ? on_signal : SIG_DFL}, former;
    if (context) {
        watched = context;
        last_words_size = (size_t)snprintf(last_words, sizeof last_words, "gridwalk: %s\n",
                                           tr(INTERRUPTED_MESSAGE));
    }
    for (size_t i = 0; i < ARRAY_LENGTH(SIGNALS); i++)
        if (sigaction(SIGNALS[i], &action, &former) == 0 && former.sa_handler == SIG_IGN)
            sigaction(SIGNALS[i], &former, NULL); /* as under nohup */
}

bool was_interrupted(void) {
    return interrupted;
}

void extend_grace(bool is_extended) {
    is_grace_extended = is_extended;
    if (interrupted)
        alarm(GRACE_SECONDS);
}
