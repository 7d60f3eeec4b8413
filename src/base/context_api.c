/* The public calls on a context. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/job.h"

static const struct {
    const char *name;
    uint64_t least, most, initial;
} OPTIONS[OPTION_COUNT] = {
    [GW_OPTION_TIME_LIMIT_MS] = {N_("the time limit"), 0, UINT64_MAX, 0},
    [GW_OPTION_MEMORY_LIMIT] = {N_("the memory limit"), 0, UINT64_MAX, 0},
    [GW_OPTION_THREADS] = {N_("the number of threads"), 1, MAX_THREADS, 1},
    [GW_OPTION_SEED] = {N_("the seed"), 0, UINT64_MAX, 0},
    [GW_OPTION_SELF_CHECK] = {"self-check", 0, 1, 0},
    [GW_OPTION_PORTABLE] = {"portable", 0, 1, 0},
    [GW_OPTION_UP_TO] = {"up-to", 0, UINT64_MAX, 0},
    [GW_OPTION_MODULUS] = {N_("the modulus"), 0, UINT64_MAX, 0},
    [GW_OPTION_BY_LENGTH] = {"by-length", 0, 1, 0},
    [GW_OPTION_SHAPE] = {N_("the shape"), 0, GW_SHAPE_HOLES, GW_SHAPE_MIXED},
    [GW_OPTION_FILL] = {N_("the fill"), 0, 100, 0},
    [GW_OPTION_UNIQUE] = {"unique", 0, 1, 0},
    [GW_OPTION_YES_SHARE] = {N_("the share of YES"), 0, 100, 50},
    [GW_OPTION_DIFFICULTY] = {N_("the difficulty"), 0, GW_HARD, GW_EASY},
    [GW_OPTION_LANGUAGE] = {N_("the language"), 0, GW_SIMPLIFIED_CHINESE, GW_ENGLISH},
    [GW_OPTION_GRADED] = {"graded", 0, 1, 0},
    [GW_OPTION_READS_WEIGHTS] = {"reads-weights", 0, 1, 0},
    [GW_OPTION_SYMMETRIC] = {"symmetric", 0, 1, 0},
    [GW_OPTION_CROPPED] = {"cropped", 0, 1, 0},
};

static const char *const COUNTER_NAMES[COUNTER_COUNT] = {
    [COUNTER_CONFLICTS] = "conflicts",
    [COUNTER_DECISIONS] = "decisions",
    [COUNTER_RESTARTS] = "restarts",
    [COUNTER_FLIPS] = "flips",
    [COUNTER_REROUTES] = "reroutes",
    [COUNTER_DENSE_STATES] = "dense_states",
    [COUNTER_SPARSE_STATES] = "sparse_states",
    [COUNTER_GRAPH_STATES] = "graph_states",
    [COUNTER_WINDOWS] = "windows",
    [COUNTER_WALKS] = "walks",
    [COUNTER_PASSES] = "passes",
    [COUNTER_CHECKPOINTS] = "checkpoints",
    [COUNTER_SENT_BYTES] = "sent_bytes",
    [COUNTER_TABLE_CELLS] = "table_cells",
    [COUNTER_BINOMIALS] = "binomials",
    [COUNTER_SELF_CHECKS] = "self_checks",
    [COUNTER_PEAK_BYTES] = "peak_bytes",
    [COUNTER_NEEDED_BYTES] = "needed_bytes",
};

const char *gw_version(void) {
    return GW_VERSION;
}

gw_context *gw_context_new(void) {
    gw_context *context = calloc(1, sizeof *context);
    if (!context)
        return NULL;
    for (int option = 0; option < OPTION_COUNT; option++)
        context->option[option] = OPTIONS[option].initial;
    context->reason = context->engine = "";
    return context;
}

void gw_context_free(gw_context *context) {
    free(context);
}

gw_status gw_set(gw_context *context, gw_option option, uint64_t value) {
    job job = job_begin(context);
    if ((unsigned)option >= OPTION_COUNT) {
        job_fail(&job, GW_BAD_ARGUMENT, "there is no option %d", (int)option);
    } else if (value < OPTIONS[option].least || value > OPTIONS[option].most) {
        job_fail(&job, GW_BAD_ARGUMENT, "%s must be from %" PRIu64 " to %" PRIu64,
                 tr(&job, OPTIONS[option].name), OPTIONS[option].least, OPTIONS[option].most);
    } else {
        context->option[option] = value;
        if (option == GW_OPTION_SEED)
            context->random.state = mix_bits(value);
    }
    return job_end(&job);
}

uint64_t gw_get(const gw_context *context, gw_option option) {
    return (unsigned)option < OPTION_COUNT ? context->option[option] : 0;
}

gw_progress_fn *gw_get_progress(const gw_context *context, void **user) {
    *user = context->report_user;
    return context->report;
}

bool gw_is_cancelled(const gw_context *context) {
    return atomic_load(&context->cancelled);
}

const char *gw_engine(const gw_context *context) {
    return context->engine;
}

void gw_set_progress(gw_context *context, gw_progress_fn *report, void *user) {
    context->report = report;
    context->report_user = user;
}

void gw_cancel(gw_context *context, bool cancelled) {
    atomic_store(&context->cancelled, cancelled);
}

const char *gw_message(const gw_context *context) {
    return context->message;
}

const char *gw_reason(const gw_context *context) {
    return context->reason;
}

void gw_position(const gw_context *context, size_t *line, size_t *column) {
    *line = context->line;
    *column = context->column;
}

const char *gw_stat(const gw_context *context, size_t index, uint64_t *value) {
    for (int i = 0; i < COUNTER_COUNT; i++) {
        *value = atomic_load(&context->counters[i]);
        if (*value && index-- == 0)
            return COUNTER_NAMES[i];
    }
    return NULL;
}
