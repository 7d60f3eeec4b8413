#include "format/thin_walls.h"

#include "base/utf8.h"
#include "format/boxes.h"
#include "model/direction.h"

static bool has_posts(scanner line) {
    return scan_more(&line) && post_length(line.at);
}

/* Lowers the step to the least distance between two of this line's posts. Returns the column of
 * its last. */
static int measure_posts(table *t, scanner line) {
    int last = -1;
    for (int column = 0; line.at < line.end; utf8_take(&line.at, line.end), column++) {
        if (!post_length(line.at))
            continue;
        t->indent = MIN(t->indent, column);
        t->step = last < 0 ? t->step : MIN(t->step, column - last);
        last = column;
    }
    return last;
}

bool measure_thin_walls(table *t) {
    int last = 0;
    t->rows = -1;
    t->indent = t->step = INT32_MAX;
    for (scanner rest = t->text; rest.at < rest.end;) {
        scanner line = take_whole_line(&rest);
        int column = has_posts(line) ? measure_posts(t, line) : -1;
        t->rows += column >= 0;
        last = MAX(last, column);
    }
    t->cols = (last - t->indent) / t->step;
    return (t->step >= 2 && (last - t->indent) % t->step == 0) ||
           scan_fail(&t->text, peek_word(&t->text).begin,
                     "the posts of this maze are not evenly spaced");
}

typedef struct maze_reader {
    const table *table;
    cell_fn *take_cell;
    side_fn *take_side;
    void *user;
    bool *has_bar; /* in this row of cells, by column of posts */
} maze_reader;

/* Takes so many characters, or what is left of them. */
static span take_characters(scanner *line, int count) {
    const char *begin = line->at;
    while (count-- > 0 && line->at < line->end)
        utf8_take(&line->at, line->end);
    return (span){begin, line->at};
}

/* Whatever else stands where a wall may be goes to the legend, which names arrows. */
static bool fail_on_wall(const maze_reader *m, const scanner *line, const char *at) {
    span text = {at, at};
    utf8_take(&text.end, line->end);
    return m->take_cell(m->user, line, text, (gw_cell){0, 0}) &&
           scan_fail(line, at, "expected a wall or a gap, found %s", quote(line->job, text).text);
}

/* The line above the cells of `row`. */
static bool read_rule_line(const maze_reader *m, scanner line, int32_t row) {
    const table *t = m->table;
    for (int32_t col = 0; col < t->cols; col++) {
        take_characters(&line, 1);
        span wall = trimmed(take_characters(&line, t->step - 1));
        for (const char *at = wall.begin; at < wall.end; at += dash_length(at) + (*at == ' '))
            if (!dash_length(at) && *at != ' ')
                return fail_on_wall(m, &line, at);
        bool is_last = row == t->rows;
        if (!m->take_side(m->user, (gw_cell){row - is_last, col}, is_last ? DOWN : UP,
                          span_length(wall)))
            return false;
    }
    return true;
}

static bool read_cell_line(const maze_reader *m, scanner line, int32_t row) {
    const table *t = m->table;
    for (int32_t col = 0; col <= t->cols; col++) {
        span bar = trimmed(take_characters(&line, 1));
        if (span_length(bar) && !bar_length(bar.begin))
            return fail_on_wall(m, &line, bar.begin);
        m->has_bar[col] |= span_length(bar) > 0;
        span text = trimmed(col < t->cols ? take_characters(&line, t->step - 1) : rest_of(line));
        if (span_length(text) &&
            (col == t->cols || dash_length(text.begin) || bar_length(text.begin)))
            return fail_on_wall(m, &line, text.begin);
        if (span_length(text) && !span_is(text, ".") &&
            !m->take_cell(m->user, &line, text, (gw_cell){row, col}))
            return false;
    }
    return true;
}

static bool end_row(const maze_reader *m, int32_t row) {
    for (int32_t col = 0; col <= m->table->cols; col++) {
        bool is_last = col == m->table->cols;
        if (!m->take_side(m->user, (gw_cell){row, col - is_last}, is_last ? RIGHT : LEFT,
                          m->has_bar[col]))
            return false;
        m->has_bar[col] = false;
    }
    return true;
}

bool read_thin_walls(const table *t, cell_fn *take_cell, side_fn *take_side, void *user) {
    maze_reader m = {t, take_cell, take_side, user, NEW_ARRAY(t->text.job, bool, t->cols + 1)};
    int32_t row = -1;
    for (scanner rest = t->text; m.has_bar && rest.at < rest.end;) {
        scanner line = take_whole_line(&rest);
        bool is_rule = has_posts(line);
        if (!span_length(peek_word(&line)))
            continue;
        span margin = trimmed(take_characters(&line, t->indent));
        if (span_length(margin))
            return fail_on_wall(&m, &line, margin.begin);
        if (is_rule ? (row >= 0 && !end_row(&m, row)) || !read_rule_line(&m, line, ++row)
                    : !read_cell_line(&m, line, row))
            return false;
    }
    return m.has_bar;
}
