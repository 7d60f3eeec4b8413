/* What the generators promise, checked from inside the problems that they make. */
#include "support/brute.h"

#include "model/path.h"
#include "puzzle/deduce.h"
#include "puzzle/grade.h"

static puzzle puzzle_of(const gw_problem *problem) {
    puzzle p = empty_puzzle(problem->rows, problem->cols);
    p.start = problem->start;
    p.goal = problem->goal;
    p.min_steps = (int)problem->min_steps;
    p.max_steps = (int)MIN(problem->max_steps, INT32_MAX);
    for (int row = 0; row < p.rows; row++) {
        for (int col = 0; col < p.cols; col++) {
            unsigned marks = problem_marks(problem, (gw_cell){row, col});
            p.squares[row][col] =
                (square){.blocked = marks & MARK_BLOCK,
                         .link = {marks & MARK_LINK_RIGHT, marks & MARK_LINK_DOWN}};
            p.clues[GW_ROW][row] = problem_clue(problem, GW_ROW, row);
            p.clues[GW_COLUMN][col] = problem_clue(problem, GW_COLUMN, col);
        }
    }
    return p;
}

static int paths_by_brute_force(const gw_problem *problem) {
    puzzle p = puzzle_of(problem);
    path_list all = brute_force(&p, "URDL");
    free(all.moves);
    return all.count;
}

static void small_unique_problems_have_one_path(void **state) {
    assert_ok(gw_set(*state, GW_OPTION_UNIQUE, 1));
    for (int round = 0; round < rounds(100); round++) {
        gw_problem *problem = NULL;
        bool castle = round % 2;
        int side = castle ? 1 + round / 2 % 5 : 5;
        assert_ok(gw_generate(*state, castle ? GW_FORMAT_CASTLE : GW_FORMAT_TRACKS, side, side,
                              &problem));
        assert_int_equal(paths_by_brute_force(problem), 1);
        gw_problem_free(problem);
    }
}

static void large_unique_castles_wind(void **state) {
    gw_problem *problem = NULL;
    gw_path *path = NULL;
    assert_ok(gw_set(*state, GW_OPTION_UNIQUE, 1));
    assert_ok(gw_generate(*state, GW_FORMAT_CASTLE, 20, 20, &problem));
    assert_ok(gw_solve(*state, problem, NULL, &path));
    assert_true(path->steps > 2 * (size_t)38 && strchr(path->moves, 'U') &&
                strchr(path->moves, 'L'));
    gw_path_free(path);
    gw_problem_free(problem);
}

static void mazes_have_the_wanted_answer(void **state) {
    for (int round = 0; round < rounds(200); round++) {
        gw_problem *p = NULL;
        bool yes = round % 2;
        assert_ok(gw_set(*state, GW_OPTION_YES_SHARE, yes ? 100 : 0));
        assert_ok(gw_generate(*state, GW_FORMAT_MAZE, 2 + round / 2 % 4, 2 + round / 8 % 4, &p));
        assert_int_equal(paths_by_brute_force(p) > 0, yes);
        assert_int_equal(
            (p->min_steps + p->start.row + p->start.col + p->goal.row + p->goal.col) % 2, 0);
        gw_problem_free(p);
    }
}

/* Whether a grade's rules finish the puzzle without the piece at `left_out`. */
static bool deduces(gw_context *context, const gw_problem *puzzle, const gw_path *solution,
                    gw_cell left_out, gw_difficulty grade) {
    job job = job_begin(context);
    gw_problem *copy = must(problem_copy(&job, puzzle));
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        gw_cell beside = cell_towards(left_out, direction);
        if (problem_contains(copy, left_out) && problem_contains(copy, beside) &&
            !(problem_marks(copy, beside) & MARK_PIECE))
            problem_remove_mark(copy, step_mark(GW_LINK, left_out, direction));
    }
    deducer d;
    bool solved =
        deducer_init(&job, copy,
                     &(route){solution->cells[0], solution->moves, (int)solution->steps}, &d) &&
        deduce_all(&d, grade);
    assert_ok(job_end(&job));
    gw_problem_free(copy);
    return solved;
}

static void tracks_have_their_grade_and_no_spare_piece(void **state) {
    const gw_cell nowhere = {-1, -1};
    for (int round = 0; round < rounds(30); round++) {
        gw_difficulty grade = (gw_difficulty)(round % 3);
        gw_problem *p = NULL;
        gw_path *path = NULL;
        assert_ok(gw_set(*state, GW_OPTION_DIFFICULTY, grade));
        assert_ok(gw_generate(*state, GW_FORMAT_TRACKS, 6 + round % 10, 6 + round % 11, &p));
        assert_ok(gw_solve(*state, p, NULL, &path));
        assert_true(3 * (path->steps + 1) >= (size_t)p->rows * (size_t)p->cols);
        assert_true(deduces(*state, p, path, nowhere, grade));
        assert_false(grade > GW_EASY && deduces(*state, p, path, nowhere, grade - 1));
        for (size_t step = 1; step < path->steps; step++)
            if (problem_marks(p, path->cells[step]) & MARK_PIECE)
                assert_false(deduces(*state, p, path, path->cells[step], grade));
        gw_path_free(path);
        gw_problem_free(p);
    }
}

