/* Masyu: a loop through every pearl. It goes straight through a white one, and turns just before or
 * after. It turns in a black one, and goes straight both before and after. */
#include "genres/link_codes.h"
#include "genres/table.h"
#include "model/facts.h"
#include "puzzle/loop_setter.h"

static const sense STRAIGHT_THROUGH = {N_("The loop goes straight through %s"), NULL, NULL},
                   TURN_INSIDE = {N_("The loop turns in %s"), NULL, NULL},
                   TURN_BESIDE = {N_("The loop turns just before or after %s"), NULL, NULL},
                   STRAIGHT_BESIDE = {N_("The loop goes straight both before and after %s"), NULL,
                                      NULL};

/* The loop does not leave the pearl this way, or the cells next to it are as it needs. */
static void add_arm(job *job, gw_problem *problem, size_t index, int direction) {
    symbol pearl = problem->symbols.items[index];
    gw_cell ahead = cell_towards(pearl.cell, direction),
            behind = cell_towards(pearl.cell, opposite(direction));
    bool is_white = pearl.kind == WHITE_PEARL;
    if (!problem_contains(problem, ahead) ||
        (is_white && (direction > RIGHT || !problem_contains(problem, behind))))
        return;
    problem_add_fact(job, problem, fact_between(GW_FACT_WALL, pearl.cell, ahead));
    problem_add_fact(job, problem, fact_at(is_white ? GW_FACT_TURN : GW_FACT_STRAIGHT, ahead));
    if (is_white)
        problem_add_fact(job, problem, fact_at(GW_FACT_TURN, behind));
    problem_end_clue(job, problem, (range){1, 2 + is_white},
                     is_white ? &TURN_BESIDE : &STRAIGHT_BESIDE, index);
}

static bool finish(const scanner *place, gw_problem *problem) {
    for (size_t i = 0; i < problem->symbols.count; i++) {
        symbol pearl = problem->symbols.items[i];
        bool is_white = pearl.kind == WHITE_PEARL;
        problem_add_fact(place->job, problem,
                         fact_at(is_white ? GW_FACT_STRAIGHT : GW_FACT_TURN, pearl.cell));
        problem_end_clue(place->job, problem, (range){1, 1},
                         is_white ? &STRAIGHT_THROUGH : &TURN_INSIDE, i);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            add_arm(place->job, problem, i, direction);
    }
    return !job_failed(place->job);
}

static bool take_pearl(const scanner *in, gw_problem *problem, gw_cell cell, symbol_kind kind) {
    return LIST_ADD(in->job, &problem->symbols, ((symbol){cell, .kind = kind}));
}

static bool read_link(scanner *in, gw_problem *problem) {
    return read_circles(in, problem, take_pearl);
}

static void write_link(buffer *out, const gw_problem *problem) {
    uint8_t *kinds = NEW_ARRAY(out->job, uint8_t, squares_of(problem) + 2);
    for (size_t i = 0; kinds && i < problem->symbols.count; i++)
        kinds[index_of_square(problem, problem->symbols.items[i].cell)] =
            (uint8_t)problem->symbols.items[i].kind;
    if (kinds)
        write_circles(out, problem, kinds);
}

static int offer_clues(const planted_loop *loop, symbol *clues) {
    const board *board = &loop->board;
    int count = 0;
    for (int cell = 0; cell < board->size; cell++) {
        int turns_beside = 0;
        for (unsigned sides = loop->sides[cell]; sides; sides &= sides - 1)
            turns_beside +=
                TURN_SHAPES >> loop->sides[cell + board->step[first_direction(sides)]] & 1;
        bool turns = TURN_SHAPES >> loop->sides[cell] & 1;
        if (turns ? turns_beside == 0 : turns_beside > 0)
            clues[count++] =
                (symbol){board_cell(board, cell), .kind = turns ? BLACK_PEARL : WHITE_PEARL};
    }
    return count;
}

static void generate(job *job, gw_problem *problem) {
    generate_loop_puzzle(job, problem, (loop_style){offer_clues, .step_gain = 8, .turn_cost = 6});
}

const genre MASYU_GENRE = {
    .about = {.name = "masyu",
              .title = N_("Masyu"),
              .goal = N_(
                  "Draw one loop through all pearls. Go straight through white ones, and turn just "
                  "before or after. Turn in black ones, and go straight before and after."),
              .clues = "symbol",
              .blank = "genre masyu\nsize 6 6\n",
              .sides = {6, 7, 8, 10, 12, 15},
              .symbols = "w b"},
    .in_titles = {"masyu", "mashu", "pearl", "珍珠"},
    .ends = GW_LOOP,
    .symbol_kinds = 1 << WHITE_PEARL | 1 << BLACK_PEARL,
    .spellings = ". w b",
    .finish = finish,
    .link_names = {"mashu", "masyu", "pearl"},
    .read_link = read_link,
    .write_link = write_link,
    .least_side = 4,
    .generate = generate,
};
