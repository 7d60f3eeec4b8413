/* The library's small values as JSON. */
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

gw_cell cell_from(const json_t *pair) {
    return (gw_cell){(int32_t)json_integer_value(json_array_get(pair, 0)),
                     (int32_t)json_integer_value(json_array_get(pair, 1))};
}

json_t *fact_json(gw_fact fact) {
    static const char *const KINDS[] = {"visit", "block", "link", "wall"};
    return json_pack("{sssoso}", "kind", KINDS[fact.kind], "from", cell_json(fact.from), "to",
                     cell_json(fact.to));
}

json_t *path_json(const gw_path *path) {
    return json_pack("{soss}", "start", cell_json(*gw_path_cells(path)), "moves",
                     gw_path_moves(path));
}

static json_t *deduction_json(const gw_hint *hint) {
    json_t *cells = json_array(), *facts = json_array();
    for (size_t i = 0; i < hint->cell_count; i++)
        json_array_append_new(cells, cell_json(hint->cells[i]));
    for (size_t i = 0; i < hint->fact_count; i++)
        json_array_append_new(facts, fact_json(hint->facts[i]));
    return json_pack("{sssssoso}", "rule", hint->rule, "explanation", hint->explanation, "cells",
                     cells, "facts", facts);
}

json_t *hint_json(const gw_hint *hint) {
    json_t *whole = deduction_json(hint), *chain = json_array();
    for (size_t i = 0; i < hint->chain_length; i++)
        json_array_append_new(chain, deduction_json(hint->chain[i]));
    json_object_set_new(whole, "chain", chain);
    return whole;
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
