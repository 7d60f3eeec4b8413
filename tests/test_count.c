/* Counts beyond brute force: published ones, and a plain table of big numbers. */
#include <gmp.h>

#include "support/helpers.h"

/* OEIS A007764 and A000532. */
static const char CORNERS_13[] = "64528039343270018963357185158482118";
static const char CORNERS_15[] = "227449714676812739631826459327989863387613323440";
static const char HAMILTONIAN_12[] = "2568944901392936854";

static void published_counts_hold_on_every_kernel(void **state) {
    for (uint64_t way = 0; way < 4; way++) {
        assert_ok(gw_set(*state, GW_OPTION_PORTABLE, way % 2));
        assert_ok(gw_set(*state, GW_OPTION_THREADS, 1 + way / 2));
        assert_count(*state, way == 2 ? "size 15 15" : "size 13 13",
                     way == 2 ? CORNERS_15 : CORNERS_13);
        assert_count(*state, "size 12 12\ngoal 11 0\nsteps all", HAMILTONIAN_12);
    }
}

static void a_tight_memory_limit_costs_passes_not_the_answer(void **state) {
    assert_ok(gw_set(*state, GW_OPTION_MEMORY_LIMIT, 1600000));
    assert_count(*state, "size 13 13", CORNERS_13);
}

static const uint64_t MODULI[] = {2,
                                  720720,
                                  1000000007,
                                  (uint64_t)1 << 63,
                                  ((uint64_t)1 << 63) + 9,
                                  UINT64_MAX,
                                  614889782588491410,
                                  GW_MODULUS_2_64};

static void assert_count_modulo(gw_context *context, const char *text, const mpz_t exact,
                                uint64_t modulus) {
    mpz_t residue;
    mpz_init_set(residue, exact);
    if (modulus == GW_MODULUS_2_64)
        mpz_fdiv_r_2exp(residue, exact, 64);
    else if (modulus)
        mpz_fdiv_r_ui(residue, exact, modulus);
    char *digits = mpz_get_str(NULL, 10, residue);
    assert_ok(gw_set(context, GW_OPTION_MODULUS, modulus));
    assert_count(context, text, digits);
    free(digits);
    mpz_clear(residue);
}

static void the_sweep_takes_any_modulus(void **state) {
    mpz_t exact;
    mpz_init_set_str(exact, CORNERS_13, 10);
    for (size_t i = 0; i < 2 * LENGTH(MODULI); i++) {
        assert_ok(gw_set(*state, GW_OPTION_PORTABLE, i % 2));
        assert_count_modulo(*state, "size 13 13", exact, MODULI[i / 2]);
    }
    mpz_clear(exact);
}

static void narrow_and_short_problems_are_cheap(void **state) {
    mpz_t exact;
    mpz_init(exact);
    mpz_ui_pow_ui(exact, 2, 4999);
    assert_count_modulo(*state, "size 2 5000", exact, 0);
    assert_count_modulo(*state, "size 5000 2", exact, 0);
    mpz_bin_uiui(exact, 138, 69);
    assert_count_modulo(*state, "size 70 70\nsteps 138", exact, 0);
    mpz_clear(exact);
}

/* The cells within reach of so short a path are too few for it. */
static void a_length_without_room_counts_nothing(void **state) {
    assert_count(*state, "steps 4\nwall 2 0 2 1\n...#\n...#\n..#.\nS.G#", "0");
}

enum { MOST = 700, BLOCK = 1, WALL_RIGHT = 2, WALL_DOWN = 4 };

static void count_by_table(uint8_t marks[MOST][MOST], int rows, int cols, mpz_t total) {
    mpz_t ways[MOST];
    for (int col = 0; col < cols; col++)
        mpz_init_set_ui(ways[col], col == 0);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (row > 0 && (marks[row - 1][col] & WALL_DOWN))
                mpz_set_ui(ways[col], 0);
            if (col > 0 && !(marks[row][col - 1] & WALL_RIGHT))
                mpz_add(ways[col], ways[col], ways[col - 1]);
            if (marks[row][col] & BLOCK)
                mpz_set_ui(ways[col], 0);
        }
    }
    mpz_set(total, ways[cols - 1]);
    for (int col = 0; col < cols; col++)
        mpz_clear(ways[col]);
}

static void assert_capped_count(gw_context *context, const char *text, const mpz_t exact,
                                uint64_t cap) {
    mpz_t capped;
    mpz_init_set_ui(capped, cap);
    assert_ok(gw_set(context, GW_OPTION_UP_TO, cap));
    assert_count_modulo(context, text, mpz_cmp(exact, capped) < 0 ? exact : capped, 0);
    assert_ok(gw_set(context, GW_OPTION_UP_TO, 0));
    mpz_clear(capped);
}

