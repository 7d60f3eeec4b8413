/* The library's small values as JSON. */
#include <inttypes.h>
#include <string.h>

#include "bridge.h"

json_int_t number_in(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_true(value) ? 1 : json_integer_value(value);
}

const char *text_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

gw_status reply_with(request *r, const char *key, json_t *value) {
    return json_object_set_new(r->reply, key, value) == 0 ? GW_OK : GW_MEMORY_LIMIT;
}

gw_status read_field(request *r, const char *key, gw_format format, gw_reader **reader) {
    const json_t *text = json_object_get(r->fields, key);
    return gw_reader_new(r->context, json_string_value(text), json_string_length(text), format,
                         reader);
}

json_t *cell_json(gw_cell cell) {
    return json_pack("[ii]", cell.row, cell.col);
}

/* As the command lists it, but always with its first cell. Cells would take ten times the room. */
json_t *path_json(const gw_path *path) {
    int64_t weight = 0;
    gw_cell first = *gw_path_cells(path);
    return gw_path_weight(path, &weight)
               ? json_sprintf("(%d,%d) %s %" PRId64, first.row, first.col, gw_path_moves(path),
                              weight)
               : json_sprintf("(%d,%d) %s", first.row, first.col, gw_path_moves(path));
}

json_t *finish_record(gw_record *record) {
    const char *text = record ? gw_record_end(record) : NULL;
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    gw_record_free(record);
    return json;
}

gw_record *begin_record(void) {
    gw_record *record = gw_record_new();
    if (record)
        gw_record_begin(record, 0, NULL);
    return record;
}

json_t *hint_json(const gw_hint *hint) {
    gw_record *record = begin_record();
    if (record)
        gw_record_hint(record, hint);
    return finish_record(record);
}

static double needed_bytes(const gw_context *context) {
    uint64_t value = 0;
    const char *name = NULL;
    for (size_t i = 0; (name = gw_stat(context, i, &value)) != NULL; i++)
        if (strcmp(name, "needed_bytes") == 0)
            return (double)value;
    return 0;
}

json_t *failure_json(const gw_context *context, gw_status status) {
    size_t line = 0, column = 0;
    gw_position(context, &line, &column);
    return json_pack("{sbsssssisisf}", "provedNone", status == GW_NONE, "reason",
                     status == GW_MEMORY_LIMIT ? "memory-limit" : gw_reason(context), "message",
                     gw_message(context), "line", (int)line, "column", (int)column, "neededBytes",
                     needed_bytes(context));
}
