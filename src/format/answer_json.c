#include "format/answer_json.h"

#include "text/json.h"

/* Parsed JSON takes far more memory than its text, so the text is bounded by the board first. */
enum { TEXT_PER_CELL = 64, TEXT_BESIDES = 1 << 20 };

static bool read_path(const scanner *line, json_t *path, const gw_problem *problem,
                      answer *answer) {
    if (!json_is_array(path))
        return scan_fail(line, line->at, "the answer has no \"path\"");
    for (size_t i = 0; i < json_array_size(path); i++) {
        json_t *pair = json_array_get(path, i);
        json_t *row = json_array_get(pair, 0), *col = json_array_get(pair, 1);
        json_int_t r = json_integer_value(row), c = json_integer_value(col);
        if (json_array_size(pair) != 2 || !json_is_integer(row) || !json_is_integer(col) ||
            MAX(r, c) > INT32_MAX || MIN(r, c) < -INT32_MAX)
            return scan_fail(line, line->at, "entry %zu of \"path\" is not a row and a column", i);
        if (!add_answer_cell(line->job, problem, answer, (gw_cell){(int32_t)r, (int32_t)c}))
            return false;
    }
    return true;
}

/* Copies a string of digits into the job's memory. */
static bool read_digits(const scanner *line, const char *text, const char *key, span *digits) {
    size_t length = text ? strlen(text) : 0;
    char *copy = NEW_ARRAY(line->job, char, length + 1);
    if (!copy)
        return false;
    *digits = (span){memcpy(copy, text ? text : "", length), copy + length};
    return span_is_number(*digits) ||
           scan_fail(line, line->at, "\"%s\" must be a string of digits", key);
}

/* 2^64 comes out as 0. */
static bool read_wide(const scanner *line, const char *text, const char *key, int least,
                      uint64_t *value) {
    bool is_2_64 = false;
    return (parse_wide(text, value, &is_2_64) && (is_2_64 || *value >= (uint64_t)least)) ||
           scan_fail(line, line->at, "\"%s\" must be a string of digits, from %d to 2^64", key,
                     least);
}

static bool read_lengths(const scanner *line, json_t *lengths, answer *answer) {
    answer->by_length = true;
    answer->lengths = NEW_ARRAY(line->job, claimed_length, json_object_size(lengths));
    for (void *at = json_object_iter(lengths); at && !job_failed(line->job);
         at = json_object_iter_next(lengths, at)) {
        claimed_length *entry = &answer->lengths[answer->length_count++];
        uint64_t steps = 0;
        if (read_wide(line, json_object_iter_key(at), "by_length", 0, &steps))
            read_digits(line, json_string_value(json_object_iter_value(at)), "by_length",
                        &entry->ways);
        entry->steps = (int64_t)MIN(steps, INT64_MAX);
    }
    return !job_failed(line->job);
}

static bool read_count(const scanner *line, json_t *object, answer *answer) {
    json_t *modulus = json_object_get(object, "modulus"), *up_to = json_object_get(object, "up_to");
    json_t *lengths = json_object_get(object, "by_length");
    answer->kind = CLAIMS_COUNT;
    answer->modular = modulus != NULL;
    if (up_to && (modulus || lengths))
        return scan_fail(line, line->at, "a count with \"up_to\" has no modulus and no lengths");
    return read_digits(line, json_string_value(json_object_get(object, "count")), "count",
                       &answer->count) &&
           (!modulus ||
            read_wide(line, json_string_value(modulus), "modulus", 2, &answer->modulus)) &&
           (!up_to || read_wide(line, json_string_value(up_to), "up_to", 1, &answer->up_to)) &&
           (!lengths || read_lengths(line, lengths, answer));
}

static bool read_object(const scanner *line, json_t *object, const gw_problem *problem,
                        answer *answer) {
    const char *status = json_string_value(json_object_get(object, "status"));
    if (!status || strcmp(status, "solved") == 0)
        return read_path(line, json_object_get(object, "path"), problem, answer);
    if (strcmp(status, "counted") == 0)
        return read_count(line, object, answer);
    answer->kind = CLAIMS_NONE;
    return strcmp(status, "none") == 0 ||
           scan_fail(line, line->at, "\"status\" must be solved, none or counted");
}

bool read_json_answer(scanner line, const gw_problem *problem, answer *answer) {
    size_t size = (size_t)(line.end - line.at);
    if (size > TEXT_BESIDES + TEXT_PER_CELL * most_answer_cells(problem))
        return scan_fail(&line, line.at, "this line is too long to be an answer for this board");
    json_t *object = parse_json_line(&line);
    bool read = object && read_object(&line, object, problem, answer);
    json_decref(object);
    return read;
}
