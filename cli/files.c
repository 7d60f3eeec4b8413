#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "output.h"
#include "system/interrupt.h"
#include "system/system.h"

static bool fail_on(const char *path) {
    if (!was_interrupted())
        complain("%s: %s", display_name(path), describe_error(errno));
    return false;
}

const char *display_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

static bool read_all(int descriptor, draft *contents) {
    enum { LEAST_ROOM = 16384 };
    while (contents->text.size <= GW_MAX_INPUT_BYTES && draft_reserve(contents, LEAST_ROOM)) {
        blob *text = &contents->text;
        ssize_t got =
            read_some(descriptor, text->bytes + text->size, contents->capacity - 1 - text->size);
        if (got < 0 || was_interrupted())
            return false;
        if (got == 0)
            break;
        text->size += (size_t)got;
    }
    return draft_close(contents);
}

bool load_file(const char *path, blob *contents) {
    bool standard = strcmp(path, "-") == 0;
    draft read = {0};
    if (standard && is_terminal(stdin))
        complain("reading from the terminal; end with %s", END_OF_INPUT_KEY);
    int descriptor = standard ? STDIN_FILENO : open_path(path, O_RDONLY);
    bool loaded = (descriptor >= 0 && read_all(descriptor, &read)) || fail_on(path);
    if (!standard && descriptor >= 0)
        close(descriptor);
    if (!loaded)
        free(read.text.bytes);
    *contents = loaded ? read.text : (blob){0};
    return loaded;
}

/* A prefix such as \\server cannot be made, and that is no fault if a longer one exists. */
bool make_directory(const char *path) {
    char partial[PATH_SIZE];
    errno = *path ? ENAMETOOLONG : ENOENT;
    if (!*path || snprintf(partial, sizeof partial, "%s/", path) >= PATH_SIZE)
        return fail_on(path);
    int error = 0;
    for (char *end = partial; (end = strpbrk(end + 1, PATH_SEPARATORS)) != NULL; *end = '/') {
        *end = '\0';
        error = make_folder(partial) ? 0 : error ? error : errno;
    }
    errno = error;
    return !error || fail_on(path);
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
    if (!path_exists(path))
        return true;
    complain("%s exists; --force overwrites it", path);
    return false;
}

static bool write_all(int descriptor, blob contents) {
    enum { MOST_AT_ONCE = 1 << 30 };
    for (size_t done = 0; done < contents.size;) {
        size_t left = contents.size - done;
        ssize_t written = write(descriptor, contents.bytes + done,
                                left < MOST_AT_ONCE ? (unsigned)left : MOST_AT_ONCE);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool save_file(const char *path, blob contents, bool overwrite) {
    char temporary[PATH_SIZE + 32];
    snprintf(temporary, sizeof temporary, "%s.%ld.part", path, (long)getpid());
    int descriptor = open_path(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0)
        return fail_on(path);
    bool saved = write_all(descriptor, contents) || fail_on(path);
    if (close(descriptor) != 0 && saved)
        saved = fail_on(path);
    if (saved && !move_file(temporary, path, overwrite))
        saved = (errno != EEXIST || require_absent(path)) && fail_on(path);
    if (!saved)
        remove_file(temporary);
    return saved;
}

bool write_text(const char *path, const char *text, const char *ending) {
    int descriptor = open_path(path, O_WRONLY | O_CREAT | O_TRUNC);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    bool written = file && fprintf(file, "%s%s", text, *text ? ending : "") >= 0;
    if ((!file || fclose(file) == 0) && written)
        return true;
    complain("cannot write %s: %s", path, describe_error(errno));
    return false;
}
