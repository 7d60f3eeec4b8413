/* Control groups, in a folder that stands for the system's root. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/helpers.h"

#include "base/machine.h"

enum { MOST_FILES = 4, PATH_SIZE = 256 };

static void write_file(const char *root, const char *name, const char *text) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", root, name);
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = must(fopen(path, "w"));
    fputs(text, file);
    fclose(file);
}

static void remove_file(const char *root, const char *name) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", root, name);
    while (strlen(path) >= strlen(root) && remove(path) == 0)
        *strrchr(path, '/') = '\0';
}

static void the_tightest_limit_above_the_process_counts(void **state) {
    (void)state;
    static const struct {
        const char *files[MOST_FILES][2];
        int limit;
    } CASES[] = {
        {{{"/proc/self/cgroup", "0::/\n"}, {"/sys/fs/cgroup/memory.max", "max\n"}}, 0},
        {{{"/sys/fs/cgroup/memory.max", "500\n"}}, 500},
        {{{"/proc/self/cgroup", "0::/slurm/job/step\n"},
          {"/sys/fs/cgroup/slurm/memory.max", "900\n"},
          {"/sys/fs/cgroup/slurm/job/memory.max", "700\n"},
          {"/sys/fs/cgroup/slurm/job/step/memory.max", "max\n"}},
         700},
        {{{"/proc/self/cgroup", "5:cpu:/other\n4:memory:/a/b\n0::/\n"},
          {"/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"},
          {"/sys/fs/cgroup/memory/other/memory.limit_in_bytes", "100\n"},
          {"/sys/fs/cgroup/memory/a/b/memory.limit_in_bytes", "300\n"}},
         300},
        {{{"/proc/self/cgroup", "4:memory:/docker/1f\n"},
          {"/sys/fs/cgroup/memory/memory.limit_in_bytes", "200\n"}},
         200},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        char root[] = "./root-XXXXXX";
        must(mkdtemp(root));
        for (int k = 0; k < MOST_FILES && CASES[i].files[k][0]; k++)
            write_file(root, CASES[i].files[k][0], CASES[i].files[k][1]);
        assert_int_equal((int)container_memory(root), CASES[i].limit);
        for (int k = 0; k < MOST_FILES && CASES[i].files[k][0]; k++)
            remove_file(root, CASES[i].files[k][0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_limit_above_the_process_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
