#include <signal.h>

#include "system/system.h"

int main(int argc, char **argv) {
    (void)argc;
    /* A closed pipe or a file grown too large is a failed write like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return run_gridwalk(argv, NULL);
}
