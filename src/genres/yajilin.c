/* Yajilin: a loop that misses the clues. The other cells that it misses are shaded, and share no
 * side. An arrow counts the shaded cells in its direction. */
#include "genres/link_codes.h"
#include "genres/table.h"
#include "model/facts.h"
#include "puzzle/loop_setter.h"

static const sense APART = {N_("Shaded cells share no side"), NULL,
                            N_("the rule that shaded cells share no side")},
                   ARROW = {N_("Every cell that is left must be shaded for %s"),
                            N_("There are enough shaded cells for %s"), NULL};

static const int LINK_DIRECTIONS[] = {-1, UP, DOWN, LEFT, RIGHT}; /* as pzprjs numbers them */

/* With no cell to count, its own stands in, which is never visited. */
static void add_arrow(job *job, gw_problem *problem, const bool *is_clue, size_t index) {
    symbol arrow = problem->symbols.items[index];
    size_t before = problem->facts.count;
    for (gw_cell at = arrow.cell; problem_contains(problem, at);
         at = cell_towards(at, arrow.direction))
        if (!is_clue[index_of_square(problem, at)])
            problem_add_fact(job, problem, fact_at(GW_FACT_BLOCK, at));
    if (problem->facts.count == before)
        problem_add_fact(job, problem, fact_at(GW_FACT_VISIT, arrow.cell));
    problem_end_clue(job, problem, (range){arrow.number, arrow.number}, &ARROW, index);
}

static bool finish(const scanner *place, gw_problem *problem) {
    job *job = place->job;
    bool *is_clue = NEW_ARRAY(job, bool, squares_of(problem));
    for (size_t i = 0; is_clue && i < problem->symbols.count; i++) {
        is_clue[index_of_square(problem, problem->symbols.items[i].cell)] = true;
        problem_add_mark(job, problem, (mark){problem->symbols.items[i].cell, MARK_BLOCK});
    }
    for (size_t i = 0; is_clue && i < problem->symbols.count && job_running(job); i++)
        if (problem->symbols.items[i].kind == ARROW_SYMBOL)
            add_arrow(job, problem, is_clue, i);
    for (int index = 0; is_clue && index < squares_of(problem); index++) {
        for (int direction = RIGHT; direction <= DOWN && !is_clue[index]; direction++) {
            gw_cell cell = square_at(problem, index), next = cell_towards(cell, direction);
            if (problem_contains(problem, next) && !is_clue[index_of_square(problem, next)] &&
                problem_add_fact(job, problem, fact_at(GW_FACT_VISIT, cell)) &&
                problem_add_fact(job, problem, fact_at(GW_FACT_VISIT, next)))
                problem_end_clue(job, problem, (range){1, 2}, &APART, 0);
        }
    }
    return !job_failed(job);
}

static const char *beyond(const gw_problem *problem) {
    return problem->genre == &YAJILIN_GENRE ? NULL : N_("missed cells that may share a side");
}

/* A direction and a number in hexadecimal. The direction has 5 more if the number has two digits,
 * and a minus before it if three. From a on they are gaps. */
static bool read_link(scanner *in, gw_problem *problem) {
    for (int index = 0; index < squares_of(problem);) {
        bool is_wide = take_character(in, '-');
        int code = take_digit(in, is_wide ? 5 : 36), way = code % 5;
        if (code >= 10) {
            index += code - 9;
            continue;
        }
        int number = code < 0 || take_character(in, '.')
                         ? -1
                         : take_hexadecimal(in, is_wide ? 3 : 1 + code / 5);
        symbol clue = {square_at(problem, index++), .kind = BLANK_SYMBOL};
        if (number >= 0 && way > 0)
            clue = (symbol){clue.cell, ARROW_SYMBOL, number, LINK_DIRECTIONS[way]};
        if (job_failed(in->job) || !LIST_ADD(in->job, &problem->symbols, clue))
            return false;
    }
    return true;
}

