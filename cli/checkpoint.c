#include "checkpoint.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "output.h"
#include "system/system.h"

static FILE *open_stream(const char *path, int flags, const char *mode) {
    int descriptor = open_path(path, flags);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (descriptor >= 0 && !stream)
        close(descriptor);
    return stream;
}

/* A killed run may have left one. */
static FILE *create_new(const checkpoint_file *file) {
    remove_file(file->new_path);
    return open_stream(file->new_path, O_WRONLY | O_CREAT | O_EXCL, "wb");
}

static void close_old(checkpoint_file *file) {
    if (file->old)
        fclose(file->old);
    file->old = NULL;
}

static size_t read_old(void *user, void *bytes, size_t size) {
    checkpoint_file *file = user;
    size_t got = fread(bytes, 1, size, file->old);
    if (ferror(file->old) && !file->read_error)
        file->read_error = errno;
    return got;
}

static bool write_new(void *user, const void *bytes, size_t size) {
    checkpoint_file *file = user;
    if (!file->new)
        file->new = create_new(file);
    bool written = file->new &&fwrite(bytes, 1, size, file->new) == size;
    file->write_error = written ? 0 : errno;
    return written;
}

static void finish_new(void *user, bool is_whole) {
    checkpoint_file *file = user;
    int error = is_whole ? 0 : file->write_error;
    if (!error && (fflush(file->new) != 0 || !flush_to_disk(fileno(file->new))))
        error = errno;
    if (file->new &&fclose(file->new) != 0 && !error)
        error = errno;
    file->new = NULL;
    close_old(file); /* Windows does not replace an open file */
    if (!error && !move_file(file->new_path, file->path, true))
        error = errno;
    if (error)
        remove_file(file->new_path);
    if (error && error != file->reported_error)
        complain("%s: no new checkpoint could be written: %s", file->path, describe_error(error));
    file->reported_error = error;
    file->exists |= !error;
}

static bool name_beside(char name[PATH_SIZE], const char *path, const char *suffix) {
    errno = *path ? ENAMETOOLONG : ENOENT;
    return *path && snprintf(name, PATH_SIZE, "%s%s", path, suffix) < PATH_SIZE;
}

bool open_checkpoint(checkpoint_file *file, const char *path) {
    *file = (checkpoint_file){{file, NULL, write_new, finish_new}, .path = path, .lock = -1};
    if (name_beside(file->new_path, path, ".part") && name_beside(file->lock_path, path, ".lock") &&
        name_beside(file->answer_path, path, ".count"))
        file->lock = lock_path(file->lock_path);
    if (file->lock >= 0)
        file->old = open_stream(path, O_RDONLY, "rb");
    if (file->lock < 0 || (!file->old && errno != ENOENT)) {
        complain("%s: %s", path,
                 errno == EBUSY ? tr("another run is using this checkpoint")
                                : describe_error(errno));
        close_checkpoint(file);
        return false;
    }
    file->exists = file->old != NULL;
    file->store.read = file->old ? read_old : NULL;
    return true;
}

FILE *open_answer(const checkpoint_file *file) {
    return open_stream(file->answer_path, O_WRONLY | O_CREAT | O_APPEND, "ab");
}

void discard_checkpoint(checkpoint_file *file) {
    close_old(file);
    remove_file(file->new_path);
    if (file->exists)
        remove_file(file->path);
}

void close_checkpoint(checkpoint_file *file) {
    close_old(file);
    if (file->lock >= 0)
        unlock_path(file->lock_path, file->lock);
}
