/* Splits a text into sections, and hands each to the reader of its format. */
#include "format/reader.h"

#include <stdlib.h>

#include "format/detect.h"
#include "format/formats.h"
#include "format/genres.h"
#include "format/links.h"
#include "format/sections.h"
#include "rules/mark_lines.h"

static gw_problem *(*const READERS[])(scanner *) = {
    [GW_FORMAT_GRID] = read_grid, [GW_FORMAT_CASTLE] = read_castle, [GW_FORMAT_PAWN] = read_pawn,
    [GW_FORMAT_MAZE] = read_maze, [GW_FORMAT_TRACKS] = read_tracks,
};

gw_status gw_reader_new(gw_context *context, const void *bytes, size_t size, gw_format format,
                        gw_reader **reader) {
    job job = job_begin(context);
    *reader = NULL;
    if ((unsigned)format >= ARRAY_LENGTH(READERS) && !is_genre(format)) {
        job_fail(&job, GW_BAD_ARGUMENT, "there is no format %d", (int)format);
    } else if (size > GW_MAX_INPUT_BYTES) {
        scanner start = {.job = &job};
        scan_fail(&start, NULL, "the input is larger than the limit of 64 MiB");
    } else {
        *reader = job_alloc_result(&job, 1, sizeof **reader + decoded_size_bound(bytes, size) + 1);
    }
    if (*reader) {
        (*reader)->format = format;
        (*reader)->size = decode_text(bytes, size, (*reader)->text);
    }
    return job_end(&job);
}

void gw_reader_free(gw_reader *reader) {
    free(reader);
}

static scanner resume(job *job, gw_reader *reader, size_t end) {
    if (!reader->started)
        erase_comments(reader->text, reader->size);
    return (scanner){job, reader->text, reader->text + reader->at, reader->text + end};
}

static bool open_section(job *job, gw_reader *reader) {
    reader->at = MAX(reader->at, reader->next_section);
    scanner in = resume(job, reader, reader->size);
    bool first = !reader->started;
    const char *next = NULL;
    reader->started = true;
    gw_format titled = GW_FORMAT_GRID;
    if (!find_section(&in, &next, &titled))
        return first ? scan_fail(&in, in.text, "the input holds no problem")
                     : job_fail_plainly(job, GW_END);
    if (!unwrap_links(in, reader->text))
        return false;
    scan_more(&in);
    reader->at = (size_t)(in.at - in.text);
    reader->section_end = (size_t)(in.end - in.text);
    reader->next_section = (size_t)(next - in.text);
    gw_format format = reader->format ? reader->format : detect_format(in, titled);
    reader->section_format = format == GW_FORMAT_GRID && !reader->layout ? titled : format;
    reader->is_by_title = is_genre(titled) && !is_genre(reader->format);
    /* A grid's reader tells its table's empty fields from stray commas by itself. */
    return format && (((format == GW_FORMAT_GRID || is_genre(format)) && !reader->layout) ||
                      check_commas(in));
}

gw_status gw_read(gw_context *context, gw_reader *reader, gw_problem **problem) {
    job job = job_begin(context);
    *problem = NULL;
    while (!*problem && !job_failed(&job)) {
        if (reader->at >= reader->section_end && !open_section(&job, reader))
            break;
        scanner in = resume(&job, reader, reader->section_end);
        gw_format format = reader->section_format;
        *problem = problem_result(&job, reader->layout     ? reader->read_by_layout(&in, reader)
                                        : is_genre(format) ? read_genre_text(&in, format)
                                                           : READERS[format](&in));
        if (*problem && !is_genre((*problem)->format))
            (*problem)->format = format;
        else if (*problem && reader->is_by_title && (*problem)->format == format)
            job_note(&job, "read as genre %s", genre_name(format));
        reader->at = scan_more(&in) ? (size_t)(in.at - in.text) : reader->section_end;
    }
    if (job_failed(&job))
        reader->at = reader->section_end = reader->next_section = reader->size;
    return job_end(&job);
}

gw_status gw_read_marks(gw_context *context, gw_reader *reader, gw_problem *problem) {
    job job = job_begin(context);
    scanner in = resume(&job, reader, reader->size);
    reader->started = true;
    reader->at = reader->section_end = reader->next_section = reader->size;
    if (check_commas(in))
        read_player_marks(&in, problem, NULL);
    return job_end(&job);
}
