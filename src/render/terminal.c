/* A board as text: row and column numbers at the top and left, counts at the right and bottom. */
#include <stdio.h>
#include <string.h>

#include "render/figure.h"

#define PLAIN "\033[0m"
#define FAINT "\033[2m"
#define BOLD "\033[1m"
#define PATH_INK "\033[36m"
#define GIVEN_INK "\033[1;33m"
#define END_INK "\033[1;32m"
#define WALL_INK "\033[31m"
#define FOCUS_INK "\033[1;7;35m"

typedef struct pen {
    buffer out;
    figure figure;
    bool color;
    bool spacious; /* with a line of text between two rows */
    int pitch, margin;
    int blanks; /* owed, so that no line ends in spaces */
} pen;

static void put(pen *p, const char *ink, const char *text) {
    for (; p->blanks > 0; p->blanks--)
        buffer_put(&p->out, " ");
    buffer_put(&p->out, p->color ? ink : "");
    buffer_put(&p->out, text);
    buffer_put(&p->out, p->color ? PLAIN : "");
}

static void put_number(pen *p, const char *ink, int width, int number) {
    char digits[16];
    p->blanks += MAX(width - snprintf(digits, sizeof digits, "%d", number), 0);
    put(p, ink, digits);
}

static void end_line(pen *p) {
    p->blanks = 0;
    buffer_put(&p->out, "\n");
}

static const char *line_glyph(const pen *p, unsigned sides) {
    static const char *const BOX[] = {"·", "╵", "╶", "╰", "╷", "│", "╭", "├",
                                      "╴", "╯", "─", "┴", "╮", "┤", "┬", "┼"};
    if (p->color)
        return BOX[sides];
    if (sides == (1 << UP | 1 << DOWN))
        return "|";
    return sides == (1 << LEFT | 1 << RIGHT) ? "-" : "+";
}

static bool in_focus(const pen *p, gw_cell cell) {
    return problem_marks(p->figure.problem, cell) & MARK_FOCUS;
}

static int step_at(const pen *p, gw_cell cell) {
    return label_at(&p->figure, p->figure.steps, cell);
}

static int label_of(const pen *p, gw_cell cell) {
    return step_at(p, cell) ? step_at(p, cell) : label_at(&p->figure, p->figure.numbers, cell);
}

static int digits_of(int number) {
    int digits = 1;
    for (; number >= 10; number /= 10)
        digits++;
    return digits;
}

static const symbol *symbol_in(const pen *p, gw_cell cell) {
    return is_on_corners(p->figure.problem) || step_at(p, cell) ? NULL
                                                                : symbol_at(&p->figure, cell);
}

static int width_of(const pen *p, gw_cell cell) {
    const symbol *shown = symbol_in(p, cell);
    return shown ? (int)strlen(spell_symbol(*shown).text) : digits_of(label_of(p, cell));
}

static const char *shade_glyph(const pen *p) {
    if (!shades_missed_cells(p->figure.problem))
        return "#";
    return p->color ? "█" : "@"; /* there # is a clue's cell */
}

static void put_cell(pen *p, gw_cell cell) {
    const gw_problem *problem = p->figure.problem;
    unsigned marks = problem_marks(problem, cell), links = problem_sides(problem, GW_LINK, cell);
    unsigned sides = links | figure_path_at(&p->figure, cell);
    const char *ink = FAINT, *glyph = p->color ? "·" : ".";
    name text;
    if (symbol_in(p, cell)) {
        text = (p->color ? print_symbol : spell_symbol)(*symbol_in(p, cell));
        ink = BOLD;
        glyph = text.text;
    } else if (label_of(p, cell)) {
        snprintf(text.text, sizeof text.text, "%d", label_of(p, cell));
        ink = BOLD;
        glyph = text.text;
    } else if (is_shaded(&p->figure, cell)) {
        glyph = shade_glyph(p);
    } else if (is_start(problem, cell) || is_goal(problem, cell)) {
        ink = END_INK;
        glyph = is_start(problem, cell) ? "S" : "G";
    } else if (direction_count(sides) >= 2) {
        ink = sides == links || (marks & MARK_VISIT) ? GIVEN_INK : PATH_INK;
        glyph = line_glyph(p, sides);
    } else if (sides || (marks & MARK_VISIT)) {
        ink = GIVEN_INK;
        glyph = p->color && sides && !p->spacious ? line_glyph(p, sides) : "o";
    }
    put(p, in_focus(p, cell) || step_at(p, cell) ? FOCUS_INK : ink, glyph);
}

