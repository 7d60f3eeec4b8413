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
    close_checkpoint(file); /* Windows does not replace an open file */
    if (!error && !move_file(file->new_path, file->path, true))
        error = errno;
    if (error)
        remove_file(file->new_path);
    if (error && error != file->reported_error)
        complain("%s: no new checkpoint could be written: %s", file->path, describe_error(error));
    file->reported_error = error;
    file->exists |= !error;
}

bool open_checkpoint(checkpoint_file *file, const char *path) {
    *file = (checkpoint_file){{file, NULL, write_new, finish_new}, .path = path};
    FILE *trial = NULL;
    errno = *path ? ENAMETOOLONG : ENOENT;
    if (*path && snprintf(file->new_path, PATH_SIZE, "%s.part", path) < PATH_SIZE) {
        file->old = open_stream(path, O_RDONLY, "rb");
        trial = file->old || errno == ENOENT ? create_new(file) : NULL;
    }
    if (!trial) {
        complain("%s: %s", path, describe_error(errno));
        close_checkpoint(file);
        return false;
    }
    fclose(trial);
    remove_file(file->new_path);
    file->exists = file->old != NULL;
    file->store.read = file->old ? read_old : NULL;
    return true;
}

void close_checkpoint(checkpoint_file *file) {
    if (file->old)
        fclose(file->old);
    file->old = NULL;
}
