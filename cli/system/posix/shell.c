#include <string.h>
#include <unistd.h>

#include "system/system.h"

const shell SHELL = {.here = "./",
                     .executable_suffix = "",
                     .python = "python3",
                     .special = " \t\n!\"#$&'()*;<=>?[\\]^`{|}~",
                     .quote = "'",
                     .escaped_quote = "'\\''",
                     .unquotable = ""};

bool is_program_out_of_path(const char *name) {
    return !strchr(name, '/') && access(name, X_OK) == 0;
}
