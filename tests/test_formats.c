#include "support/helpers.h"

#define CASTLE "4\n2 4 3 4\n4 3 3 3\n"
#define PAWN "8 6 0 4\n"
#define MAZE "3 4 5\nS.X.\n..X.\n...D\n"
#define TRACKS "8x8:zv5m9a,7,5,1,2,2,2,S4,3,2,2,6,5,2,4,S3,2\n"
#define PAGE "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/tracks.html#"
#define GRID "size 2 3\nsteps 3..5\nvisit 1 1\nmap\nS.#\n..G\n"

static void assert_bytes_read_as(gw_context *context, const void *bytes, size_t size,
                                 const char *clean) {
    gw_reader *reader = NULL;
    gw_problem *problem = NULL, *next = NULL;
    assert_ok(gw_reader_new(context, bytes, size, GW_FORMAT_AUTO, &reader));
    if (gw_read(context, reader, &problem) != GW_OK)
        fail_msg("%s: %s", (const char *)bytes, gw_message(context));
    assert_int_equal(gw_read(context, reader, &next), GW_END);
    char *text = text_of(context, problem, GW_FORMAT_AUTO);
    assert_string_equal(text, clean);
    gw_text_free(text);
    gw_problem_free(problem);
    gw_reader_free(reader);
}

