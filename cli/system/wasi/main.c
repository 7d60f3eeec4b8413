/* WASI has files as POSIX does, but neither signals nor processes. */
#include <errno.h>

#include "system/interrupt.h"
#include "system/process.h"
#include "system/system.h"

void catch_interrupts(gw_context *context) {
    (void)context;
}

bool was_interrupted(void) {
    return false;
}

void extend_grace(bool is_extended) {
    (void)is_extended;
}

bool make_scratch_folder(char path[PATH_SIZE]) {
    *path = '\0';
    errno = ENOSYS;
    return false;
}

bool full_path(const char *path, char full[PATH_SIZE]) {
    return snprintf(full, PATH_SIZE, "%s", path) < PATH_SIZE;
}

int run_process(char *const *command, const char *folder, blob input, double seconds,
                process_result *result) {
    (void)command, (void)folder, (void)input, (void)seconds;
    *result = (process_result){0};
    return ENOSYS;
}

int main(int argc, char **argv) {
    (void)argc;
    return run_gridwalk(argv, NULL);
}
