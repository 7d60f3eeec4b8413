/* A printable sheet of boards. All coordinates are whole numbers, which no locale can respell. */
#include <string.h>

#include "base/utf8.h"
#include "render/figure.h"

enum { CELL = 40, HALF = CELL / 2 };                        /* a board's own units */
enum { PAGE_WIDTH = 2100, PAGE_HEIGHT = 2970, EDGE = 100 }; /* tenths of a millimetre */
enum { MOST_BOARDS = 100 };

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

static void put_square_if(buffer *out, gw_cell cell, bool is_wanted) {
    if (is_wanted)
        buffer_printf(out, "M%d %dh%dv%dh-%dz", cell.col * CELL, cell.row * CELL, CELL, CELL, CELL);
}

static void shape_block(buffer *out, const figure *figure, gw_cell cell) {
    put_square_if(out, cell, is_shaded(figure, cell));
}

/* A given piece of track, or a cell that a symbol keeps to itself. */
static void shape_piece(buffer *out, const figure *figure, gw_cell cell) {
    put_square_if(out, cell,
                  (problem_marks(figure->problem, cell) & MARK_PIECE) ||
                      (symbol_at(figure, cell) && shades_missed_cells(figure->problem)));
}

static void shape_focus(buffer *out, const figure *figure, gw_cell cell) {
    put_square_if(out, cell, problem_marks(figure->problem, cell) & MARK_FOCUS);
}

static void shape_grid(buffer *out, const figure *figure, gw_cell cell) {
    if (is_on_corners(figure->problem))
        return;
    if (cell.col == 0 && cell.row > 0)
        buffer_printf(out, "M0 %dh%d", cell.row * CELL, figure->problem->cols * CELL);
    if (cell.row == 0 && cell.col > 0)
        buffer_printf(out, "M%d 0v%d", cell.col * CELL, figure->problem->rows * CELL);
}

/* Between dots, a wall is a small cross. */
static void shape_walls(buffer *out, const figure *figure, gw_cell cell) {
    for (int direction = RIGHT; direction <= DOWN; direction++) {
        point at = point_of(cell, direction);
        if (!problem_has_mark(figure->problem, step_mark(GW_WALL, cell, direction)))
            continue;
        if (is_on_corners(figure->problem))
            buffer_printf(out, "M%d %dl6 6m0-6l-6 6", at.x - 3, at.y - 3);
        else if (direction == RIGHT)
            buffer_printf(out, "M%d %dv%d", at.x, at.y - HALF, CELL);
        else
            buffer_printf(out, "M%d %dh%d", at.x - HALF, at.y, CELL);
    }
}

static void shape_dot(buffer *out, const figure *figure, gw_cell cell) {
    point at = point_of(cell, -1);
    if (is_on_corners(figure->problem))
        buffer_printf(out, "M%d %dh0", at.x, at.y);
}

static void shape_visit(buffer *out, const figure *figure, gw_cell cell) {
    point at = point_of(cell, -1);
    if (problem_marks(figure->problem, cell) & MARK_VISIT)
        buffer_printf(out, "M%d %dh0", at.x, at.y);
}

/* Loops among symbols are printed with sharp corners. */
static void put_track(buffer *out, const figure *figure, gw_cell cell, unsigned sides) {
    point centre = point_of(cell, -1);
    for (bool curve = direction_count(sides) == 2; sides; sides &= sides - 1) {
        point from = point_of(cell, first_direction(sides)), to = centre;
        if (curve) {
            sides &= sides - 1;
            to = point_of(cell, first_direction(sides));
        }
        buffer_printf(out, "M%d %d%c%d %d %d %d", from.x, from.y, figure->symbols ? 'L' : 'Q',
                      centre.x, centre.y, to.x, to.y);
    }
}

static unsigned exits_at(const gw_problem *problem, gw_cell cell) {
    return (is_start(problem, cell) ? problem->exits[0] : 0U) |
           (is_goal(problem, cell) ? problem->exits[1] : 0U);
}

static void shape_path(buffer *out, const figure *figure, gw_cell cell) {
    unsigned sides = figure_path_at(figure, cell);
    put_track(out, figure, cell, sides ? sides | exits_at(figure->problem, cell) : 0);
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
    put_track(out, figure, cell, shown);
}

