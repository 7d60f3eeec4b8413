#include "progress.h"

#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "output.h"

static const double QUIET_SECONDS = 1;

static gw_context *watched;
static volatile sig_atomic_t interrupted;
static bool line_shown;

static void on_signal(int number) {
    (void)number;
    interrupted = 1;
    gw_cancel(watched,
              true); // NOLINT(bugprone-signal-handler,cert-sig30-c): it is documented as safe
}

void catch_interrupts(bool on) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on ? on_signal : SIG_DFL}, former;
    for (size_t i = 0; i < ARRAY_LENGTH(SIGNALS); i++)
        if (sigaction(SIGNALS[i], &action, &former) == 0 && former.sa_handler == SIG_IGN)
            sigaction(SIGNALS[i], &former, NULL); /* as under nohup */
}

bool was_interrupted(void) {
    return interrupted;
}

void erase_progress(void) {
    if (line_shown)
        fputs("\r\033[K", stderr);
    line_shown = false;
}

static void put_duration(double seconds) {
    if (seconds < 120)
        fprintf(stderr, "%.0f s", seconds);
    else if (seconds < 7200)
        fprintf(stderr, "%.0f min", seconds / 60);
    else
        fprintf(stderr, "%.1f h", seconds / 3600);
}

static void report(void *user, const char *activity, double done, double seconds) {
    fflush(stdout); /* answers must not wait behind long work */
    if (output_is_broken())
        gw_cancel(user, true);
    if (seconds < QUIET_SECONDS || !isatty(STDERR_FILENO))
        return;
    fprintf(stderr, "\r\033[K%s: ", activity);
    put_duration(seconds);
    if (done > 0) {
        fprintf(stderr, ", %.0f%% done, about ", 100 * done);
        put_duration(seconds * (1 - done) / done);
        fputs(" left", stderr);
    }
    line_shown = true;
}

void watch_work(gw_context *context) {
    watched = context;
    gw_set_progress(context, report, context);
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