static void write_link(buffer *out, const gw_problem *problem) {
    int written = 0;
    for (size_t i = 0; i < problem->symbols.count; i++) {
        symbol clue = problem->symbols.items[i];
        int index = index_of_square(problem, clue.cell), way = 1;
        while (LINK_DIRECTIONS[way] != clue.direction)
            way++;
        put_gap(out, index - written, 10);
        written = index + 1;
        if (clue.kind == BLANK_SYMBOL)
            buffer_put(out, "0.");
        else
            buffer_printf(out, "%s%d%x", clue.number > 0xff ? "-" : "",
                          way + 5 * (clue.number > 0xf && clue.number <= 0xff),
                          (unsigned)clue.number);
    }
    put_gap(out, squares_of(problem) - written, 10);
}

static bool may_shade(const planted_loop *loop, int cell) {
    bool may = loop->board.open[cell] && !loop->sides[cell];
    for (int direction = 0; may && direction < DIRECTIONS; direction++)
        may = !loop->scratch[cell + loop->board.step[direction]];
    return may;
}

/* Shades as many cells as it easily can. For symmetry, those go first whose mirror image is on the
 * loop, and the others go in pairs. */
static void shade(const planted_loop *loop) {
    int size = loop->board.size;
    memset(loop->scratch, 0, (size_t)size);
    for (int cell = 0; cell < size && loop->is_symmetric; cell++)
        loop->scratch[cell] = loop->sides[size - 1 - cell] && may_shade(loop, cell);
    for (int cell = 0; cell < size; cell++) {
        int image = loop->is_symmetric ? size - 1 - cell : cell;
        if (may_shade(loop, cell) && may_shade(loop, image) && abs(image - cell) != 1 &&
            abs(image - cell) != loop->board.stride)
            loop->scratch[cell] = loop->scratch[image] = true;
    }
}

/* Each arrow points where it sees the most, give or take. */
static int offer_clues(const planted_loop *loop, symbol *clues) {
    const board *board = &loop->board;
    int count = 0;
    shade(loop);
    for (int cell = 0; cell < board->size; cell++) {
        if (!board->open[cell] || loop->sides[cell] || loop->scratch[cell])
            continue;
        rng random = {loop->salt + (uint64_t)cell};
        for (int direction = 0, best = -1; direction < DIRECTIONS; direction++) {
            int shaded = 0, seen = 0;
            for (int at = cell; board->open[at]; at += board->step[direction], seen++)
                shaded += loop->scratch[at];
            int merit = (seen - 1) * (1 + rng_below(&random, 4));
            if (merit > best)
                clues[count] = (symbol){board_cell(board, cell), ARROW_SYMBOL, shaded, direction};
            best = MAX(best, merit);
        }
        count++;
    }
    return count;
}

static void generate(job *job, gw_problem *problem) {
    generate_loop_puzzle(job, problem, (loop_style){offer_clues, .step_gain = 3, .turn_cost = 0});
}

const genre YAJILIN_GENRE = {
    .about = {.name = "yajilin",
              .title = N_("Yajilin"),
              .goal = N_(
                  "Draw one loop past the clues, and shade every other cell that it misses. Shaded "
                  "cells share no side. An arrow counts those in its direction."),
              .clues = "symbol",
              .blank = "genre yajilin\nsize 6 6\n",
              .sides = {6, 7, 8, 10, 12, 15},
              .symbols = "^ > v < #",
              .shades_missed_cells = true},
    .in_titles = {"yajilin", "yajirin", "仙人指路"},
    .ends = GW_LOOP,
    .symbol_kinds = 1 << ARROW_SYMBOL | 1 << BLANK_SYMBOL,
    .most_number = 0xfff,
    .spellings = ". # 1^ 1v 1< 1>",
    .finish = finish,
    .beyond = beyond,
    .link_names = {"yajilin", "yajirin"},
    .link_style = "b",
    .read_link = read_link,
    .write_link = write_link,
    .least_side = 4,
    .generate = generate,
};
