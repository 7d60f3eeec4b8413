#include "system/process.h"

#include <stdlib.h>

#include "progress.h"

/* A longer wait for one poll means that we were paused, which is not the program's fault. */
static const double LONGEST_SLICE = 0.1;

bool process_result_init(process_result *result) {
    *result = (process_result){.output = {calloc(PROCESS_OUTPUT_LIMIT + 2, 1), 0},
                               .errors = {calloc(KEPT_ERRORS + 1, 1), 0}};
    return result->output.bytes && result->errors.bytes;
}

void process_result_free(process_result *result) {
    free(result->output.bytes);
    free(result->errors.bytes);
}

double running_time_since(double *last) {
    double now = clock_seconds(), slice = now - *last;
    *last = now;
    return slice < LONGEST_SLICE ? slice : LONGEST_SLICE;
}
