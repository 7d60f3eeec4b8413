#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "interrupt.h"
#include "output.h"

static bool fail_on(const char *path) {
    if (!was_interrupted())
        complain("%s: %s", display_name(path), strerror(errno));
    return false;
}

const char *display_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

static bool read_all(int descriptor, blob *contents) {
    const size_t most = (size_t)GW_MAX_INPUT_BYTES + 1;
    for (size_t capacity = 0;;) {
        if (contents->size == capacity) {
            capacity = capacity < most / 2 ? 2 * capacity + 16384 : most;
            char *bytes = realloc(contents->bytes, capacity + 1);
            if (!bytes)
                return false;
            contents->bytes = bytes;
        }
        ssize_t got = read(descriptor, contents->bytes + contents->size, capacity - contents->size);
        if (got < 0 || was_interrupted())
            return false;
        contents->size += (size_t)got;
        contents->bytes[contents->size] = '\0';
        if (got == 0 || contents->size == most)
            return true;
    }
}

bool load_file(const char *path, blob *contents) {
    bool standard = strcmp(path, "-") == 0;
    *contents = (blob){0};
    if (standard && isatty(STDIN_FILENO))
        complain("reading from the terminal; end with Ctrl-D");
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    bool loaded = (descriptor >= 0 && read_all(descriptor, contents)) || fail_on(path);
    if (!standard && descriptor >= 0)
        close(descriptor);
    if (!loaded) {
        free(contents->bytes);
        *contents = (blob){0};
    }
    return loaded;
}

bool draft_open(draft *draft) {
    draft->text = (blob){0};
    draft->stream = open_memstream(&draft->text.bytes, &draft->text.size);
    return draft->stream || fail_on("cannot gather text");
}

bool draft_close(draft *draft) {
    bool failed = ferror(draft->stream);
    return (fclose(draft->stream) == 0 && !failed) || fail_on("cannot gather text");
}

bool make_directory(const char *path) {
    char partial[PATH_SIZE];
    errno = *path ? ENAMETOOLONG : ENOENT;
    if (!*path || snprintf(partial, sizeof partial, "%s/", path) >= PATH_SIZE)
        return fail_on(path);
    for (char *slash = partial; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            return fail_on(partial);
    }
    return true;
}

bool numbered_path(char path[PATH_SIZE], const char *directory, uint64_t number, uint64_t last,
                   const char *extension) {
    int width = 2;
    for (; last >= 100; last /= 10)
        width++;
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_SIZE, "%s/%0*" PRIu64 ".%s", directory, width, number, extension) <
               PATH_SIZE ||
           fail_on(directory);
}

bool require_absent(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    complain("%s exists; --force overwrites it", path);
    return false;
}

static bool write_all(int descriptor, blob contents) {
    for (size_t done = 0; done < contents.size;) {
        ssize_t written = write(descriptor, contents.bytes + done, contents.size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* link refuses to replace a file, but not every file system has it. */
static bool put_in_place(const char *temporary, const char *path, bool overwrite) {
    if (!overwrite && link(temporary, path) == 0)
        return true;
    return (overwrite || require_absent(path)) && (rename(temporary, path) == 0 || fail_on(path));
}

bool save_file(const char *path, blob contents, bool overwrite) {
    char temporary[PATH_SIZE + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.part", path, (long)getpid());
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return fail_on(path);
    bool saved = write_all(descriptor, contents) || fail_on(path);
    if (close(descriptor) != 0 && saved)
        saved = fail_on(path);
    saved = saved && put_in_place(temporary, path, overwrite);
    unlink(temporary);
    return saved;
}

bool write_line(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    bool written = file && fprintf(file, "%s%s", text, *text ? "\n" : "") >= 0;
    if ((!file || fclose(file) == 0) && written)
        return true;
    complain("cannot write %s: %s", path, strerror(errno));
    return false;
}
