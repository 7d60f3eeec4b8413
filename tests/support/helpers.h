#ifndef GW_TESTS_HELPERS_H
#define GW_TESTS_HELPERS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "gridwalk/gridwalk.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define assert_ok(status) assert_int_equal(status, GW_OK)

/* A test whose state is a fresh context. */
#define TEST(function) cmocka_unit_test_setup_teardown(function, open_context, close_context)

int open_context(void **state);
int close_context(void **state);

/* Multiplies a number of random rounds by $GRIDWALK_EFFORT. */
int rounds(int usual);
/* Shifts a seed by $GRIDWALK_SEED. */
uint64_t fresh_seed(uint64_t usual);
int pick(uint64_t *seed, int bound);
bool chance(uint64_t *seed, int percent);

/* Aborts on NULL. */
void *must(void *pointer);
void assert_contains(const char *text, const char *part);

gw_reader *reader_of(gw_context *context, const char *text, gw_format format);
/* The first problem of a text. */
gw_problem *parse(gw_context *context, const char *text);
/* Under the context's counting options. */
void assert_count(gw_context *context, const char *text, const char *count);
/* A problem as text, for gw_text_free. */
char *text_of(gw_context *context, const gw_problem *problem, gw_format format);
/* A work counter of the last call. */
uint64_t stat_named(const gw_context *context, const char *wanted);

#endif
