/* A printable sheet of boards. All coordinates are whole numbers, which no locale can respell. */
#include <string.h>

#include "base/utf8.h"
#include "render/figure.h"

enum { CELL = 40, HALF = CELL / 2 };                        /* a board's own units */
enum { PAGE_WIDTH = 2100, PAGE_HEIGHT = 2970, EDGE = 100 }; /* tenths of a millimetre */

static void put_escaped(buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        const char *first = text;
        uint32_t point = utf8_take(&text, end);
        if (point == NOT_UTF8 || is_control(point) || point == 0xfffe || point == 0xffff)
            buffer_put(out, "?");
        else if (strchr("&<>\"", *first))
            buffer_printf(out, "&#%d;", *first);
        else
            buffer_append(out, first, (size_t)(text - first));
    }
}

typedef struct point {
    int x, y;
} point;

/* The centre of a cell, or for a direction the middle of that side. */
static point point_of(gw_cell cell, int direction) {
    gw_cell beyond = cell_towards(cell, direction);
    return (point){(cell.col + beyond.col + 1) * HALF, (cell.row + beyond.row + 1) * HALF};
}

static void put_label(buffer *out, gw_cell cell, const char *style, const char *text) {
    point at = point_of(cell, -1);
    buffer_printf(out, "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", at.x, at.y + 8, style, text);
}

/* A layer is one path element, and these add a cell's share to it. */
typedef void shape_fn(buffer *out, const figure *figure, gw_cell cell);

static void put_square_if(buffer *out, const figure *figure, mark mark) {
    if (problem_has_mark(figure->problem, mark))
        buffer_printf(out, "M%d %dh%dv%dh-%dz", mark.cell.col * CELL, mark.cell.row * CELL, CELL,
                      CELL, CELL);
}

static void shape_block(buffer *out, const figure *figure, gw_cell cell) {
    put_square_if(out, figure, (mark){cell, MARK_BLOCK});
}

static void shape_piece(buffer *out, const figure *figure, gw_cell cell) {
    put_square_if(out, figure, (mark){cell, MARK_PIECE});
}

static void shape_focus(buffer *out, const figure *figure, gw_cell cell) {
    put_square_if(out, figure, (mark){cell, MARK_FOCUS});
}

static void shape_grid(buffer *out, const figure *figure, gw_cell cell) {
    if (cell.col == 0 && cell.row > 0)
        buffer_printf(out, "M0 %dh%d", cell.row * CELL, figure->problem->cols * CELL);
    if (cell.row == 0 && cell.col > 0)
        buffer_printf(out, "M%d 0v%d", cell.col * CELL, figure->problem->rows * CELL);
}

static void shape_walls(buffer *out, const figure *figure, gw_cell cell) {
    unsigned marks = problem_marks(figure->problem, cell);
    if (marks & MARK_WALL_RIGHT)
        buffer_printf(out, "M%d %dv%d", (cell.col + 1) * CELL, cell.row * CELL, CELL);
    if (marks & MARK_WALL_DOWN)
        buffer_printf(out, "M%d %dh%d", cell.col * CELL, (cell.row + 1) * CELL, CELL);
}

static void shape_visit(buffer *out, const figure *figure, gw_cell cell) {
    point at = point_of(cell, -1);
    if (problem_marks(figure->problem, cell) & MARK_VISIT)
        buffer_printf(out, "M%d %dh0", at.x, at.y);
}

static void put_track(buffer *out, gw_cell cell, unsigned sides) {
    point centre = point_of(cell, -1);
    for (bool curve = direction_count(sides) == 2; sides; sides &= sides - 1) {
        point from = point_of(cell, first_direction(sides)), to = centre;
        if (curve) {
            sides &= sides - 1;
            to = point_of(cell, first_direction(sides));
        }
        buffer_printf(out, "M%d %dQ%d %d %d %d", from.x, from.y, centre.x, centre.y, to.x, to.y);
    }
}

