/* The encodings are those of pzprjs, in src/variety-common/Encode.js. */
#include "format/puzzlink.h"

#include "format/genres.h"
#include "format/limits.h"
#include "rules/mark_lines.h"

bool is_puzzlink(span word) {
    return span_contains(word, "/p?") || span_contains(word, "/p.html?");
}

static span take_field(scanner *in) {
    const char *slash = memchr(in->at, '/', (size_t)(in->end - in->at));
    span field = {in->at, slash ? slash : in->end};
    in->at = slash ? slash + 1 : in->end;
    return field;
}

static gw_format take_genre(scanner *in) {
    span name = take_field(in);
    for (const char *at = name.begin; at < name.end; at++)
        if (*at == '&') /* ends a setting of the page, such as type=editor */
            name.begin = at + 1;
    const char *mode = memchr(name.begin, '_', span_length(name)); /* as in snake_edit */
    name.end = mode ? mode : name.end;
    gw_format format = genre_on_puzzlink(name);
    if (format == GW_FORMAT_GRID)
        scan_fail(in, name.begin, "this link is to the genre %s; only these are read: %s",
                  quote(in->job, name).text, genre_names(in->job, true));
    else if (in->at < in->end && !is_digit(*in->at))
        scan_fail(in, in->at, "this link has the variant rules %s, which gridwalk cannot state",
                  quote(in->job, take_field(&(scanner){in->job, in->text, in->at, in->end})).text);
    return format;
}

static gw_problem *read_address(scanner in) {
    in.at = (const char *)memchr(in.at, '?', (size_t)(in.end - in.at)) + 1;
    gw_format genre = take_genre(&in);
    span width = take_field(&in), height = take_field(&in);
    int64_t rows = 0, cols = 0;
    if (job_failed(in.job) || !parse_number(&in, width, "the width", 1, INT64_MAX, &cols) ||
        !parse_number(&in, height, "the height", 1, INT64_MAX, &rows))
        return NULL;
    gw_problem *problem = sized_problem(&in, width.begin, rows, cols, false);
    if (!problem)
        return NULL;
    begin_genre(problem, genre);
    in.end -= in.at < in.end && in.end[-1] == '/';
    if (in.at < in.end && problem->genre->read_link(&in, problem))
        scan_end(&in, "the link's last clue");
    return problem;
}

gw_problem *read_puzzlink(scanner *in) {
    span word = scan_word(in);
    gw_problem *problem = read_address((scanner){in->job, in->text, word.begin, word.end});
    scanner marks = *in;
    while (scan_more(in) && !is_puzzlink(peek_word(in)))
        scan_line(in);
    marks.end = in->at;
    if (problem && !job_failed(in->job))
        read_player_marks(&marks, problem, "the link");
    return problem;
}
