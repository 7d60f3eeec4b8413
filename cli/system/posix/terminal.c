#include <errno.h>
#include <unistd.h>

#include "system/system.h"

const char END_OF_INPUT_KEY[] = "Ctrl-D";

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool takes_escapes(FILE *stream) {
    return is_terminal(stream);
}

ssize_t read_some(int descriptor, char *bytes, size_t size) {
    return read(descriptor, bytes, size);
}

bool is_closed_pipe(int error) {
    return error == EPIPE;
}

const char *default_locale(void) {
    return "C";
}
