/* The reader and writer of each format, and the parts that they share. */
#ifndef GW_FORMAT_FORMATS_H
#define GW_FORMAT_FORMATS_H

#include "base/buffer.h"
#include "format/scanner.h"
#include "model/problem.h"

struct gw_reader {
    gw_format format; /* as asked for */
    gw_format section_format;
    size_t at, section_end, next_section, size;
    bool started;
    char text[]; /* followed by a zero */
};

/* Each reads one problem. NULL without a failure is the `0 0 0` that ends a list of mazes. */
gw_problem *read_grid(scanner *in);
gw_problem *read_castle(scanner *in);
gw_problem *read_pawn(scanner *in);
gw_problem *read_maze(scanner *in);
gw_problem *read_tracks(scanner *in);

/* Each returns what the format cannot express, or NULL once it has written the problem. */
const char *write_grid(buffer *out, const gw_problem *problem);
const char *write_castle(buffer *out, const gw_problem *problem);
const char *write_pawn(buffer *out, const gw_problem *problem);
const char *write_maze(buffer *out, const gw_problem *problem);
const char *write_tracks(buffer *out, const gw_problem *problem);

/* Kinds of rule beyond the marks, for formats to say which they can express. */
enum {
    FEATURE_MONOTONE = 1 << 8,
    FEATURE_ORTHOGONAL = 1 << 9,
    FEATURE_STEPS = 1 << 10,
    FEATURE_CLUES = 1 << 11,
    FEATURE_MISSING_CLUES = 1 << 12,
    FEATURE_OTHER_ENDS = 1 << 13
};

/* The first feature of the problem outside `allowed`, in words, or NULL. */
const char *feature_beyond(const gw_problem *problem, unsigned allowed);

/* A new problem, or an error at `place` if the size passes the limits. */
gw_problem *sized_problem(const scanner *in, const char *place, int64_t rows, int64_t cols,
                          bool monotone);

#endif
