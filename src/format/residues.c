#include "format/residues.h"

#include <stdio.h>
#include <stdlib.h>

#include "format/reader.h"
#include "text/json.h"

enum { LARGEST_BOUND = 1 << 26 }; /* bits */

gw_residues *gw_residues_new(void) {
    return calloc(1, sizeof(gw_residues));
}

void gw_residues_free(gw_residues *residues) {
    if (residues)
        free(residues->items);
    free(residues);
}

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool reserve(job *job, gw_residues *set, size_t extra) {
    if (extra <= set->capacity - set->count)
        return true;
    size_t capacity = 2 * set->count + extra;
    residue *items = job_alloc_result(job, capacity, sizeof *items);
    if (!items)
        return false;
    if (set->count > 0)
        memcpy(items, set->items, set->count * sizeof *items);
    free(set->items);
    set->items = items;
    set->capacity = capacity;
    return true;
}

static bool parse_word(const char *text, uint64_t *value) {
    bool is_2_64 = false;
    return parse_wide(text, value, &is_2_64) && !is_2_64;
}

/* Puts a result's numbers behind those of the set. Returns what is wrong with it, or NULL. */
static const char *copy_numbers(const gw_residues *set, json_t *result) {
    residue *next = set->items + set->count, total = {TOTAL_STEPS, set->results, 0, 0};
    json_int_t bits = json_integer_value(json_object_get(result, "bound_bits"));
    const char *status = text_of(result, "status"), *fingerprint = text_of(result, "fingerprint");
    bool is_2_64 = false;
    if (status && strcmp(status, "unknown") == 0)
        return N_("this count did not finish");
    if (!parse_word(text_of(result, "count"), &total.value) ||
        !parse_wide(text_of(result, "modulus"), &total.modulus, &is_2_64) ||
        (total.modulus < 2 && !is_2_64) || !fingerprint ||
        strlen(fingerprint) >= FINGERPRINT_SIZE || bits < 1 || bits > LARGEST_BOUND)
        return N_("expected a result of 'count --mod M --json'");
    *next++ = total;
    json_t *lengths = json_object_get(result, "by_length"), *ways = NULL;
    const char *key = NULL;
    json_object_foreach(lengths, key, ways) {
        uint64_t steps = 0;
        *next = total;
        if (!parse_word(key, &steps) || steps > INT32_MAX ||
            !parse_word(json_string_value(ways), &next->value))
            return N_("\"by_length\" must map lengths to counts");
        next++->steps = (int64_t)steps;
    }
    if (set->results > 0 && strcmp(fingerprint, set->fingerprint) != 0)
        return N_("this result is for a different problem than the first");
    if (set->results > 0 && set->by_length != (lengths != NULL))
        return N_("only some of the results were counted --by-length");
    return NULL;
}

static void add_result(const scanner *line, gw_residues *set, json_t *result) {
    size_t numbers = 1 + json_object_size(json_object_get(result, "by_length"));
    if (!reserve(line->job, set, numbers))
        return;
    const char *fault = copy_numbers(set, result);
    if (fault) {
        scan_fail(line, line->at, "%s", tr(line->job, fault));
        return;
    }
    uint64_t bits = (uint64_t)json_integer_value(json_object_get(result, "bound_bits"));
    set->bits = set->results++ ? MIN(set->bits, bits) : bits;
    set->count += numbers;
    set->by_length = json_object_get(result, "by_length");
    snprintf(set->fingerprint, sizeof set->fingerprint, "%s", text_of(result, "fingerprint"));
}

gw_status gw_read_residues(gw_context *context, gw_reader *reader, gw_residues *residues) {
    job job = job_begin(context);
    scanner in = reader_rest(&job, reader);
    reader->at = reader->size;
    while (scan_more(&in) && job_running(&job)) {
        scanner line = scan_line(&in);
        json_t *result = parse_json_line(&line);
        if (result)
            add_result(&line, residues, result);
        json_decref(result);
    }
    return job_end(&job);
}