static unsigned exits_at(const gw_problem *problem, gw_cell cell) {
    return (is_start(problem, cell) ? problem->exits[0] : 0U) |
           (is_goal(problem, cell) ? problem->exits[1] : 0U);
}

static void shape_path(buffer *out, const figure *figure, gw_cell cell) {
    unsigned sides = figure_path_at(figure, cell);
    put_track(out, cell, sides ? sides | exits_at(figure->problem, cell) : 0);
}

/* A given piece stops at the edge of its cell. A link alone runs from centre to centre. */
static void shape_given(buffer *out, const figure *figure, gw_cell cell) {
    const gw_problem *problem = figure->problem;
    unsigned sides = problem_sides(problem, GW_LINK, cell), shown = 0;
    if (problem_marks(problem, cell) & MARK_PIECE)
        shown = sides | exits_at(problem, cell);
    for (; sides; sides &= sides - 1)
        if (!(problem_marks(problem, cell_towards(cell, first_direction(sides))) & MARK_PIECE))
            shown |= 1U << first_direction(sides);
    put_track(out, cell, shown);
}

static const struct {
    shape_fn *shape;
    const char *style;
} LAYERS[] = {
    {shape_piece, "fill=\"#e4e4e4\""},
    {shape_block, "fill=\"#555\""},
    {shape_focus, "fill=\"#ffd54a\" fill-opacity=\"0.6\""},
    {shape_grid, "fill=\"none\" stroke=\"#999\""},
    {shape_walls, "fill=\"none\" stroke=\"#000\" stroke-width=\"5\" stroke-linecap=\"round\""},
    {shape_path, "fill=\"none\" stroke=\"#1f77c4\" stroke-width=\"9\""},
    {shape_given, "fill=\"none\" stroke=\"#000\" stroke-width=\"9\""},
    {shape_visit, "fill=\"none\" stroke=\"#000\" stroke-width=\"16\" stroke-linecap=\"round\""},
};

static void put_disc(buffer *out, point at, int radius, const char *style) {
    buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" %s/>\n", at.x, at.y, radius, style);
}

#define RING "fill=\"#fff\" stroke=\"#000\" stroke-width=\"2\""

/* Where a track leaves the board, the letter stands outside, unless a count does. */
static void put_end(buffer *out, const figure *figure, gw_cell cell, unsigned exit,
                    const char *name) {
    if (label_at(figure, figure->numbers, cell) || (exit & (1 << UP | 1 << RIGHT)))
        return;
    if (!exit)
        put_disc(out, point_of(cell, -1), 15, RING);
    put_label(out, exit ? cell_towards(cell, first_direction(exit)) : cell, " font-weight=\"bold\"",
              name);
}

static void put_small_number(buffer *out, point at, int size, const char *colour, int number) {
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">%d</text>\n", at.x,
                  at.y + size * 3 / 8, size, colour, number);
}

/* Waypoints are ringed. A trial's step sits in the cell's corner. */
static void put_numbers(buffer *out, const figure *figure, gw_cell cell) {
    int number = label_at(figure, figure->numbers, cell),
        step = label_at(figure, figure->steps, cell);
    point at = point_of(cell, -1), corner = {at.x - 10, at.y - 10};
    if (number) {
        put_disc(out, at, 15, figure->problem->numbers.count ? "fill=\"#fff\"" : RING);
        put_small_number(out, at, number < 100 ? 20 : number < 1000 ? 15 : 11, "#000", number);
    }
    if (step) {
        put_disc(out, corner, 9, "fill=\"#b0207a\"");
        put_small_number(out, corner, 12, "#fff", step);
    }
}

/* Hints name cells by these. */
static void put_coordinates(buffer *out, const gw_problem *problem) {
    for (int row = 0; row < problem->rows; row++)
        put_small_number(out, (point){-8, row * CELL + 7}, 9, "#777", row);
    for (int col = 0; col < problem->cols; col++)
        put_small_number(out, (point){col * CELL + 7, problem->rows * CELL + 8}, 9, "#777", col);
}

