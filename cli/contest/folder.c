#include "contest/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct names {
    draft all; /* each with its zero */
    size_t count;
} names;

static void keep_input(void *user, const char *name) {
    names *found = user;
    size_t length = strlen(name);
    if (length > 3 && strcasecmp(name + length - 3, ".in") == 0) {
        draft_add(&found->all, name, length + 1);
        found->count++;
    }
}

/* So that 2.in comes before 10.in. */
static int shorter_first(const void *left, const void *right) {
    const char *a = *(const char *const *)left, *b = *(const char *const *)right;
    return strlen(a) != strlen(b) ? (strlen(a) > strlen(b)) - (strlen(a) < strlen(b))
                                  : strcmp(a, b);
}

static void report(const session *s, const char *name, const trial *trial) {
    bool has_passed = trial->outcome == PASSED;
    uint64_t milliseconds = (uint64_t)(trial->seconds * 1000 + 0.5);
    if (!s->json) {
        put_line(stdout, "%-12s %5d ms  %s%s%s", name, (int)milliseconds,
                 outcome_words(trial->outcome), has_passed ? "" : tr(": "),
                 has_passed ? "" : trial->message);
        return;
    }
    gw_record_number(begin_json(s, has_passed ? "passed" : "failed"), "milliseconds", milliseconds);
    add_json(s, "file", name);
    if (!has_passed) {
        add_json(s, "reason", outcome_key(trial->outcome));
        add_json(s, "message", trial->message);
    }
    end_json(s);
}

static int run_files(tester *t, const char *folder, const char **files, size_t count) {
    session *s = t->session;
    size_t passed = 0;
    for (; s->number < count && !t->trouble && goes_on(s);) {
        const char *name = files[s->number++];
        char path[PATH_SIZE];
        blob input;
        snprintf(path, sizeof path, "%s/%s", folder, name);
        if (!load_file(path, &input))
            return EXIT_BAD;
        s->file = path;
        trial trial = try_input(t, input);
        s->file = "stress";
        if (trial.outcome != TROUBLE)
            report(s, name, &trial);
        passed += trial.outcome == PASSED;
        trial_free(&trial);
    }
    if (!t->trouble && !s->json && goes_on(s))
        put_line(stdout, "passed %zu of %zu", passed, count);
    return t->trouble ? t->trouble : passed == count ? EXIT_ANSWERED : EXIT_NO;
}

int run_folder(tester *t, const char *folder) {
    names found = {.count = 0};
    int error = list_folder(folder, keep_input, &found) ? 0 : errno;
    const char **files = draft_close(&found.all) ? calloc(found.count + 1, sizeof *files) : NULL;
    const char *name = found.all.text.bytes;
    for (size_t i = 0; files && i < found.count; name += strlen(name) + 1)
        files[i++] = name;
    if (files)
        qsort(files, found.count, sizeof *files, shorter_first);
    int code = error          ? complain("%s: %s", folder, describe_error(error))
               : !files       ? out_of_memory()
               : !found.count ? complain("%s has no test: no name there ends with .in", folder)
                              : run_files(t, folder, files, found.count);
    free(files);
    free(found.all.text.bytes);
    return code;
}
