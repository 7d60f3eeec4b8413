#include "support/helpers.h"

int open_context(void **state) {
    *state = gw_context_new();
    return !*state || gw_set(*state, GW_OPTION_SEED, fresh_seed(0)) != GW_OK;
}

int close_context(void **state) {
    gw_context_free(*state);
    return 0;
}

int rounds(int usual) {
    const char *effort = getenv("GRIDWALK_EFFORT");
    return effort ? (int)(usual * strtod(effort, NULL)) + 1 : usual;
}

uint64_t fresh_seed(uint64_t usual) {
    const char *offset = getenv("GRIDWALK_SEED");
    return usual + (offset ? 1000 * strtoull(offset, NULL, 10) : 0);
}

int pick(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)bound);
}

bool chance(uint64_t *seed, int percent) {
    return pick(seed, 100) < percent;
}

void *must(void *pointer) {
    if (!pointer)
        abort();
    return pointer;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' is not in '%s'", part, text);
}

gw_reader *reader_of(gw_context *context, const char *text, gw_format format) {
    gw_reader *reader = NULL;
    assert_ok(gw_reader_new(context, text, strlen(text), format, &reader));
    return reader;
}

gw_problem *parse(gw_context *context, const char *text) {
    gw_reader *reader = reader_of(context, text, GW_FORMAT_AUTO);
    gw_problem *problem = NULL;
    if (gw_read(context, reader, &problem) != GW_OK)
        fail_msg("%s: %s", text, gw_message(context));
    gw_reader_free(reader);
    return problem;
}

void assert_count(gw_context *context, const char *text, const char *count) {
    gw_problem *problem = parse(context, text);
    gw_tally *tally = NULL;
    assert_ok(gw_count(context, problem, &tally));
    assert_string_equal(gw_tally_total(tally), count);
    gw_tally_free(tally);
    gw_problem_free(problem);
}

char *text_of(gw_context *context, const gw_problem *problem, gw_format format) {
    char *text = NULL;
    assert_ok(gw_write(context, problem, format, &text));
    return must(text);
}

uint64_t stat_named(const gw_context *context, const char *wanted) {
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = gw_stat(context, i, &value)) != NULL; i++)
        if (strcmp(name, wanted) == 0)
            return value;
    return 0;
}