/* One character of the gap on a cell's right or lower side. A wall shows in the middle one. */
static void put_gap(pen *p, gw_cell cell, int direction, bool middle) {
    const gw_problem *problem = p->figure.problem;
    bool linked = problem_has_mark(problem, step_mark(GW_LINK, cell, direction));
    if (middle && problem_has_mark(problem, step_mark(GW_WALL, cell, direction)))
        put(p, WALL_INK, p->color ? "×" : "x");
    else if (linked || figure_path_at(&p->figure, cell) >> direction & 1)
        put(p, linked ? GIVEN_INK : PATH_INK,
            line_glyph(p, 1U << direction | 1U << opposite(direction)));
    else
        p->blanks++;
}

/* A trial's steps are in angle brackets. Without colour, square ones mark the focus. */
static const char *bracket_of(const pen *p, gw_cell cell, bool opening) {
    if (step_at(p, cell))
        return opening ? "<" : ">";
    if (!p->color && in_focus(p, cell))
        return opening ? "[" : "]";
    return NULL;
}

/* The gap on a cell's right. A number of several digits in the next cell reaches into it. */
static void put_gap_after(pen *p, gw_cell cell) {
    gw_cell next = cell_towards(cell, RIGHT);
    int width = p->pitch - width_of(p, next);
    for (int place = 1; place <= width; place++) {
        const char *bracket = place == 1 ? bracket_of(p, cell, false) : NULL;
        bracket = !bracket && place == width ? bracket_of(p, next, true) : bracket;
        if (bracket)
            put(p, FOCUS_INK, bracket);
        else if (cell.col < 0)
            p->blanks++;
        else
            put_gap(p, cell, RIGHT, place == (width + 1) / 2);
    }
}

static void put_row(pen *p, int row) {
    const gw_problem *problem = p->figure.problem;
    put_number(p, FAINT, p->margin, row);
    for (gw_cell cell = {row, -1}; cell.col < problem->cols; cell.col++) {
        if (cell.col >= 0)
            put_cell(p, cell);
        put_gap_after(p, cell);
    }
    if (problem_clue(problem, GW_ROW, row) != GW_NO_CLUE)
        put_number(p, BOLD, 0, problem_clue(problem, GW_ROW, row));
    end_line(p);
    if (!p->spacious || row + 1 == problem->rows)
        return;
    p->blanks = p->margin;
    for (gw_cell cell = {row, 0}; cell.col < problem->cols; cell.col++) {
        const symbol *between =
            is_on_corners(problem) ? symbol_at(&p->figure, cell_towards(cell, LEFT)) : NULL;
        if (between)
            put_number(p, BOLD, p->pitch / 2, between->number);
        p->blanks += p->pitch - 1 - (between ? p->pitch / 2 : 0);
        put_gap(p, cell, DOWN, true);
    }
    end_line(p);
}

static void put_column_labels(pen *p, bool clues) {
    const gw_problem *problem = p->figure.problem;
    p->blanks = p->margin;
    for (int col = 0; col < problem->cols; col++) {
        int label = clues ? problem_clue(problem, GW_COLUMN, col) : col;
        if (label == GW_NO_CLUE)
            p->blanks += p->pitch;
        else
            put_number(p, clues ? BOLD : FAINT, p->pitch, label);
    }
    end_line(p);
}

static void draw(pen *p) {
    const gw_problem *problem = p->figure.problem;
    unsigned kinds = problem_mark_kinds(problem);
    p->spacious = !p->color || (kinds & MARK_WALL_DOWN) || p->figure.numbers || p->figure.symbols;
    p->margin = digits_of(problem->rows - 1);
    p->pitch = MAX(digits_of(problem->cols - 1) + 1, p->spacious ? 4 : 3);
    for (int col = 0; col < problem->cols; col++)
        p->pitch = MAX(p->pitch, digits_of(problem_clue(problem, GW_COLUMN, col)) + 1);
    bool has_labels = p->figure.numbers || p->figure.steps || p->figure.symbols;
    for (gw_cell cell = {0, 0}; cell.row < problem->rows && has_labels; cell.row++)
        for (cell.col = 0; cell.col < problem->cols; cell.col++)
            p->pitch = MAX(p->pitch, width_of(p, cell) + 3);
    put_column_labels(p, false);
    for (int row = 0; row < problem->rows && job_running(p->out.job); row++)
        put_row(p, row);
    if (problem->clues[GW_COLUMN])
        put_column_labels(p, true);
}

gw_status gw_draw(gw_context *context, const gw_problem *problem, const gw_path *path,
                  gw_style style, char **text) {
    job job = job_begin(context);
    pen p = {.out = {.job = &job}, .color = style == GW_STYLE_COLOR};
    if (!p.color && style != GW_STYLE_ASCII)
        job_fail(&job, GW_BAD_ARGUMENT, "there is no style %d", (int)style);
    else if (figure_init(&job, problem, path, &p.figure))
        draw(&p);
    *text = buffer_result(&p.out);
    return job_end(&job);
}
