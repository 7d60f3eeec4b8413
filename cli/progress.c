#include "progress.h"

#include <time.h>

#include "output.h"
#include "system/system.h"

static const double QUIET_SECONDS = 1;

static bool line_shown;

void erase_progress(void) {
    if (line_shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    line_shown = false;
}

static void put_duration(double seconds) {
    if (seconds < 120)
        fprintf(stderr, tr("%.0f s"), seconds);
    else if (seconds < 7200)
        fprintf(stderr, tr("%.0f min"), seconds / 60);
    else
        fprintf(stderr, tr("%.1f h"), seconds / 3600);
}

static void report(void *user, const char *activity, double done, double seconds) {
    fflush(stdout); /* answers must not wait behind long work */
    if (output_is_broken())
        gw_cancel(user, true);
    if (seconds < QUIET_SECONDS || !takes_escapes(stderr))
        return;
    fprintf(stderr, "\r\033[K%s: ", activity);
    put_duration(seconds);
    if (done > 0) {
        fprintf(stderr, tr(", %.0f%% done, about "), 100 * done);
        put_duration(seconds * (1 - done) / done);
        fputs(tr(" left"), stderr);
    }
    fflush(stderr);
    line_shown = true;
}

void watch_work(gw_context *context) {
    gw_set_progress(context, report, context);
}

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
