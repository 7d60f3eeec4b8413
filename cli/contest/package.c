#include "contest/package.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "contest/judge.h"

/* The lines of checkers/castle.cpp. */
static const char *const CHECKER[] = {
#include "checker.inc"
};

static bool is_one_of(const char *word, size_t length, const char *const *words) {
    for (; *words; words++)
        if (strlen(*words) == length && strncasecmp(word, *words, length) == 0)
            return true;
    return false;
}

/* As a string of C++, and but for `is_code` one of YAML. */
static void put_quoted(draft *out, const char *text, size_t length, bool is_code) {
    for (const unsigned char *at = (const unsigned char *)text; length > 0; at++, length--) {
        if (*at < ' ' || *at == 0x7f || (is_code && *at > 0x7f))
            draft_printf(out, is_code ? "\\%03o" : "\\x%02x", *at);
        else
            draft_printf(out, "%s%c",
                         *at == '"' || *at == '\\' || (is_code && *at == '?') ? "\\" : "", *at);
    }
}

/* The checker gets the lines that it needs, without comments. False at one that it does not know.
 */
static bool put_description_line(draft *out, const char *line, size_t length) {
    static const char *const UNUSED[] = {"",      "contest", "name",   "title",  "time", "memory",
                                         "limit", "promise", "sample", "answer", NULL};
    static const char *const TEXTS[] = {"output", "otherwise", "cell", "join", NULL};
    static const char *const RULES[] = {"cases", "input", "marks", "size",  "ask",
                                        "start", "goal",  "block", "visit", "knight",
                                        "moves", "steps", "turns", "loop",  NULL};
    size_t keyword = strcspn(line, " \t\n/");
    const char *comment = strstr(line, "//"), *any = strstr(line, " any");
    if (is_one_of(line, keyword, UNUSED))
        return true;
    if (!is_one_of(line, keyword, TEXTS)) {
        length = comment && comment < line + length ? (size_t)(comment - line) : length;
        if (!is_one_of(line, keyword, RULES) || (any && any < line + length) ||
            strspn(line, "abcdefghijklmnopqrstuvwxyz") != keyword || memchr(line, ',', length)) {
            complain(
                "a package's checker cannot hold the line '%.*s'; on a judge with gridwalk, use "
                "check --protocol",
                (int)length, line);
            return false;
        }
    }
    draft_put(out, "    \"");
    put_quoted(out, line, length, true);
    draft_put(out, "\\n\"\n");
    return true;
}

static bool put_checker(draft *out, const char *description) {
    bool is_in_description = false;
    for (size_t i = 0; i < ARRAY_LENGTH(CHECKER); i++) {
        is_in_description &= strcmp(CHECKER[i], "    ;\n") != 0;
        draft_put(out, is_in_description ? "" : CHECKER[i]);
        if (strcmp(CHECKER[i], "const char CONTEST[] =\n") != 0)
            continue;
        is_in_description = true;
        for (const char *at = description; *(at += strspn(at, " \t\n")); at += strcspn(at, "\n"))
            if (!put_description_line(out, at, strcspn(at, "\n")))
                return false;
    }
    return true;
}

static draft *add_file(const session *s, package *p, const char *name) {
    struct extra *extra = &p->extras[p->extra_count++];
    snprintf(extra->path, PATH_SIZE, "%s/%s", s->options.text[OPT_OUT], name);
    return &extra->text;
}

static void put_title(draft *out, const char *key, const gw_contest_info *about) {
    const char *title = *about->title ? about->title : about->name;
    draft_printf(out, "%s: \"", key);
    put_quoted(out, title, strlen(title), false);
    draft_put(out, "\"\n");
}

