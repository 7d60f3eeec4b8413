/* The encodings are those of pzprjs, in src/variety-common/Encode.js. */
#include "format/puzzlink.h"

#include "format/formats.h"
#include "format/genres.h"
#include "format/limits.h"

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
    scanner ahead = *in;
    if (genre_of(format)->link_style && span_is(take_field(&ahead), genre_of(format)->link_style))
        *in = ahead;
    if (format == GW_FORMAT_GRID)
        scan_fail(in, name.begin, "this link is to the genre %s; only these are read: %s",
                  quote(in->job, name).text, genre_names(in->job, true));
    else if (in->at < in->end && !is_digit(*in->at))
        scan_fail(in, in->at, "this link has the variant rules %s, which gridwalk cannot state",
                  quote(in->job, take_field(&(scanner){in->job, in->text, in->at, in->end})).text);
    return format;
}

gw_problem *read_puzzlink(scanner in) {
    in.at = (const char *)memchr(in.at, '?', (size_t)(in.end - in.at)) + 1;
    gw_format genre = take_genre(&in);
    span width = take_field(&in), height = take_field(&in);
    int64_t rows = 0, cols = 0;
    if (job_failed(in.job) || !parse_number(&in, width, "the width", 1, INT32_MAX, &cols) ||
        !parse_number(&in, height, "the height", 1, INT32_MAX, &rows))
        return NULL;
    int margin = genre_of(genre)->about.is_on_corners;
    gw_problem *problem = sized_problem(&in, width.begin, rows + margin, cols + margin, false);
    if (!problem)
        return NULL;
    begin_genre(problem, genre);
    in.end -= in.at < in.end && in.end[-1] == '/';
    if (in.at < in.end && problem->genre->read_link(&in, problem))
        scan_end(&in, "the link's last clue");
    return problem;
}

static gw_problem *read_back(job *job, const buffer *address) {
    scanner in = {job, address->bytes, address->bytes, address->bytes + address->length};
    gw_problem *problem = job_failed(job) ? NULL : read_puzzlink(in);
    if (problem && !job_failed(job) && problem->genre->finish)
        problem->genre->finish(&in, problem);
    return problem_result(job, problem);
}

/* An address has no first end, so the two are compared both ways round. */
static bool is_same_puzzle(job *job, const gw_problem *problem, gw_problem *copy) {
    buffer texts[3] = {{.job = job}, {.job = job}, {.job = job}};
    write_genre(&texts[0], problem, problem->format);
    write_genre(&texts[1], copy, problem->format);
    gw_cell start = copy->start;
    copy->start = copy->goal;
    copy->goal = start;
    copy->ends = copy->ends == GW_FREE_GOAL ? GW_FREE_START : copy->ends;
    write_genre(&texts[2], copy, problem->format);
    return strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0 ||
           strcmp(buffer_text(&texts[0]), buffer_text(&texts[2])) == 0;
}

gw_status gw_write_link(gw_context *context, const gw_problem *problem, char **address) {
    job job = job_begin(context);
    buffer out = {.job = &job};
    const genre *genre = problem->genre;
    if (genre && genre->write_link) {
        buffer_printf(&out, "https://puzz.link/p?%s/%d/%d/", genre->link_names[0],
                      squares_along(problem, GW_COLUMN), squares_along(problem, GW_ROW));
        genre->write_link(&out, problem);
        gw_problem *copy = read_back(&job, &out);
        if (job.status == GW_BAD_INPUT)
            job_recover(&job);
        if (!copy || !is_same_puzzle(&job, problem, copy))
            job_fail(&job, GW_BAD_ARGUMENT,
                     "an address of puzz.link holds only a genre's own clues, and this has more");
        gw_problem_free(copy);
    } else {
        job_fail(&job, GW_BAD_ARGUMENT, "puzz.link has only these genres: %s",
                 genre_names(&job, true));
    }
    *address = buffer_result(&out);
    return job_end(&job);
}
