/* Checks a program's whole output, or the answer to one of several problems. */
#include "bridge.h"

typedef struct verdict {
    json_t *review;  /* of a path */
    json_t *failure; /* NULL if the answer is right */
    json_t *board;
    json_int_t index;
    bool is_unknown, is_malformed;
} verdict;

static bool keep_review(void *user, const gw_hint *hint) {
    ((verdict *)user)->review = hint_json(hint);
    return true;
}

static void forget(verdict *v) {
    json_decref(v->review);
    json_decref(v->failure);
    json_decref(v->board);
    *v = (verdict){0};
}

static void note_status(const request *r, gw_status status, verdict *v) {
    v->failure = status == GW_OK ? NULL : failure_json(r->context, status);
    v->is_malformed = status == GW_BAD_INPUT;
    v->is_unknown = status != GW_OK && status != GW_WRONG && !v->is_malformed;
}

/* Keeps the verdict on the first wrong answer, and else on the problem that is shown. Returns
 * whether answers are left over once all is right, or one answer has been read. */
static bool check_answers(request *r, bool is_whole, verdict *kept) {
    gw_reader *problems = NULL, *answers = NULL;
    gw_problem *problem = NULL;
    json_int_t shown = number_in(r->fields, "index");
    gw_status status = read_field(r, "answer", GW_FORMAT_AUTO, &answers);
    if (status == GW_OK)
        status = open_text(r, &problems);
    note_status(r, status, kept);
    for (json_int_t i = 0; !kept->failure && gw_read(r->context, problems, &problem) == GW_OK;
         i++) {
        verdict v = {.index = i};
        if (is_whole || i == shown) {
            status = narrow(r, &problem);
            note_status(r,
                        status == GW_OK ? gw_review(r->context, problem, answers, keep_review, &v)
                                        : status,
                        &v);
        }
        if (i == shown || v.failure) {
            forget(kept);
            *kept = v;
            kept->board = problem ? board_json(problem) : NULL;
        } else {
            forget(&v);
        }
        gw_problem_free(problem);
    }
    bool has_more = answers && gw_check(r->context, NULL, answers) != GW_OK;
    if (has_more && !kept->failure)
        note_status(r, GW_BAD_INPUT, kept);
    gw_reader_free(problems);
    gw_reader_free(answers);
    return has_more;
}

/* A contest's own output is checked as its judge would: whole, and word for word. */
static void check_contest_output(request *r, verdict *v) {
    const json_t *output = json_object_get(r->fields, "answer");
    gw_reader *problems = NULL;
    size_t used = 0;
    gw_status status = open_text(r, &problems);
    for (size_t number = 1; status == GW_OK; number++) {
        gw_problem *problem = NULL;
        gw_read(r->context, problems, &problem);
        status = gw_contest_check(r->context, r->contest, problem, number,
                                  json_string_value(output), json_string_length(output), &used);
        note_status(r, status, v);
        if (problem && status != GW_OK) {
            v->index = (json_int_t)number - 1;
            v->board = board_json(problem);
        }
        status = problem ? status : GW_END;
        gw_problem_free(problem);
    }
    gw_reader_free(problems);
}

gw_status check_claim(request *r) {
    verdict v = {0};
    bool is_whole = r->contest || check_answers(r, false, &v) || v.is_malformed;
    if (r->contest) {
        check_contest_output(r, &v);
    } else if (is_whole) {
        forget(&v);
        check_answers(r, true, &v);
    }
    json_t *reply =
        json_pack("{sbsIsO*sO*sO*}", "isWhole", is_whole, "index", v.index, "review", v.review,
                  "board", v.board, v.is_unknown ? "unknown" : "wrong", v.failure);
    forget(&v);
    return json_object_update_new(r->reply, reply) == 0 ? GW_OK : GW_MEMORY_LIMIT;
}