static void assert_needed(gw_context *context, const gw_problem *without, const route *solution,
                          gw_difficulty grade) {
    job job = job_begin(context);
    assert_false(is_within_grade(&job, without, solution, grade));
    assert_ok(job_end(&job));
}

static void assert_stops_needed(gw_context *context, gw_problem *p, stop_list *list,
                                const route *solution, gw_difficulty grade) {
    size_t count = list->count, ends = list == &p->waypoints;
    stop all[MOST_CELLS];
    for (size_t i = 0; i < count; i++)
        all[i] = list->items[i];
    for (size_t gone = ends; gone + ends <= count; gone++) { /* the last turn puts all back */
        bool restores = gone + ends == count;
        list->count = 0;
        for (size_t i = 0; i < count; i++)
            if (i != gone || restores)
                list->items[list->count++] =
                    (stop){all[i].cell, all[i].number - (ends && i > gone && !restores)};
        if (!restores)
            assert_needed(context, p, solution, grade);
    }
}

static void assert_clues_needed(gw_context *context, gw_problem *p, const route *solution,
                                gw_difficulty grade) {
    assert_stops_needed(context, p, &p->waypoints, solution, grade);
    assert_stops_needed(context, p, &p->numbers, solution, grade);
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        for (int line = 0; line < problem_lines(p, axis); line++) {
            int32_t count = problem_clue(p, axis, line);
            assert_ok(gw_set_clue(context, p, (gw_axis)axis, line, GW_NO_CLUE));
            if (count != GW_NO_CLUE)
                assert_needed(context, p, solution, grade);
            assert_ok(gw_set_clue(context, p, (gw_axis)axis, line, count));
        }
    }
    for (uint16_t *marks = p->cell_marks; marks < p->cell_marks + p->rows * p->cols; marks++) {
        for (unsigned bits = *marks & ~(unsigned)MARK_BLOCK; bits; bits &= bits - 1) {
            *marks ^= (uint16_t)(bits & (0U - bits));
            assert_needed(context, p, solution, grade);
            *marks ^= (uint16_t)(bits & (0U - bits));
        }
    }
}

/* An arrow leaves its cell behind as an empty clue. */
static void assert_symbols_needed(gw_context *context, gw_problem *p, const route *solution,
                                  gw_difficulty grade) {
    for (size_t i = 0; i < p->symbols.count; i++) {
        if (p->symbols.items[i].kind == BLANK_SYMBOL)
            continue;
        job job = job_begin(context);
        gw_problem *copy = must(problem_copy(&job, p));
        assert_ok(job_end(&job));
        for (among *rule = copy->amongs.items; rule < copy->amongs.items + copy->amongs.count;
             rule++)
            if (!rule->sense->name && rule->symbol == i)
                rule->wanted = (range){0, (int64_t)rule->count};
        assert_needed(context, copy, solution, grade);
        gw_problem_free(copy);
    }
}

static void genres_have_their_grade_and_no_spare_clue(void **state) {
    assert_ok(gw_set(*state, GW_OPTION_SEED, fresh_seed(5)));
    for (int round = 0; round < rounds(63); round++) {
        gw_difficulty grade = (gw_difficulty)(round % 3);
        gw_problem *p = NULL;
        gw_path *path = NULL;
        assert_ok(gw_set(*state, GW_OPTION_DIFFICULTY, grade));
        assert_ok(
            gw_generate(*state, (gw_format)(GW_FORMAT_ZIP + round % 7), 8 - round % 5 / 4, 8, &p));
        path_list all = {0};
        assert_ok(gw_list(*state, p, append_path, &all));
        assert_int_equal(all.count, 1);
        assert_ok(gw_solve(*state, p, NULL, &path));
        const gw_cell nowhere = {-1, -1};
        assert_true(deduces(*state, p, path, nowhere, grade));
        assert_false(grade > GW_EASY && deduces(*state, p, path, nowhere, grade - 1));
        route solution = {path->cells[0], path->moves, (int)path->steps};
        assert_clues_needed(*state, p, &solution, grade);
        assert_symbols_needed(*state, p, &solution, grade);
        free(all.moves);
        gw_path_free(path);
        gw_problem_free(p);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(small_unique_problems_have_one_path),
        TEST(large_unique_castles_wind),
        TEST(mazes_have_the_wanted_answer),
        TEST(tracks_have_their_grade_and_no_spare_piece),
        TEST(genres_have_their_grade_and_no_spare_clue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