static void put_clues(buffer *out, const gw_problem *problem, int axis) {
    for (int line = 0; line < problem_lines(problem, axis); line++) {
        int clue = problem_clue(problem, axis, line);
        point at =
            point_of(axis == GW_ROW ? (gw_cell){line, problem->cols} : (gw_cell){-1, line}, -1);
        if (clue != GW_NO_CLUE)
            buffer_printf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n", at.x, at.y + 8, clue);
    }
}

static void put_board(buffer *out, const figure *figure) {
    const gw_problem *problem = figure->problem;
    for (size_t layer = 0; layer < ARRAY_LENGTH(LAYERS); layer++) {
        buffer_printf(out, "<path %s d=\"M0 0", LAYERS[layer].style);
        for (gw_cell cell = {0, 0}; cell.row < problem->rows && job_running(out->job); cell.row++)
            for (cell.col = 0; cell.col < problem->cols; cell.col++)
                LAYERS[layer].shape(out, figure, cell);
        buffer_put(out, "\"/>\n");
    }
    buffer_printf(
        out,
        "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\"/>\n",
        problem->cols * CELL, problem->rows * CELL);
    put_clues(out, problem, GW_ROW);
    put_clues(out, problem, GW_COLUMN);
    put_coordinates(out, problem);
    if (problem->rows > 0 && problem_has_goal(problem))
        put_end(out, figure, problem->goal, problem->exits[1], "G");
    if (problem->rows > 0 && problem_has_start(problem))
        put_end(out, figure, problem->start, problem->exits[0], "S");
    for (gw_cell cell = {0, 0}; cell.row < problem->rows && job_running(out->job); cell.row++)
        for (cell.col = 0; cell.col < problem->cols; cell.col++)
            put_numbers(out, figure, cell);
}

static void put_panel(buffer *out, const figure *figure, const char *caption, point corner,
                      int size) {
    int caption_height = caption ? size / 16 : 0;
    if (caption) {
        buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">", corner.x + size / 2,
                      corner.y + caption_height * 3 / 4, caption_height * 2 / 3);
        put_escaped(out, caption);
        buffer_put(out, "</text>\n");
    }
    buffer_printf(out,
                  "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" "
                  "preserveAspectRatio=\"xMidYMin\" font-size=\"22\">\n",
                  corner.x, corner.y + caption_height, size, size - caption_height, -CELL, -CELL,
                  (figure->problem->cols + 2) * CELL, (figure->problem->rows + 2) * CELL);
    put_board(out, figure);
    buffer_put(out, "</svg>\n");
}

gw_status gw_draw_svg(gw_context *context, size_t count, const gw_problem *const *problems,
                      const gw_path *const *paths, const char *const *captions, char **text) {
    enum { MOST_BOARDS = 100 };
    job job = job_begin(context);
    buffer out = {.job = &job};
    if (count < 1 || count > MOST_BOARDS) {
        job_fail(&job, GW_BAD_ARGUMENT, "a sheet holds from 1 to %d boards", MOST_BOARDS);
        count = 0;
    }
    int across = 0, down = 0, size = 0;
    do {
        size = (PAGE_WIDTH - 2 * EDGE) / ++across;
        down = ((int)count + across - 1) / across;
    } while (down * size > PAGE_HEIGHT - 2 * EDGE + EDGE);
    int top = MIN(EDGE, (PAGE_HEIGHT - down * size) / 2);
    buffer_printf(&out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"210mm\" height=\"297mm\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" text-anchor=\"middle\">\n"
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                  PAGE_WIDTH, PAGE_HEIGHT);
    figure figure;
    for (int i = 0;
         i < (int)count && figure_init(&job, problems[i], paths ? paths[i] : NULL, &figure); i++)
        put_panel(&out, &figure, captions ? captions[i] : NULL,
                  (point){EDGE + i % across * size, top + i / across * size}, size);
    buffer_put(&out, "</svg>\n");
    *text = buffer_result(&out);
    return job_end(&job);
}