static void everyday_forms_read_as_the_clean_one(void **state) {
    static const char *const CASES[][2] = {
        {"4\r\n2 4 3 4\r\n4 3 3 3\r\n\x1a", CASTLE},
        {"4\r2 4 3 4\r4 3 3 3", CASTLE},
        {"\xef\xbb\xbf  4\n\n\t2\t4\t3\t4\n\n 4\xc2\xa0"
         "3\xa0"
         "3 3  ",
         CASTLE},
        {"４\n２　４　３　４\n４，３、３，３", CASTLE},
        {"4,,,\n2,4,3,4\n4;3;3;3", CASTLE},
        {"4 2 4 3 4 4 3 3 3", CASTLE},
        {"输入 #1\n" CASTLE, CASTLE},
        {"\xca\xe4\xc8\xeb\n" CASTLE, CASTLE},
        {"### Sample Input 1\n```text\n" CASTLE "```\n", CASTLE},
        {"---\n" CASTLE "---\n", CASTLE},
        {"8 6\n0 4", PAWN},
        {"8\n6\n0\n4", PAWN},
        {"100,100,50,50", "100 100 50 50\n"},
        {MAZE "0 0 0\n", MAZE},
        {"3 4 5\ns . # .\n. . x .\n…d", MAZE},
        {"3 4 5 S.X. ..X. ...D 0 0 0", MAZE},
        {"8x8dh:zv5m9a, 7,5,1,2,2,2,s4,3,\n2,2,6,5,2,4,S3,2", TRACKS},
        {"STEPS 3 .. 5 // a range\nMap\ns.x\n.Od", GRID},
        {"goal 1 2\nvisit 1 1\nblock 0 2\nsteps 3..5\nsize 2 3", GRID},
        {"steps 3..5\n..#\n.o.", GRID},
        {"steps 3..5\nS.*\n.oE", GRID},
        {"size 2x3\nsteps 3..5\n..#\n.o.", GRID},
        {"size 2 × 3\nsteps 3..5\n..#\n.o.", GRID},
        {"3 4 5\nS.*.\n..*.\n...E", MAZE},
        {"rows 2 ?\ncols 1 2 1", "size 2 3\nstart 0 0\ngoal 1 2\nrows 2 ?\ncols 1 2 1\n"},
        {"Source: https://example.org/show.php?pid=1010\n" MAZE, MAZE},
        {"// https://example.org/play?other/4/3/000\n" MAZE, MAZE},
        {"Test: all of it\n" PAWN, PAWN},
        {"输入输出样例\n输入 #1复制\n" PAWN "输出 #1复制\n1617\n说明/提示", PAWN},
        {"**Sample Input**\n" MAZE "0 0 0\n**Sample Output**\nYES", MAZE},
        {CASTLE "Output:\n0 4 5 1 2 3 7 11 10 9 13 14 15", CASTLE},
        {"4 2 4\n3 4 4 3 3\n3", CASTLE},
        {"map\nS.#\n.oG\nsteps 3..5", GRID},
        {"tracks:" TRACKS, TRACKS},
        {PAGE TRACKS, TRACKS},
        {PAGE "8x8%3Azv5m9a%2C7%2c5,1,2,2,2,S4,3,2,2,6,5,2,4,S3%2C2", TRACKS},
        {"Example 1:\nInput: obstacleGrid = [[0,0,0],[0,1,0]]\nOutput: 1\nExplanation: 1. Right",
         "size 2 3\nmoves monotone\nmap\nS..\n.#G\n"},
        {"输入：grid = [\n [0, 2, -1],\n [1, 0, 0]\n]\n输出：0",
         "size 2 3\nsteps all\nmap\n.G#\nS..\n"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_bytes_read_as(*state, CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
}

static void utf16_is_read_in_both_orders(void **state) {
    for (size_t low = 0; low < 2; low++) {
        unsigned char bytes[128] = {0};
        size_t size = 2;
        bytes[low] = 0xff;
        bytes[!low] = 0xfe;
        for (const char *at = MAZE; *at; at++, size += 2)
            bytes[size + low] = (unsigned char)*at;
        assert_bytes_read_as(*state, bytes, size, MAZE);
    }
}

static void a_title_leaves_a_note(void **state) {
    gw_problem_free(parse(*state, "Sample Input\n" MAZE));
    assert_string_equal(gw_message(*state), "skipped the title 'Sample Input'");
    gw_problem_free(parse(*state, MAZE));
    assert_string_equal(gw_message(*state), "");
}

static void bad_input_names_its_place_and_cause(void **state) {
    static const struct {
        const char *text, *place, *cause;
    } CASES[] = {
        {"", "1:1", "no problem"},
        {"4\n2 4 3 4\n4 3 3\n", "3:6", "row count 4 of 4"},
        {"4\n2 4 x 4\n4 3 3 3\n", "2:5", "found 'x'"},
        {"4\n2 4 -3 4\n4 3 3 3\n", "2:5", "at least 0"},
        {"4\n2 4 3.5 4\n4 3 3 3\n", "2:5", "whole number"},
        {CASTLE CASTLE, "4:1", "---"},
        {PAWN "Sample Output\n1617\n" PAWN, "4:1", "another problem"},
        {"0 1\n1 0", "1:1", "free 0 or free 1"},
        {"2 0 0 0\n0 0 0 0\n0 0 3 1", "1:1", "neither"},
        {"2\n0 1\n0 0", "1:1", "matrix of 0 and 1"},
        {"3 2\n0 1\n0 0\n1 0", "1:1", "matrix of 0 and 1"},
        {"0100\n0000\n0010\n0000", "1:1", "matrix of 0 and 1"},
        {"3 4 2\n2 2\n2 3", "1:1", "a list of walls"},
        {"2 2 1\n1 2", "1:1", "a list of walls"},
        {"5 5 2\n1 1 5 5\n2 2\n3 3", "1:1", "a list of walls"},
        {PAWN "6 6 3\n" PAWN "5 5 5 5 5", "1:1", "neither"},
        {"7 7\n4 4\n5 5", "1:1", "neither"},
        {"steps=all\nsize 3 3", "1:6", "space after 'steps'"},
        {"monotone\nsize 3 3", "1:1", "keyword moves"},
        {"through every cell\nsize 3 3", "1:1", "not a keyword"},
        {"只能向右或向下\nsize 3 3", "1:1", "found '只'"},
        {"https://example.org/play?other/4/3/000\n" TRACKS, "1:1", "may hold a puzzle"},
        {PAGE "8x8%23123", "1:74", "random seed"},
        {PAGE "2x2%3Ad%2C1%2CS2%2Cx%2C1", "1:88", "found 'x'"},
        {"[[0,0],[0]]", "1:10", "row 1 has 1 cell and needs 2"},
        {"[[1,3],[0,0]]", "1:5", "between -1 and 2"},
        {"[[1,1],[0,2]]", "1:11", "exactly one 1"},
        {"obstacleGrid = [[1,2]]", "1:20", "only 0 and 1"},
        {"[[0,0],[0,0]], k = 1", "1:16", "unexpected 'k'"},
        {"[[0,0],[0,0", "1:8", "never closed"},
        {"2 2 2\n0 1\n1 0", "1:1", "a list of walls"},
        {"2 2 2\nS.\n0 0 0", "3:1", "expected row 1"},
        {"2 2 2\nS\xa1\xa3\n.D", "2:2", "not UTF-8"},
        {"2 2 2\n…\x07\n.D", "2:1", "more than 2"},
        {"3 3 4\nS\x07", "2:2", "U+0007"},
        {"Input: 4\n2 4 3 4\n4 3 3 3", "1:1", "not a keyword"},
        {"4 2 4 3 4 4 3 3", "1:1", "neither"},
        {"1 1 1\n5 5 5\n1 1 1\n1 1 1", "1:1", "neither"},
        {"3 3 1 1\n2 2", "1:1", "neither"},
        {"2000000000\n1 1\n", "1:1", "4000000 cells"},
        {"6 6 3\n", "1:6", "column y"},
        {"6 99999999999999999999999 3 3", "1:3", "at most"},
        {"10000001 5 3 3", "1:1", "10000000 steps"},
        {"1,000 1,000 500 500", "1:2", "thousands"},
        {"6,,6,3,3", "1:2", "empty field"},
        {"2 2 2\n..\n.D\n", "1:1", "no start"},
        {"2 2 2\nSS\n.D\n", "2:2", "second start"},
        {"2 3 3\nS..\n.D\n", "3:3", "has 2 cells and needs 3"},
        {"2 2 2\nS..\n.D\n", "2:3", "more than 2"},
        {"2 2 2\nS。\n.D\n", "2:2", "'。' (U+3002)"},
        {"2 2 2\nS.\n.D\n..\n", "4:1", "more than the 2 rows"},
        {MAZE "0 0 0\n" MAZE, "6:1", "closing 0 0 0"},
        {"size 3 3\nstart 3 0", "2:7", "at most 2"},
        {"size 3 3\nrows 1 2", "2:6", "expected 3 row counts"},
        {"stepz 4\nsize 3 3", "1:1", "not a keyword"},
        {"move monotone\nsize 3 3", "1:1", "not a keyword"},
        {"S.?.\n...G", "1:3", "found '?'"},
        {"size 3 3\nlink 0 0 2 2", "2:10", "side by side"},
        {"size 3 3\nsteps 6..4", "2:10", "at least 6"},
        {"size 3 3\nsize 3 3", "2:1", "second size"},
        {"size 3 3\nmap\nS.\n.G", "1:6", "map's"},
        {"start 0 1\nmap\nS.\n.G", "3:1", "second start"},
        {"steps 4", "1:1", "size or a map"},
        {"size 2001 2000", "1:6", "4000000 cells"},
        {"8x8:ZV5M9A,7,5,1,2,2,2,S4,3,2,2,6,5,2,4,S3,2", "1:5", "case matters"},
        {"8x8:zv5m9,7,5,1,2,2,2,S4,3,2,2,6,5,2,4,S3,2", "1:10", "63 of"},
        {"2x2:d,1,2,S2,1", "1:7", "marked S"},
        {"2x2:Ac,1,S2,S2,1", "1:5", "off the board"},
        {"8x8#12345", "1:4", "random seed"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_reader *reader = reader_of(*state, CASES[i].text, GW_FORMAT_AUTO);
        gw_status status = GW_OK;
        for (gw_problem *problem = NULL; status == GW_OK; gw_problem_free(problem))
            status = gw_read(*state, reader, &problem);
        assert_contains(gw_message(*state), CASES[i].cause);
        assert_int_equal(status, GW_BAD_INPUT);
        size_t line = 0, column = 0;
        char place[48];
        gw_position(*state, &line, &column);
        snprintf(place, sizeof place, "%zu:%zu", line, column);
        assert_string_equal(place, CASES[i].place);
        gw_reader_free(reader);
    }
}

static void one_text_may_mix_formats(void **state) {
    static const gw_format EXPECTED[] = {GW_FORMAT_CASTLE, GW_FORMAT_PAWN,   GW_FORMAT_PAWN,
                                         GW_FORMAT_MAZE,   GW_FORMAT_TRACKS, GW_FORMAT_TRACKS,
                                         GW_FORMAT_GRID};
    gw_reader *reader = reader_of(
        *state, CASTLE "---\n" PAWN "---\n" PAWN "---\n" MAZE "---\n" TRACKS TRACKS "---\n" GRID,
        GW_FORMAT_AUTO);
    gw_problem *problem = NULL;
    for (size_t i = 0; i < LENGTH(EXPECTED); i++) {
        assert_ok(gw_read(*state, reader, &problem));
        assert_int_equal(gw_problem_format(problem), EXPECTED[i]);
        gw_problem_free(problem);
    }
    assert_int_equal(gw_read(*state, reader, &problem), GW_END);
    gw_reader_free(reader);
}

static void samples_follow_each_other(void **state) {
    gw_reader *reader =
        reader_of(*state,
                  "Input 1\n" PAWN "Output 1\n1617\nInput 2\n" CASTLE "样例 3\n" MAZE
                  "Output\nYES\nInput: [[0]]\n[[1,2]]\n---\n" PAGE TRACKS TRACKS,
                  GW_FORMAT_AUTO);
    int problems = 0;
    gw_status status = GW_OK;
    for (gw_problem *problem; (status = gw_read(*state, reader, &problem)) == GW_OK; problems++)
        gw_problem_free(problem);
    assert_int_equal(status, GW_END);
    assert_int_equal(problems, 7);
    gw_reader_free(reader);
}

static void a_named_format_is_never_doubted(void **state) {
    gw_reader *reader = reader_of(*state, "0 1\n1 0", GW_FORMAT_PAWN);
    gw_problem *problem = NULL;
    assert_ok(gw_read(*state, reader, &problem));
    assert_int_equal(gw_problem_size(problem, GW_COLUMN), 2);
    gw_problem_free(problem);
    gw_reader_free(reader);
}

static void formats_survive_the_grid_format(void **state) {
    static const char *const CASES[] = {CASTLE, PAWN, MAZE, TRACKS, "3 3 5 0\n"};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *original = parse(*state, CASES[i]);
        char *grid = text_of(*state, original, GW_FORMAT_GRID);
        gw_problem *copy = parse(*state, grid);
        char *back = text_of(*state, copy, gw_problem_format(original));
        assert_string_equal(back, CASES[i]);
        gw_text_free(grid);
        gw_text_free(back);
        gw_problem_free(original);
        gw_problem_free(copy);
    }
}

static void writers_refuse_to_drop_rules(void **state) {
    static const struct {
        const char *text;
        gw_format format;
        const char *lost;
    } CASES[] = {
        {MAZE, GW_FORMAT_CASTLE, "a number of steps"},
        {CASTLE, GW_FORMAT_MAZE, "counts"},
        {CASTLE, GW_FORMAT_PAWN, "four directions"},
        {PAWN, GW_FORMAT_TRACKS, "monotone"},
        {TRACKS, GW_FORMAT_CASTLE, "ends other than"},
        {TRACKS "link 0 0 0 1", GW_FORMAT_TRACKS, "whole piece"},
        {"size 2 3\nrows 2 2\ncols 1 2 1", GW_FORMAT_CASTLE, "not square"},
        {"size 3 3\nsteps 4..6", GW_FORMAT_MAZE, "exact number"},
        {"size 9 9\nmoves monotone\nblock 4 4", GW_FORMAT_PAWN, "one knight"},
        {"3\n1 1 3\n3 1 1", GW_FORMAT_TRACKS, "fewer than 4"},
        {"0", GW_FORMAT_GRID, "without cells"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i].text);
        char *text = NULL;
        assert_int_equal(gw_write(*state, problem, CASES[i].format, &text), GW_BAD_ARGUMENT);
        assert_contains(gw_message(*state), CASES[i].lost);
        gw_problem_free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(everyday_forms_read_as_the_clean_one),
        TEST(utf16_is_read_in_both_orders),
        TEST(a_title_leaves_a_note),
        TEST(bad_input_names_its_place_and_cause),
        TEST(one_text_may_mix_formats),
        TEST(samples_follow_each_other),
        TEST(a_named_format_is_never_doubted),
        TEST(formats_survive_the_grid_format),
        TEST(writers_refuse_to_drop_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
