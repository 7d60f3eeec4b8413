/* A position in a decoded text. */
#ifndef GW_FORMAT_READER_H
#define GW_FORMAT_READER_H

#include "text/scanner.h"

struct gw_reader {
    gw_format format; /* as asked for */
    gw_format section_format;
    size_t at, section_end, next_section, size;
    bool started;
    bool is_by_title; /* the section's genre is named by its title */

    /* For a contest's input, in place of a format. */
    const void *layout;
    gw_problem *(*read_by_layout)(scanner *in, gw_reader *reader);
    int64_t cases_read, cases_given;

    char text[]; /* followed by a zero */
};

/* All that has not been read. */
static inline scanner reader_rest(job *job, const gw_reader *reader) {
    return (scanner){job, reader->text, reader->text + reader->at, reader->text + reader->size};
}

#endif
