#include "contest/advice.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "files.h"
#include "output.h"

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
    {".py", NULL, "python3"},
    {".java", NULL, "java"},
    {".js", NULL, "node"},
    {".sh", NULL, "sh"},
};

/* The advice will be pasted into a shell, where the name must stay one word and no option. */
static void quote_for_shell(const char *word, bool as_path, char out[PATH_SIZE]) {
    bool plain = true;
    for (const char *at = word; *at; at++)
        plain &= !strchr(" \t\n!\"#$&'()*;<=>?[\\]^`{|}~", *at);
    size_t used =
        (size_t)sprintf(out, "%s%s", as_path || *word == '-' ? "./" : "", plain ? "" : "'");
    for (; *word && used + sizeof "'\\'''" < PATH_SIZE; word++)
        used += (size_t)sprintf(out + used, *word == '\'' ? "'\\%c'" : "%c", *word);
    sprintf(out + used, "%s", plain ? "" : "'");
}

bool advise_on_program(const char *kind, const char *word) {
    char name[PATH_SIZE];
    const char *extension = strrchr(word, '.');
    quote_for_shell(word, false, name);
    for (size_t i = 0; extension && i < ARRAY_LENGTH(LANGUAGES); i++) {
        if (strcasecmp(extension, LANGUAGES[i].extension) != 0)
            continue;
        if (LANGUAGES[i].compiler)
            complain("%s is source code; type: %s %s && gridwalk stress %s -- ./mine", word,
                     LANGUAGES[i].compiler, name, kind);
        else
            complain("%s is source code; type: gridwalk stress %s -- %s %s", word, kind,
                     LANGUAGES[i].interpreter, name);
        return true;
    }
    if (strchr(word, '/') || access(word, X_OK) != 0)
        return false;
    quote_for_shell(word, true, name);
    complain("for the %s in this folder, type: gridwalk stress %s -- %s", word, kind, name);
    return true;
}
