#include "distinct.h"

#include <string.h>

enum { MOST_REPEATS = 1000 }; /* in a row, after which a small size has run out */

static bool has(const draft *made, uint64_t fingerprint) {
    for (size_t at = 0; at < made->text.size; at += sizeof fingerprint)
        if (memcmp(made->text.bytes + at, &fingerprint, sizeof fingerprint) == 0)
            return true;
    return false;
}

gw_status generate_distinct(gw_context *context, gw_format kind, int32_t rows, int32_t cols,
                            draft *made, gw_problem **problem) {
    gw_context *hashing = gw_context_new(); /* so that the report stays the generator's */
    gw_status status = hashing ? GW_NONE : GW_MEMORY_LIMIT;
    *problem = NULL;
    for (int repeats = 0; status == GW_NONE && repeats < MOST_REPEATS; repeats++) {
        uint64_t fingerprint = 0;
        status = gw_generate(context, kind, rows, cols, problem);
        if (status == GW_OK)
            status = gw_fingerprint(hashing, *problem, &fingerprint);
        if (status == GW_OK && has(made, fingerprint))
            status = GW_NONE;
        if (status == GW_OK) {
            draft_add(made, (const char *)&fingerprint, sizeof fingerprint);
        } else {
            gw_problem_free(*problem);
            *problem = NULL;
        }
    }
    gw_context_free(hashing);
    return status;
}
