#include <dirent.h>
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

bool is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

void remove_folder(const char *path) {
    rmdir(path);
}

bool list_folder(const char *path, name_fn *receive, void *user) {
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder)) != NULL;)
        receive(user, entry->d_name);
    return folder && closedir(folder) == 0;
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

/* Where files cannot be locked at all, the work goes on without. */
static bool is_held_by_another(int descriptor) {
#ifdef F_SETLK
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole) != 0 && (errno == EACCES || errno == EAGAIN);
#else
    (void)descriptor;
    return false;
#endif
}

int lock_path(const char *path) {
    for (;;) {
        int descriptor = open_path(path, O_WRONLY | O_CREAT);
        if (descriptor < 0)
            return -1;
        struct stat held;
        bool is_busy = is_held_by_another(descriptor);
        /* The last holder may have removed it since it was opened. */
        if (!is_busy && (fstat(descriptor, &held) != 0 || held.st_nlink > 0))
            return descriptor;
        close(descriptor);
        errno = EBUSY;
        if (is_busy)
            return -1;
    }
}

void unlock_path(const char *path, int descriptor) {
    unlink(path);
    close(descriptor);
}
