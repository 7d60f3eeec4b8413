/* How messages call the parts of a board. */
#ifndef GW_MODEL_NAMES_H
#define GW_MODEL_NAMES_H

#include <stdio.h>

#include "base/job.h"

typedef struct name {
    char text[64];
} name;

static inline const char *axis_name(const job *job, int axis) {
    return tr(job, axis == GW_ROW ? N_("row") : N_("column"));
}

static inline name line_name(const job *job, int axis, int line) {
    name name;
    snprintf(name.text, sizeof name.text, tr(job, axis == GW_ROW ? N_("row %d") : N_("column %d")),
             line);
    return name;
}

static inline name cell_name(gw_cell cell) {
    name name;
    snprintf(name.text, sizeof name.text, "(%d,%d)", cell.row, cell.col);
    return name;
}

#endif
