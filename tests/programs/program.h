/* Contest solutions as students write them. Each file is the textbook solution, with one classic
 * change switched on by name.
 *
 * Usage: PROGRAM VARIANT [ORDER], where ORDER is that of the moves, such as URDL. */
#ifndef GW_TESTS_PROGRAM_H
#define GW_TESTS_PROGRAM_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int down[4], right[4];

/* Returns the index of the variant. Without one, it lists them and exits. */
static inline int pick_variant(int argc, char **argv, const char *const *names) {
    const char *order = argc > 2 ? argv[2] : "URDL";
    for (int i = 0; i < 4; i++) {
        down[i] = (order[i] == 'D') - (order[i] == 'U');
        right[i] = (order[i] == 'R') - (order[i] == 'L');
    }
    for (int i = 0; names[i]; i++) {
        if (argc == 1)
            puts(names[i]);
        else if (strcmp(argv[1], names[i]) == 0)
            return i;
    }
    exit(argc > 1);
}

static inline int read_int(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

#endif
