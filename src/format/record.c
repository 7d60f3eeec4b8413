/* Writes JSON. A record is ASCII, so it is valid whatever bytes its texts held. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "count/tally.h"
#include "model/path.h"

enum { FIRST_CAPACITY = 256, LONGEST_NUMBER = 20 };

struct gw_record {
    char *bytes;
    size_t length, capacity;
    bool failed;
};

gw_record *gw_record_new(void) {
    gw_record *record = calloc(1, sizeof *record);
    char *bytes = record ? calloc(FIRST_CAPACITY, 1) : NULL;
    if (!bytes) {
        free(record);
        return NULL;
    }
    *record = (gw_record){bytes, 0, FIRST_CAPACITY, false};
    return record;
}

void gw_record_free(gw_record *record) {
    if (record)
        free(record->bytes);
    free(record);
}

static void put_bytes(gw_record *record, const char *bytes, size_t length) {
    if (length >= record->capacity - record->length && !record->failed) {
        size_t capacity = (record->length + length) / 2 * 3 + 2;
        char *larger = realloc(record->bytes, capacity);
        record->failed = !larger;
        if (larger)
            *record = (gw_record){larger, record->length, capacity, false};
    }
    if (record->failed)
        return;
    memcpy(record->bytes + record->length, bytes, length);
    record->length += length;
}

static void put(gw_record *record, const char *text) {
    put_bytes(record, text, strlen(text));
}

/* printf would take most of the time of listing paths. */
static char *digits_before(char *end, uint64_t number) {
    do
        *--end = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static void put_number(gw_record *record, uint64_t number) {
    char room[LONGEST_NUMBER], *end = room + sizeof room, *first = digits_before(end, number);
    put_bytes(record, first, (size_t)(end - first));
}

static void put_escape(gw_record *record, uint32_t unit) {
    char escape[8];
    snprintf(escape, sizeof escape, "\\u%04x", (unsigned)(unit & 0xffff));
    put(record, escape);
}

static void put_string(gw_record *record, const char *text, size_t size) {
    put(record, "\"");
    for (const char *at = text, *end = text + size; at < end;) {
        uint32_t point = utf8_take(&at, end);
        if (point == '"' || point == '\\' || point == '\n') {
            put_bytes(record, (char[]){'\\', (char)(point == '\n' ? 'n' : point)}, 2);
        } else if (point >= ' ' && point <= '~') {
            put_bytes(record, at - 1, 1);
        } else if (point > 0xffff && point != NOT_UTF8) {
            put_escape(record, 0xd800 + ((point - 0x10000) >> 10));
            put_escape(record, 0xdc00 + (point & 0x3ff));
        } else {
            put_escape(record, point == NOT_UTF8 ? 0xfffd : point);
        }
    }
    put(record, "\"");
}

static void put_key(gw_record *record, const char *key) {
    put(record, record->bytes[record->length - 1] == '{' ? "" : ",");
    put_string(record, key, strlen(key));
    put(record, ":");
}

static void add_string(gw_record *record, const char *key, const char *text) {
    gw_record_text(record, key, text, strlen(text));
}

/* Numbers that may pass 2^53 are strings, since readers of JSON would round them. */
static void put_wide(gw_record *record, uint64_t number) {
    put(record, "\"");
    put_number(record, number);
    put(record, "\"");
}

void gw_record_begin(gw_record *record, uint64_t problem, const char *status) {
    record->length = 0;
    record->failed = false;
    put(record, "{");
    if (problem)
        gw_record_number(record, "problem", problem);
    if (status)
        add_string(record, "status", status);
}

const char *gw_record_end(gw_record *record) {
    put_bytes(record, "}", sizeof "}");
    record->length -= record->failed ? 0 : sizeof "}"; /* so that it may be asked for again */
    return record->failed ? NULL : record->bytes;
}

void gw_record_number(gw_record *record, const char *key, uint64_t number) {
    put_key(record, key);
    put_number(record, number);
}

void gw_record_text(gw_record *record, const char *key, const char *text, size_t size) {
    put_key(record, key);
    put_string(record, text, size);
}

void gw_record_texts(gw_record *record, const char *key, const char *const *texts, size_t count) {
    put_key(record, key);
    put(record, "[");
    for (size_t i = 0; i < count; i++) {
        put(record, i ? "," : "");
        put_string(record, texts[i], strlen(texts[i]));
    }
    put(record, "]");
}

static void put_cells(gw_record *record, const gw_cell *cells, size_t count) {
    put(record, "[");
    for (size_t i = 0; i < count; i++) {
        char room[2 * LONGEST_NUMBER + 4], *end = room + sizeof room, *at = end;
        *--at = ']';
        at = digits_before(at, (uint64_t)cells[i].col);
        *--at = ',';
        at = digits_before(at, (uint64_t)cells[i].row);
        *--at = '[';
        if (i > 0)
            *--at = ',';
        put_bytes(record, at, (size_t)(end - at));
    }
    put(record, "]");
}

static void add_signed(gw_record *record, const char *key, int64_t number) {
    put_key(record, key);
    put(record, number < 0 ? "-" : "");
    put_number(record, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void gw_record_bound(gw_record *record, int64_t bound) {
    add_signed(record, "bound", bound);
}

void gw_record_path(gw_record *record, const gw_path *path) {
    put_key(record, "path");
    put_cells(record, path->cells, path->steps + 1);
    if (path->has_weight)
        add_signed(record, "weight", path->weight);
}

void gw_record_tally(gw_record *record, const gw_tally *tally) {
    count_request request = tally->request;
    add_string(record, "count", tally->total);
    if (tally->combined)
        gw_record_number(record, "spares", tally->spares);
    if (request.by_length) {
        put_key(record, "by_length");
        put(record, "{");
        for (size_t i = 0; i < tally->count; i++) {
            put(record, i ? "," : "");
            put_wide(record, (uint64_t)tally->lengths[i].steps);
            put(record, ":");
            put_string(record, tally->lengths[i].ways, strlen(tally->lengths[i].ways));
        }
        put(record, "}");
    }
    if (request.up_to || (request.modular && request.modulus)) {
        put_key(record, request.up_to ? "up_to" : "modulus");
        put_wide(record, request.up_to ? request.up_to : request.modulus);
    } else if (request.modular) {
        add_string(record, "modulus", "18446744073709551616");
    }
}

void gw_record_identity(gw_record *record, uint64_t fingerprint, uint64_t bound_bits) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, fingerprint);
    add_string(record, "fingerprint", digits);
    gw_record_number(record, "bound_bits", bound_bits);
}

void gw_record_moduli(gw_record *record, const uint64_t *moduli, size_t count) {
    put_key(record, "moduli");
    put(record, "[");
    for (size_t i = 0; i < count; i++) {
        put(record, i ? "," : "");
        put_wide(record, moduli[i]);
    }
    put(record, "]");
}

static void add_deduction(gw_record *record, const gw_hint *hint) {
    add_string(record, "rule", hint->rule);
    add_string(record, "explanation", hint->explanation);
    add_string(record, "marks", hint->marks);
    put_key(record, "cells");
    put_cells(record, hint->cells, hint->cell_count);
}

void gw_record_hint(gw_record *record, const gw_hint *hint) {
    add_deduction(record, hint);
    if (hint->chain_length == 0)
        return;
    put_key(record, "chain");
    for (size_t i = 0; i < hint->chain_length; i++) {
        put(record, i ? ",{" : "[{");
        add_deduction(record, hint->chain[i]);
        put(record, "}");
    }
    put(record, "]");
}

void gw_record_report(gw_record *record, const gw_context *context) {
    add_string(record, "reason", gw_reason(context));
    add_string(record, "message", gw_message(context));
}

void gw_record_stats(gw_record *record, const gw_context *context, uint64_t microseconds) {
    char fraction[8];
    snprintf(fraction, sizeof fraction, ".%06u", (unsigned)(microseconds % 1000000));
    gw_record_number(record, "seconds", microseconds / 1000000);
    put(record, fraction);
    if (*gw_engine(context))
        add_string(record, "engine", gw_engine(context));
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = gw_stat(context, i, &value)) != NULL; i++)
        gw_record_number(record, name, value);
}
