#include "bridge.h"

#include <stdlib.h>
#include <string.h>

__attribute__((import_module("page"), import_name("send"))) void send_to_page(const char *json,
                                                                              size_t size);
/* Frees both arguments. */
__attribute__((export_name("serve"))) void serve(char *json, char *text, size_t size);

static const struct {
    const char *name;
    operation *run;
    bool about_one_problem;
} OPERATIONS[] = {
    {"read", read_problems, false},
    {"edit", edit_problem, false},
    {"judge", judge_problems, false},
    {"solve", solve_problem, true},
    {"optimise", optimise_problem, true},
    {"count", count_paths_of, true},
    {"list", list_window, true},
    {"sample", sample_paths, true},
    {"check", check_claim, false},
    {"grade", grade_puzzle, true},
    {"hint", give_hint, true},
    {"generate", generate_puzzle, false},
    {"inspect", inspect_marks, true},
    {"formats", list_formats, false},
    {"book", make_book, false},
};

/* Takes over the value. The page takes silence for a lack of memory. */
static void send(const char *key, json_t *value) {
    json_t *message = json_pack("{so}", key, value);
    char *text = json_dumps(message, JSON_COMPACT);
    if (text)
        send_to_page(text, strlen(text));
    free(text);
    json_decref(message);
}

void report_progress(void *user, const char *activity, double done, double seconds) {
    (void)user, (void)seconds;
    send("progress", json_pack("{sssf}", "activity", activity, "done", done));
}

static gw_status run(request *r) {
    gw_set(r->context, GW_OPTION_LANGUAGE, (uint64_t)number_in(r->fields, "language"));
    gw_set(r->context, GW_OPTION_SEED, (uint64_t)number_in(r->fields, "seed"));
    gw_set_progress(r->context, report_progress, NULL);
    for (size_t i = 0; i < sizeof OPERATIONS / sizeof *OPERATIONS; i++) {
        if (strcmp(OPERATIONS[i].name, text_in(r->fields, "op")) != 0)
            continue;
        gw_status status = pick_contest(r);
        if (status == GW_OK && OPERATIONS[i].about_one_problem)
            status = pick_problem(r);
        return status == GW_OK ? OPERATIONS[i].run(r) : status;
    }
    return GW_BAD_ARGUMENT;
}

void serve(char *json, char *text, size_t size) {
    request r = {gw_context_new(),
                 json_loads(json, JSON_ALLOW_NUL, NULL),
                 {text, size},
                 .reply = json_object()};
    if (r.context && r.fields && r.reply) {
        gw_status status = run(&r);
        if (status == GW_OK)
            send("reply", json_incref(r.reply));
        else
            send("failure", failure_json(r.context, status));
    }
    json_decref(r.reply);
    json_decref(r.fields);
    gw_problem_free(r.problem);
    gw_contest_free(r.contest);
    gw_context_free(r.context);
    free(json);
    free(text);
}