/* The scores add up to 100. */
static bool plan_for_luogu(session *s, uint64_t tests, package *p) {
    const gw_contest_info *about = gw_describe_contest(s->contest);
    draft *config = add_file(s, p, "config.yml");
    for (uint64_t number = 1; number <= tests; number++) {
        char path[PATH_SIZE];
        numbered_path(path, "", number, tests, "in");
        draft_printf(config,
                     "%s:\n  timeLimit: %" PRIu64 "\n  memoryLimit: %" PRIu64 "\n  score: %" PRIu64
                     "\n",
                     path + 1, about->milliseconds, about->megabytes * 1024,
                     100 * number / tests - 100 * (number - 1) / tests);
    }
    if (about->answers_vary)
        complain("note: give the problem the tag Special Judge, so that Luogu runs checker.cpp");
    return !about->answers_vary || put_checker(add_file(s, p, "checker.cpp"), about->text);
}

static bool plan_for_hydro(session *s, uint64_t tests, package *p) {
    (void)tests;
    const gw_contest_info *about = gw_describe_contest(s->contest);
    put_title(add_file(s, p, "problem.yaml"), "title", about);
    draft_printf(add_file(s, p, "testdata/config.yaml"),
                 "type: default\ntime: %" PRIu64 "ms\nmemory: %" PRIu64 "m\n%s",
                 about->milliseconds, about->megabytes,
                 about->answers_vary ? "checker_type: testlib\nchecker: checker.cc\n" : "");
    return !about->answers_vary || put_checker(add_file(s, p, "testdata/checker.cc"), about->text);
}

/* The legacy format, which DOMjudge goes by. That has no place for the time limit. */
static bool plan_for_kattis(session *s, uint64_t tests, package *p) {
    (void)tests;
    const gw_contest_info *about = gw_describe_contest(s->contest);
    draft *problem = add_file(s, p, "problem.yaml"), *sample = add_file(s, p, "data/sample/1.in");
    put_title(problem, "name", about);
    draft_printf(problem, "%s\nlimits:\n  memory: %" PRIu64 "\n",
                 about->answers_vary ? "validation: custom" : "validator_flags: case_sensitive",
                 about->megabytes);
    draft_printf(add_file(s, p, "domjudge-problem.ini"), "timelimit = %g\n",
                 (double)about->milliseconds / 1000);
    draft_put(sample, about->sample);
    blob answer = {0};
    gw_status status = draft_close(sample)
                           ? answer_test(s->context, s->contest, s->format, sample->text, &answer)
                           : GW_MEMORY_LIMIT;
    draft_put(add_file(s, p, "data/sample/1.ans"),
              *about->answer || !answer.bytes ? about->answer : answer.bytes);
    free(answer.bytes);
    if (status != GW_OK)
        complain("%s", gw_message(s->context));
    return status == GW_OK &&
           (!about->answers_vary ||
            put_checker(add_file(s, p, "output_validators/checker/checker.cpp"), about->text));
}

bool plan_package(session *s, uint64_t tests, package *p) {
    /* In the order of --package's choices. */
    static const struct {
        const char *tests, *answer_extension;
        bool (*plan)(session *s, uint64_t tests, package *p);
    } JUDGES[] = {{"", "ans", NULL},
                  {"", "out", plan_for_luogu},
                  {"/testdata", "out", plan_for_hydro},
                  {"/data/secret", "ans", plan_for_kattis},
                  {"/data/secret", "ans", plan_for_kattis}};
    uint64_t judge = s->options.value[OPT_PACKAGE];
    *p = (package){.answer_extension = JUDGES[judge].answer_extension};
    snprintf(p->tests, PATH_SIZE, "%s%s", s->options.text[OPT_OUT], JUDGES[judge].tests);
    return !JUDGES[judge].plan || JUDGES[judge].plan(s, tests, p);
}

bool write_extras(package *p, bool overwrite) {
    for (struct extra *extra = p->extras; extra < p->extras + p->extra_count; extra++) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(extra->path, '/') - extra->path),
                 extra->path);
        if (!draft_close(&extra->text))
            return !out_of_memory();
        if (!make_directory(folder) || !save_file(extra->path, extra->text.text, overwrite))
            return false;
    }
    return true;
}

void package_free(package *p) {
    for (int i = 0; i < p->extra_count; i++)
        free(p->extras[i].text.text.bytes);
}
