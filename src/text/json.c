#include "text/json.h"

#include <errno.h>

enum { MEMORY_PER_BYTE = 80 }; /* what the densest text takes once it is parsed */

json_t *parse_json_line(const scanner *line) {
    size_t size = span_length(rest_of(*line));
    if (!job_afford(line->job, (double)size * MEMORY_PER_BYTE, "a shorter line needs less"))
        return NULL;
    json_error_t error;
    errno = 0;
    json_t *value = json_loadb(line->at, size, JSON_REJECT_DUPLICATES, &error);
    /* Jansson reports most failed allocations as bad syntax. */
    if (!value && (errno == ENOMEM || json_error_code(&error) == json_error_out_of_memory))
        job_fail(line->job, GW_MEMORY_LIMIT, "the system ran out of memory");
    else if (!value)
        scan_fail(line, line->at + MIN((size_t)MAX(error.position - 1, 0), size),
                  "this is not valid JSON");
    return value;
}

bool parse_wide(const char *text, uint64_t *value, bool *is_2_64) {
    *value = 0;
    *is_2_64 = text && strcmp(text, "18446744073709551616") == 0;
    if (!text || *is_2_64)
        return *is_2_64;
    for (const char *at = text; *at; at++)
        if (!is_digit(*at) || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, *at - '0', value))
            return false;
    return *text;
}