/* Few obstacles bring out inclusion and exclusion, and many the library's own table. */
static void monotone_counts_match_a_table(void **state) {
    static uint8_t marks[MOST][MOST];
    static char text[1 << 16];
    uint64_t seed = fresh_seed(5);
    mpz_t exact;
    mpz_init(exact);
    for (int round = 0; round < rounds(60); round++) {
        int least = round % 5 ? 8 : 600, rows = least + pick(&seed, 100),
            cols = least + pick(&seed, 100);
        int spread = round % 2 ? 4 : MOST, obstacles = pick(&seed, round % 3 ? 12 : 600);
        int used = snprintf(text, sizeof text, "size %d %d\nmoves monotone\n", rows, cols);
        memset(marks, 0, sizeof marks);
        for (int i = 0; i < obstacles; i++) {
            int kind = 1 << pick(&seed, 3), row = (2 + pick(&seed, spread)) % (rows - 1);
            int col = (2 + pick(&seed, spread)) % (cols - 1);
            marks[row][col] |= (uint8_t)kind;
            if (kind == BLOCK)
                used += snprintf(text + used, 64, "block %d %d\n", row, col);
            else
                used += snprintf(text + used, 64, "wall %d %d %d %d\n", row, col,
                                 row + (kind == WALL_DOWN), col + (kind == WALL_RIGHT));
        }
        count_by_table(marks, rows, cols, exact);
        assert_count_modulo(*state, text, exact, 0);
        for (size_t i = 0; i < LENGTH(MODULI); i++)
            assert_count_modulo(*state, text, exact, MODULI[i]);
        assert_capped_count(*state, text, exact, round % 2 ? UINT64_MAX : 1 + (uint64_t)round);
    }
    mpz_clear(exact);
}

static void many_required_cells_multiply(void **state) {
    enum { LEGS = 5000 };
    static char text[LEGS * 20];
    int used = snprintf(text, sizeof text, "size %d %d\nmoves monotone\n", LEGS + 1, LEGS + 1);
    for (int i = 1; i < LEGS; i++)
        used += snprintf(text + used, 20, "visit %d %d\n", i, i);
    mpz_t exact;
    mpz_init(exact);
    mpz_ui_pow_ui(exact, 2, LEGS);
    assert_count_modulo(*state, text, exact, 0);
    assert_count_modulo(*state, text, exact, UINT64_MAX);
    mpz_clear(exact);
}

static void large_binomials_match_gmps(void **state) {
    uint64_t seed = fresh_seed(8);
    mpz_t exact;
    mpz_init(exact);
    for (int round = 0; round < rounds(6); round++) {
        int rows = 8000 + pick(&seed, round % 2 ? 2000 : 500000), cols = 8000 + pick(&seed, 500000);
        char text[64];
        snprintf(text, sizeof text, "%d %d -9 -9", rows, cols);
        mpz_bin_uiui(exact, (unsigned)(rows + cols), (unsigned)rows);
        assert_count_modulo(*state, text, exact, 0);
    }
    mpz_clear(exact);
}

/* Neither may need a value for each pair of obstacles, nor the whole count. */
static void vast_boards_with_many_blocks_need_little_memory(void **state) {
    enum { BLOCKS = 50000, SIDE = 1000000 };
    static char text[BLOCKS * 24];
    uint64_t seed = fresh_seed(9);
    int used = snprintf(text, sizeof text, "size %d %d\nmoves monotone\n", SIDE, SIDE);
    for (int i = 1; i <= BLOCKS; i++)
        used += snprintf(text + used, 24, "block %d %d\n", i * 19, 1 + pick(&seed, SIDE - 2));
    gw_problem *problem = parse(*state, text);
    gw_path *path = NULL;
    assert_ok(gw_set(*state, GW_OPTION_MEMORY_LIMIT, 32 << 20));
    assert_ok(gw_solve(*state, problem, NULL, &path));
    assert_ok(gw_set(*state, GW_OPTION_UP_TO, 2));
    assert_count(*state, text, "2");
    gw_path_free(path);
    gw_problem_free(problem);
}

static void vast_boards_are_counted(void **state) {
    mpz_t exact, second;
    mpz_inits(exact, second, NULL);
    mpz_bin_uiui(exact, 30000, 10000);
    mpz_bin_uiui(second, 170000, 90000);
    mpz_mul(exact, exact, second);
    for (size_t i = 0; i <= LENGTH(MODULI); i++)
        assert_count_modulo(*state, "size 100001 100001\nmoves monotone\nvisit 10000 20000", exact,
                            i ? MODULI[i - 1] : 0);
    mpz_clears(exact, second, NULL);
    assert_ok(gw_set(*state, GW_OPTION_MODULUS, 0));
    assert_count(*state, "10000000 1 -9 -9", "10000001");
    assert_count(*state, "20 20 4 0", "56477364570");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(published_counts_hold_on_every_kernel),
        TEST(a_tight_memory_limit_costs_passes_not_the_answer),
        TEST(the_sweep_takes_any_modulus),
        TEST(narrow_and_short_problems_are_cheap),
        TEST(a_length_without_room_counts_nothing),
        TEST(monotone_counts_match_a_table),
        TEST(many_required_cells_multiply),
        TEST(large_binomials_match_gmps),
        TEST(vast_boards_with_many_blocks_need_little_memory),
        TEST(vast_boards_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
