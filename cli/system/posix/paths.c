#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/system.h"

const char PATH_SEPARATORS[] = "/";

int open_path(const char *path, int flags) {
    return open(path, flags | O_CLOEXEC, 0666);
}

bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

bool path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/* link refuses to replace a file, but not every file system has it. */
bool move_file(const char *from, const char *to, bool overwrite) {
    if (!overwrite && link(from, to) == 0) {
        unlink(from);
        return true;
    }
    if (overwrite || !path_exists(to))
        return rename(from, to) == 0;
    errno = EEXIST;
    return false;
}

void remove_file(const char *path) {
    unlink(path);
}

bool flush_to_disk(int descriptor) {
    return fsync(descriptor) == 0;
}
