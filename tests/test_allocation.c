/* Fails each of the library's allocations in turn. The linker routes them through this file. */
#include "support/helpers.h"

static long until_failure = -1, live_blocks;

static bool fails_now(void) {
    return until_failure >= 0 && until_failure-- == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void __wrap_free(void *memory);

void *__wrap_calloc(size_t count, size_t size) {
    void *memory = fails_now() ? NULL : __real_calloc(count, size);
    live_blocks += memory != NULL;
    return memory;
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails_now() ? NULL : __real_realloc(memory, size);
}

void __wrap_free(void *memory) {
    live_blocks -= memory != NULL;
    __real_free(memory);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* Each question sums up its answer in `digest`. */
typedef gw_status question(gw_context *context, gw_problem *problem, uint64_t *digest);

static void digest_text(uint64_t *digest, const char *text) {
    for (; text && *text; text++)
        *digest = *digest * 31 + (uint64_t)*text;
}

static bool digest_path(void *digest, const gw_path *path) {
    digest_text(digest, gw_path_moves(path));
    return true;
}

static bool digest_hint(void *digest, const gw_hint *hint) {
    digest_text(digest, hint->explanation);
    return true;
}

static gw_status solve_and_draw(gw_context *context, gw_problem *problem, uint64_t *digest) {
    gw_path *path = NULL;
    char *texts[3] = {NULL};
    gw_status status = gw_solve(context, problem, NULL, &path);
    const gw_problem *problems[] = {problem};
    const gw_path *paths[] = {path};
    if (status == GW_OK)
        status = gw_draw(context, problem, path, GW_STYLE_COLOR, &texts[0]);
    if (status == GW_OK)
        status = gw_draw_svg(context, 1, problems, paths, NULL, &texts[1]);
    if (status == GW_OK)
        status = gw_write(context, problem, GW_FORMAT_GRID, &texts[2]);
    digest_text(digest, texts[2]); /* the pictures show a path, and any will do */
    for (size_t i = 0; i < LENGTH(texts); i++)
        gw_text_free(texts[i]);
    gw_path_free(path);
    return status;
}

static gw_status optimise(gw_context *context, gw_problem *problem, gw_aim aim, uint64_t *digest) {
    gw_path *path = NULL;
    int64_t bound = 0;
    gw_status status = gw_optimise(context, problem, aim, &path, &bound);
    *digest = (uint64_t)bound;
    gw_path_free(path);
    return status;
}

static gw_status longest(gw_context *context, gw_problem *problem, uint64_t *digest) {
    return optimise(context, problem, GW_LONGEST, digest);
}

static gw_status shortest(gw_context *context, gw_problem *problem, uint64_t *digest) {
    return optimise(context, problem, GW_SHORTEST, digest);
}

static gw_status heaviest(gw_context *context, gw_problem *problem, uint64_t *digest) {
    return optimise(context, problem, GW_HEAVIEST, digest);
}

static gw_status solve_first(gw_context *context, gw_problem *problem, uint64_t *digest) {
    gw_path *path = NULL;
    gw_status status = gw_solve(context, problem, "LURD", &path);
    if (path)
        digest_path(digest, path);
    gw_path_free(path);
    return status;
}

static gw_status count(gw_context *context, gw_problem *problem, uint64_t *digest) {
    gw_tally *tally = NULL;
    gw_status status = gw_count(context, problem, &tally);
    if (tally)
        digest_text(digest, gw_tally_total(tally));
    gw_tally_free(tally);
    return status;
}

static gw_status count_lightest(gw_context *context, gw_problem *problem, uint64_t *digest) {
    gw_problem *best = NULL;
    gw_status status = gw_narrow(context, problem, GW_LIGHTEST, &best);
    if (status == GW_OK)
        status = count(context, best, digest);
    gw_problem_free(best);
    return status;
}

static gw_status count_modulo_by_length(gw_context *context, gw_problem *problem,
                                        uint64_t *digest) {
    gw_set(context, GW_OPTION_MODULUS, 1000);
    gw_set(context, GW_OPTION_BY_LENGTH, 1);
    return count(context, problem, digest);
}

static gw_status list(gw_context *context, gw_problem *problem, uint64_t *digest) {
    return gw_list(context, problem, digest_path, digest);
}

/* Another engine would draw other paths. */
static bool count_path(void *paths, const gw_path *path) {
    *(uint64_t *)paths += path != NULL;
    return true;
}

static gw_status sample(gw_context *context, gw_problem *problem, uint64_t *digest) {
    return gw_sample(context, problem, 3, count_path, digest);
}

static gw_status explain(gw_context *context, gw_problem *problem, uint64_t *digest) {
    return gw_explain(context, problem, digest_hint, digest);
}

static bool digest_review(void *digest, const gw_hint *hint) {
    digest_text(digest, hint->marks);
    return true;
}

static gw_status check(gw_context *context, gw_problem *problem, uint64_t *digest) {
    static const char ANSWERS[] =
        "RRDD\nnone\n{\"status\":\"counted\",\"count\":\"12\",\"by_length\":{\"4\":\"6\"}}";
    gw_reader *reader = NULL;
    gw_status status = gw_reader_new(context, ANSWERS, strlen(ANSWERS), GW_FORMAT_AUTO, &reader);
    for (int i = 0; i < 3 && status != GW_MEMORY_LIMIT; i++) {
        status = gw_review(context, problem, reader, digest_review, digest);
        digest_text(digest, gw_message(context));
    }
    gw_reader_free(reader);
    return status;
}

/* Of the problem's own kind and size. */
static gw_status generate(gw_context *context, gw_problem *problem, uint64_t *digest) {
    gw_problem *made = NULL;
    char *text = NULL;
    gw_set(context, GW_OPTION_UNIQUE, gw_problem_size(problem, GW_ROW) < 4);
    gw_status status =
        gw_generate(context, gw_problem_format(problem), gw_problem_size(problem, GW_ROW),
                    gw_problem_size(problem, GW_COLUMN), &made);
    if (made)
        status = gw_write(context, made, GW_FORMAT_AUTO, &text);
    digest_text(digest, text);
    gw_text_free(text);
    gw_problem_free(made);
    return status;
}

/* From a description to a test, a smaller one, and its answer. */
static gw_status serve_a_contest(gw_context *context, gw_problem *problem, uint64_t *digest) {
    gw_contest *built_in = NULL, *contest = NULL;
    char *texts[3] = {NULL};
    gw_status status = gw_contest_at(context, 10, &built_in);
    const char *description = built_in ? gw_describe_contest(built_in)->text : "";
    if (status == GW_OK)
        status = gw_contest_new(context, description, strlen(description), &contest);
    if (status == GW_OK)
        status = gw_contest_generate(context, contest, 0, 2, 3, &texts[0]);
    if (status == GW_OK)
        status = gw_contest_shrink(context, contest, texts[0], strlen(texts[0]), &(uint64_t){0},
                                   &texts[1]);
    if (status == GW_OK)
        status = gw_contest_answer(context, contest, problem, 1, NULL, &texts[2]);
    digest_text(digest, texts[2]);
    for (size_t i = 0; i < LENGTH(texts); i++)
        gw_text_free(texts[i]);
    gw_contest_free(built_in);
    gw_contest_free(contest);
    return status;
}

static gw_status attempt(const char *text, question *ask, uint64_t *digest) {
    gw_context *context = gw_context_new();
    gw_reader *reader = NULL;
    gw_problem *problem = NULL;
    gw_status status = context ? gw_reader_new(context, text, strlen(text), GW_FORMAT_AUTO, &reader)
                               : GW_MEMORY_LIMIT;
    if (status == GW_OK)
        status = gw_read(context, reader, &problem);
    if (status == GW_OK)
        status = ask(context, problem, digest);
    gw_problem_free(problem);
    gw_reader_free(reader);
    gw_context_free(context);
    return status;
}

#define CASTLE "4\n2 4 3 4\n4 3 3 3\n"
#define TANGLED "10\n9 6 8 6 8 6 8 6 8 6\n8 7 8 7 7 8 8 7 1 10\n"
#define TRACKS "8x8:Cl5pAl3n9e,6,6,S5,5,3,5,5,5,S7,6,3,5,7,4,4,4\n"
#define ZIP "genre zip\nwall 0 0 0 1\n1..\n.2.\n..3"
#define NUMBRIX "genre numbrix\n. 2 . .\n. . 8 .\n. . . 12"
#define SNAKE "genre snake\nrows 3 2 2 1\ncols 4 1 3 0"
#define CORRIDORS "S......\n.##.##.\n.......\n.##.##.\n......D"
#define AMONG "size 4 4\nturns 0..5\nturn 1 1\namong 1 visit 0 3 straight 2 2 link 3 0 3 1"
#define WEIGHTS "weight 1 turns\nweights\n1 -2 3\n-4 5 -6\n7 8 -9"
#define MAZE "4 4 9\nS.X.\n..X.\n..XD\n....\n"

static void every_failure_is_a_status_and_leaks_nothing(void **state) {
    (void)state;
    static const struct {
        const char *text;
        question *ask;
    } CASES[] = {
        {TANGLED, solve_and_draw},
        {"12\n6 8 7 3 5 7 8 8 9 7 7 10\n7 4 7 9 8 7 11 11 11 5 4 1", solve_and_draw},
        {MAZE, solve_and_draw},
        {AMONG, solve_and_draw},
        {MAZE, serve_a_contest},
        {AMONG, count},
        {AMONG, explain},
        {WEIGHTS, heaviest},
        {WEIGHTS, count_lightest},
        {"weights\n1 2 1\n1 1 1", count_lightest},
        {"size 5 5\nsteps all", solve_and_draw},
        {"6 6 3 3", solve_and_draw},
        {CASTLE, solve_first},
        {"size 4 4", solve_first},
        {"size 5 5\nstart 1 1\ngoal 3 2", count},
        {"size 5 5\nrows 4 ? 3 ? ?", count},
        {"3000 3000 100 100", count},
        {"size 4 4", count_modulo_by_length},
        {"3000 3000 1500 1500", count_modulo_by_length},
        {"size 3 4", list},
        {"6 6 3 3", list},
        {"size 4 4", sample},
        {"6 6 3 3", sample},
        {TRACKS, sample},
        {TRACKS, explain},
        {TRACKS "block 1 0\nvisit 2 2", explain},
        {"size 3 3\nrows 3 ? ?\nblock 0 1\nvisit 1 1", explain},
        {"size 3 3\nrows 2 ? ?", explain},
        {"size 3 3", check},
        {CASTLE, generate},
        {"3\n1 1 3\n3 1 1", generate},
        {"2 2 2\nS.\n.D", generate},
        {"6 6 3 3", generate},
        {"4x4:p,S1,1,1,1,S1,1,1,1", generate},
        {ZIP, solve_and_draw},
        {ZIP, explain},
        {ZIP, generate},
        {ZIP, sample},
        {NUMBRIX, solve_first},
        {NUMBRIX, explain},
        {"genre numbrix\nsize 3 3", generate},
        {SNAKE, solve_and_draw},
        {SNAKE, explain},
        {SNAKE, generate},
        {"genre simple-loop\nsize 4 4", generate},
        {"genre slitherlink\nsize 3 3", generate},
        {"genre masyu\nsize 4 4", generate},
        {"genre yajilin\nsize 4 4", generate},
        {"size 40 40\nloop\nsteps 100", solve_and_draw},
        {"size 3 4\nloop", solve_first},
        {"size 6 6\nblock 2 2\nblock 3 4", longest},
        {"size 4 4\napart sides\nstart any\ngoal any", longest},
        {"size 7 7\nvisit 0 6\nvisit 6 0\nvisit 3 3", shortest},
        {CORRIDORS, count_modulo_by_length},
        {CORRIDORS, sample},
        {"size 6 6\nstart any\ngoal any", count},
        {"size 6 6\nloop", sample},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        uint64_t expected_digest = 0;
        gw_status expected = attempt(CASES[i].text, CASES[i].ask, &expected_digest);
        assert_true(expected == GW_OK || expected == GW_WRONG);
        for (long victim = 0, unused = -1; unused < 0; victim++) {
            uint64_t digest = 0;
            until_failure = victim;
            gw_status status = attempt(CASES[i].text, CASES[i].ask, &digest);
            unused = until_failure;
            until_failure = -1;
            /* Another method may stand in, but then the answer must be the same. */
            if (live_blocks != 0 ||
                (status != GW_MEMORY_LIMIT && (status != expected || digest != expected_digest)))
                fail_msg("case %zu, allocation %ld: status %d, %ld blocks leaked", i, victim,
                         status, live_blocks);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_failure_is_a_status_and_leaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