static const struct {
    shape_fn *shape;
    const char *style;
    int stroke, stroke_among_symbols; /* widths */
} LAYERS[] = {
    {shape_piece, "fill=\"#e4e4e4\"", 0, 0},
    {shape_block, "fill=\"#555\"", 0, 0},
    {shape_focus, "fill=\"#ffd54a\" fill-opacity=\"0.6\"", 0, 0},
    {shape_grid, "fill=\"none\" stroke=\"#999\"", 1, 1},
    {shape_walls, "fill=\"none\" stroke=\"#000\" stroke-linecap=\"round\"", 5, 2},
    {shape_path, "fill=\"none\" stroke=\"#1f77c4\"", 9, 5},
    {shape_given, "fill=\"none\" stroke=\"#000\"", 9, 5},
    {shape_dot, "fill=\"none\" stroke=\"#000\" stroke-linecap=\"round\"", 6, 6},
    {shape_visit, "fill=\"none\" stroke=\"#000\" stroke-linecap=\"round\"", 16, 10},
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

/* The arrow lies along the cell's top or right side, and its number moves aside. */
static void put_arrow(buffer *out, point at, symbol arrow) {
    bool is_level = arrow.direction == LEFT || arrow.direction == RIGHT;
    buffer_printf(
        out, "<path transform=\"translate(%d %d)rotate(%d)\" d=\"M0-15l4 9h-3v20h-2v-20h-3z\"/>\n",
        at.x + (is_level ? 0 : 12), at.y - (is_level ? 12 : 0), 90 * arrow.direction);
    put_small_number(out, (point){at.x - (is_level ? 0 : 5), at.y + (is_level ? 5 : 0)},
                     arrow.number < 10 ? 24 : 18, "#000", arrow.number);
}

static void put_symbol(buffer *out, const gw_problem *problem, symbol symbol) {
    point at = point_of(symbol.cell, -1);
    if (is_on_corners(problem))
        at = (point){at.x + HALF, at.y + HALF};
    if (symbol.kind == NUMBER_SYMBOL)
        put_small_number(out, at, 24, "#000", symbol.number);
    else if (symbol.kind == ARROW_SYMBOL)
        put_arrow(out, at, symbol);
    else if (symbol.kind != BLANK_SYMBOL)
        put_disc(out, at, 14,
                 symbol.kind == WHITE_PEARL ? RING : "stroke=\"#000\" stroke-width=\"2\"");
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
        buffer_printf(out, "<path %s stroke-width=\"%d\" d=\"M0 0", LAYERS[layer].style,
                      figure->symbols ? LAYERS[layer].stroke_among_symbols : LAYERS[layer].stroke);
        for (gw_cell cell = {0, 0}; cell.row < problem->rows && job_running(out->job); cell.row++)
            for (cell.col = 0; cell.col < problem->cols; cell.col++)
                LAYERS[layer].shape(out, figure, cell);
        buffer_put(out, "\"/>\n");
    }
    for (size_t i = 0; i < problem->symbols.count; i++)
        put_symbol(out, problem, problem->symbols.items[i]);
    if (!is_on_corners(problem))
        buffer_printf(
            out,
            "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\"/>\n",
            problem->cols * CELL, problem->rows * CELL);
    put_clues(out, problem, GW_ROW);
    put_clues(out, problem, GW_COLUMN);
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
    put_coordinates(out, figure->problem);
    buffer_put(out, "</svg>\n");
}

#define SVG_BEGIN \
    "<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"sans-serif\" text-anchor=\"middle\" "

/* For use in another document, so without coordinates, and with only the margins that it fills. */
static void put_cropped(buffer *out, const figure *figure, const char *caption) {
    enum { RIM = 4 };
    const gw_problem *problem = figure->problem;
    unsigned exits = problem->exits[0] | problem->exits[1];
    int left = exits >> LEFT & 1 ? CELL : RIM, top = problem->clues[GW_COLUMN] ? CELL : RIM;
    int width = left + problem->cols * CELL + (problem->clues[GW_ROW] ? CELL : RIM);
    int bottom = problem->rows * CELL + (exits >> DOWN & 1 ? CELL : RIM);
    top += caption ? CELL : 0;
    buffer_printf(out,
                  SVG_BEGIN
                  "width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\" font-size=\"22\">\n"
                  "<rect x=\"%d\" y=\"%d\" width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                  width, top + bottom, -left, -top, width, top + bottom, -left, -top);
    if (caption) {
        buffer_printf(out, "<text x=\"%d\" y=\"%d\">", width / 2 - left, HALF + 8 - top);
        put_escaped(out, caption);
        buffer_put(out, "</text>\n");
    }
    put_board(out, figure);
}

static void put_sheet(buffer *out, int count, const gw_problem *const *problems,
                      const gw_path *const *paths, const char *const *captions) {
    int across = 0, down = 0, size = 0;
    do {
        size = (PAGE_WIDTH - 2 * EDGE) / ++across;
        down = (count + across - 1) / across;
    } while (down * size > PAGE_HEIGHT - 2 * EDGE + EDGE);
    int top = MIN(EDGE, (PAGE_HEIGHT - down * size) / 2);
    buffer_printf(out,
                  SVG_BEGIN "width=\"210mm\" height=\"297mm\" viewBox=\"0 0 %d %d\">\n"
                            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                  PAGE_WIDTH, PAGE_HEIGHT);
    figure figure;
    for (int i = 0;
         i < count && figure_init(out->job, problems[i], paths ? paths[i] : NULL, &figure); i++)
        put_panel(out, &figure, captions ? captions[i] : NULL,
                  (point){EDGE + i % across * size, top + i / across * size}, size);
}

gw_status gw_draw_svg(gw_context *context, size_t count, const gw_problem *const *problems,
                      const gw_path *const *paths, const char *const *captions, char **text) {
    job job = job_begin(context);
    buffer out = {.job = &job};
    bool is_cropped = job_option(&job, GW_OPTION_CROPPED);
    int most = is_cropped ? 1 : MOST_BOARDS;
    figure figure;
    if (count < 1 || count > (size_t)most)
        job_fail(&job, GW_BAD_ARGUMENT, "a sheet holds from 1 to %d boards", most);
    else if (!is_cropped)
        put_sheet(&out, (int)count, problems, paths, captions);
    else if (figure_init(&job, *problems, paths ? *paths : NULL, &figure))
        put_cropped(&out, &figure, captions ? *captions : NULL);
    buffer_put(&out, "</svg>\n");
    *text = buffer_result(&out);
    return job_end(&job);
}
