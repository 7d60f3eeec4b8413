#include "system/system.h"

/* What cmd.exe and PowerShell have in common. */
const shell SHELL = {.here = ".\\",
                     .executable_suffix = ".exe",
                     .python = "python",
                     .special = " \t#&'(),;<=>@[]^{|}",
                     .quote = "\"",
                     .escaped_quote = "",
                     .unquotable = "\"%!$`\n",
                     .eats_carets = true};

bool is_program_out_of_path(const char *name) {
    (void)name;
    return false; /* Windows looks in this folder by itself */
}
