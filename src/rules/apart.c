/* apart sides, apart corners: the path does not touch itself. */
#include "rules/rule.h"

static bool read_apart(scanner line, gw_problem *problem) {
    span word = scan_word(&line);
    if (!span_is(word, "sides") && !span_is(word, "corners"))
        return scan_fail(&line, word.begin, "expected sides or corners, found %s",
                         quote(line.job, word).text);
    problem->apart = span_is(word, "sides") ? GW_APART_SIDES : GW_APART_CORNERS;
    return scan_end(&line, "the rule");
}

static unsigned stated(const gw_problem *problem) {
    return problem->apart == GW_APART_CORNERS ? FEATURE_APART
           : problem->apart                   ? FEATURE_APART_SIDES
                                              : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    if (problem->apart)
        buffer_printf(out, "apart %s\n", problem->apart == GW_APART_SIDES ? "sides" : "corners");
}

/* The path takes at most three cells of any 2x2 square, or it is a loop round that square. */
static int most_cells(const board *board) {
    int cells = board->usable;
    for (int row = 0; row + 1 < board->rows; row += 2) {
        for (int col = 0; col + 1 < board->cols; col += 2) {
            const uint8_t *open = board->open + board_index(board, (gw_cell){row, col});
            cells -= open[0] && open[1] && open[board->stride] && open[board->stride + 1];
        }
    }
    return board_has(board, FEATURE_LOOP) ? MAX(cells, 4) : cells;
}

static void check(compiler *c) {
    const board *board = c->board;
    int needed = cells_of_steps(board, board->min_steps), room = most_cells(board);
    if (needed > room)
        job_prove_none(c->job, "touching",
                       "a path that keeps apart has room for %d cells at most, and the rules ask "
                       "for %d",
                       room, needed);
    for (int cell = 0; cell < board->size; cell++)
        for (int direction = RIGHT; direction <= DOWN && board->required[cell]; direction++)
            if (board->required[cell + board->step[direction]] &&
                !(board->open[cell] >> direction & 1))
                blame_cell(c, "touching", cell,
                           "and a neighbour are both required, and no step can join them");
}

/* A path that goes only right and down never comes back to itself. */
static void simplify(compiler *c) {
    if (board_has(c->board, FEATURE_MONOTONE))
        c->board->features &= ~(unsigned)FEATURE_APART;
}

const rule APART_RULE = {
    .features = FEATURE_APART,
    .words = N_("a path that keeps apart"),
    .keywords = {{"apart", false, read_apart}},
    .stated = stated,
    .write = write_lines,
    .phases = {[CHECK] = check, [SIMPLIFY] = simplify},
};
