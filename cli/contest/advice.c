#include "contest/advice.h"

#include <string.h>
#include <strings.h>

#include "files.h"
#include "output.h"
#include "system/system.h"

static const struct {
    const char *extension, *compiler, *interpreter;
} LANGUAGES[] = {
    {".c", "gcc -O2 -o mine", NULL},
    {".cpp", "g++ -O2 -o mine", NULL},
    {".cc", "g++ -O2 -o mine", NULL},
    {".cxx", "g++ -O2 -o mine", NULL},
    {".rs", "rustc -O -o mine", NULL},
    {".go", "go build -o mine", NULL},
    {".pas", "fpc -O2 -omine", NULL},
    {".py", NULL, NULL}, /* its name depends on the system */
    {".java", NULL, "java"},
    {".js", NULL, "node"},
    {".sh", NULL, "sh"},
};

/* The advice will be pasted into a shell, where the name must stay one word and no option. */
static void quote_for_shell(const char *word, bool as_path, char out[PATH_SIZE]) {
    word = strpbrk(word, SHELL.unquotable) ? "FILE" : word;
    const char *quote = strpbrk(word, SHELL.special) ? SHELL.quote : "";
    size_t used = (size_t)sprintf(out, "%s%s", as_path || *word == '-' ? SHELL.here : "", quote);
    for (; *word && used + strlen(SHELL.escaped_quote) + 2 < PATH_SIZE; word++)
        used += (size_t)(*word == *SHELL.quote ? sprintf(out + used, "%s", SHELL.escaped_quote)
                                               : sprintf(out + used, "%c", *word));
    sprintf(out + used, "%s", quote);
}

bool advise_on_program(const char *contest, const char *word) {
    char name[PATH_SIZE], kind[PATH_SIZE];
    quote_for_shell(contest, false, kind);
    const char *extension = strrchr(word, '.'), *suffix = SHELL.executable_suffix;
    quote_for_shell(word, false, name);
    for (size_t i = 0; extension && i < ARRAY_LENGTH(LANGUAGES); i++) {
        if (strcasecmp(extension, LANGUAGES[i].extension) != 0)
            continue;
        if (LANGUAGES[i].compiler)
            complain("%s is source code; type: %s%s %s && gridwalk stress %s -- %smine%s", word,
                     LANGUAGES[i].compiler, suffix, name, kind, SHELL.here, suffix);
        else
            complain("%s is source code; type: gridwalk stress %s -- %s %s", word, kind,
                     LANGUAGES[i].interpreter ? LANGUAGES[i].interpreter : SHELL.python, name);
        return true;
    }
    if (!is_program_out_of_path(word))
        return false;
    quote_for_shell(word, true, name);
    complain("for the %s in this folder, type: gridwalk stress %s -- %s", word, kind, name);
    return true;
}
