/* Finding and counting the paths of one problem. */
#include <inttypes.h>

#include "bridge.h"

gw_status solve_problem(request *r) {
    gw_path *path = NULL;
    gw_status status = gw_solve(r->context, r->problem, text_in(r->fields, "order"), &path);
    if (path)
        status = reply_with(r, "path", path_json(path));
    gw_path_free(path);
    return status;
}

/* Running out of time is no failure if it leaves a path. */
gw_status optimise_problem(request *r) {
    gw_path *path = NULL;
    int64_t bound = 0;
    gw_set(r->context, GW_OPTION_TIME_LIMIT_MS, (uint64_t)number_in(r->fields, "seconds") * 1000);
    gw_status status =
        gw_optimise(r->context, r->problem, (gw_aim)number_in(r->fields, "aim"), &path, &bound);
    if (path && (status = reply_with(r, "path", path_json(path))) == GW_OK)
        status = reply_with(r, "bound", json_sprintf("%" PRId64, bound));
    gw_path_free(path);
    return status;
}

gw_status count_paths_of(request *r) {
    gw_tally *tally = NULL;
    gw_set(r->context, GW_OPTION_BY_LENGTH, (uint64_t)number_in(r->fields, "byLength"));
    gw_status status = gw_count(r->context, r->problem, &tally);
    if (!tally)
        return status;
    gw_record *record = begin_record();
    if (record)
        gw_record_tally(record, tally);
    status = json_object_update_new(r->reply, finish_record(record)) == 0 ? GW_OK : GW_MEMORY_LIMIT;
    gw_tally_free(tally);
    return status;
}

typedef struct window {
    json_int_t skip, left;
    json_t *paths;
    bool failed;
} window;

static bool keep_path(void *user, const gw_path *path) {
    window *kept = user;
    if (kept->skip-- > 0)
        return true;
    kept->failed = json_array_append_new(kept->paths, path_json(path)) != 0;
    return !kept->failed && --kept->left > 0;
}

static window window_asked(const request *r) {
    return (window){number_in(r->fields, "skip"), number_in(r->fields, "limit"), json_array(),
                    false};
}

static gw_status reply_with_paths(request *r, gw_status status, const window *kept) {
    return reply_with(r, "paths", kept->paths) != GW_OK || kept->failed ? GW_MEMORY_LIMIT : status;
}

gw_status list_window(request *r) {
    window kept = window_asked(r);
    return reply_with_paths(r, gw_list(r->context, r->problem, keep_path, &kept), &kept);
}

gw_status sample_paths(request *r) {
    window kept = window_asked(r);
    return reply_with_paths(
        r, gw_sample(r->context, r->problem, (uint64_t)kept.left, keep_path, &kept), &kept);
}
