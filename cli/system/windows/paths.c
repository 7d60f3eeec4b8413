#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include "system/system.h"
#include "system/windows/wide.h"

const char PATH_SEPARATORS[] = "/\\";

static bool succeeded(BOOL result) {
    errno = result ? 0 : last_errno();
    return result;
}

int open_path(const char *path, int flags) {
    return _wopen(widen(path).text, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool make_folder(const char *path) {
    return path_exists(path) || succeeded(CreateDirectoryW(widen(path).text, NULL));
}

bool path_exists(const char *path) {
    return GetFileAttributesW(widen(path).text) != INVALID_FILE_ATTRIBUTES;
}

bool is_plain_file(const char *path) {
    return !(GetFileAttributesW(widen(path).text) &
             (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE));
}

void remove_folder(const char *path) {
    RemoveDirectoryW(widen(path).text);
}

bool list_folder(const char *path, name_fn *receive, void *user) {
    char name[PATH_SIZE];
    WIN32_FIND_DATAW entry;
    snprintf(name, sizeof name, "%s\\*", path);
    HANDLE search = FindFirstFileW(widen(name).text, &entry);
    if (!succeeded(search != INVALID_HANDLE_VALUE)) // NOLINT(performance-no-int-to-ptr)
        return false;
    do {
        if (narrow_path(entry.cFileName, name))
            receive(user, name);
    } while (FindNextFileW(search, &entry));
    return FindClose(search);
}

bool move_file(const char *from, const char *to, bool overwrite) {
    return succeeded(
        MoveFileExW(widen(from).text, widen(to).text, overwrite ? MOVEFILE_REPLACE_EXISTING : 0));
}

void remove_file(const char *path) {
    DeleteFileW(widen(path).text);
}

bool flush_to_disk(int descriptor) {
    return _commit(descriptor) == 0;
}

int lock_path(const char *path) {
    HANDLE file = CreateFileW(widen(path).text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE) // NOLINT(performance-no-int-to-ptr)
        return _open_osfhandle((intptr_t)file, _O_NOINHERIT);
    errno = GetLastError() == ERROR_SHARING_VIOLATION ? EBUSY : last_errno();
    return -1;
}

void unlock_path(const char *path, int descriptor) {
    (void)path;
    _close(descriptor);
}
