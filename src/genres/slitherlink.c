/* Slitherlink: a loop along the sides of squares. A number counts the loop's sides of its square.
 */
#include "genres/link_codes.h"
#include "genres/table.h"
#include "model/facts.h"
#include "puzzle/loop_setter.h"

static const sense SIDES = {N_("Every side that is left is needed for %s"),
                            N_("There are enough lines round %s"), NULL};

static bool finish(const scanner *place, gw_problem *problem) {
    for (size_t i = 0; i < problem->symbols.count; i++) {
        symbol clue = problem->symbols.items[i];
        gw_cell corner = clue.cell;
        for (int turn = 0; turn < DIRECTIONS; corner = cell_towards(corner, turned(RIGHT, turn++)))
            problem_add_fact(
                place->job, problem,
                fact_between(GW_FACT_LINK, corner, cell_towards(corner, turned(RIGHT, turn))));
        problem_end_clue(place->job, problem, (range){clue.number, clue.number}, &SIDES, i);
    }
    return !job_failed(place->job);
}

/* 0 to 4 are numbers. 5 more adds an empty square, and 10 more two. From g on they are gaps. */
static bool read_link(scanner *in, gw_problem *problem) {
    for (int index = 0; index < squares_of(problem);) {
        int digit =
            take_character(in, '.') ? 16 : take_digit(in, 36); /* a question mark is a gap */
        if (digit == 15)
            return scan_fail(in, in->at - 1, "%s is no clue in this kind of link", "'f'");
        symbol clue = {square_at(problem, index), NUMBER_SYMBOL, .number = digit % 5};
        if (digit < 0 || (digit < 15 && !LIST_ADD(in->job, &problem->symbols, clue)))
            return false;
        index += digit < 15 ? 1 + digit / 5 : digit - 15;
    }
    return true;
}

static void write_link(buffer *out, const gw_problem *problem) {
    const symbol *clues = problem->symbols.items;
    size_t count = problem->symbols.count;
    put_gap(out, count ? index_of_square(problem, clues->cell) : squares_of(problem), 16);
    for (size_t i = 0; i < count; i++) {
        int next =
            i + 1 < count ? index_of_square(problem, clues[i + 1].cell) : squares_of(problem);
        int gap = next - index_of_square(problem, clues[i].cell) - 1;
        put_digit(out, clues[i].number + 5 * (i + 1 < count ? MIN(gap, 2) : 2));
        put_gap(out, gap - 2, 16);
    }
}

static int offer_clues(const planted_loop *loop, symbol *clues) {
    const board *board = &loop->board;
    int count = 0;
    for (gw_cell at = {0, 0}; at.row + 1 < board->rows; at.row++) {
        for (at.col = 0; at.col + 1 < board->cols; at.col++) {
            const uint8_t *corner = &loop->sides[board_index(board, at)];
            int sides = direction_count(*corner & (1U << RIGHT | 1U << DOWN)) +
                        direction_count(corner[board->stride + 1] & (1U << LEFT | 1U << UP));
            clues[count++] = (symbol){at, NUMBER_SYMBOL, .number = sides};
        }
    }
    return count;
}

static void generate(job *job, gw_problem *problem) {
    generate_loop_puzzle(job, problem, (loop_style){offer_clues, .step_gain = 4, .turn_cost = 0});
}

const genre SLITHERLINK_GENRE = {
    .about = {.name = "slitherlink",
              .title = N_("Slitherlink"),
              .goal =
                  N_("Join dots into one loop. A number counts the loop's lines round its square."),
              .clues = "symbol",
              .blank = "genre slitherlink\nsize 5 5\n",
              .sides = {5, 7, 8, 10, 12, 15, 20},
              .symbols = "0 1 2 3",
              .is_on_corners = true},
    .in_titles = {"slitherlink", "slither", "loopy", "数回"},
    .ends = GW_LOOP,
    .symbol_kinds = 1 << NUMBER_SYMBOL,
    .most_number = 4,
    .spellings = ". 0 1 2 3 4",
    .finish = finish,
    .link_names = {"slither", "slitherlink"},
    .read_link = read_link,
    .write_link = write_link,
    .least_side = 3,
    .generate = generate,
};
