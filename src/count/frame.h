/* The usable part of a board, turned and mirrored for a sweep that goes row by row. */
#ifndef GW_COUNT_FRAME_H
#define GW_COUNT_FRAME_H

#include "instance/board.h"

/* An orientation is a set of these. */
enum { TRANSPOSED = 1, ROWS_REVERSED = 2, COLS_REVERSED = 4, ORIENTATIONS = 8 };

typedef struct frame {
    const board *board;
    int rows, cols;
    int origin;      /* the board's cell at the frame's top left */
    int right, down; /* the board's directions for the frame's */
} frame;

typedef enum step_rule { STEP_CLOSED, STEP_FREE, STEP_REQUIRED } step_rule;

static inline bool allows(step_rule rule, bool taken) {
    return rule != (taken ? STEP_CLOSED : STEP_REQUIRED);
}

/* What a sweep needs to know of a cell. */
typedef struct site {
    int cell; /* on the board */
    bool usable, required, is_end;
    step_rule right, down;
} site;

frame frame_of(const board *board);
/* Takes a frame from frame_of. */
frame frame_turned(frame upright, int orientation);
int frame_orientation(const frame *frame);
site frame_site(const frame *frame, int row, int col);

static inline site frame_site_at(const frame *frame, int index) {
    return frame_site(frame, index / frame->cols, index % frame->cols);
}

/* Where a board's cell comes in the sweep. */
int frame_index(const frame *frame, int cell);

#endif
