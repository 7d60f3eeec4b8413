/* The dense sweep on boards beyond brute force, against the sparse one: in every form of number, on
 * every kernel, shared among ranks, and stopped and resumed. */
#include "compile/compile.h"
#include "count/dense/dense.h"
#include "count/sparse/sparse.h"
#include "engines/engine.h"
#include "support/threaded_team.h"

enum { TEXT_SIZE = 1024 };

static void add_line(char *text, const char *format, int a, int b, int c, int d) {
    char line[64];
    const int numbers[] = {a, b, c, d};
    size_t used = 0, next = 0;
    for (; *format; format++)
        used += (size_t)(*format == '#' ? snprintf(line + used, 16, "%d", numbers[next++])
                                        : snprintf(line + used, 2, "%c", *format));
    snprintf(text + strlen(text), TEXT_SIZE - strlen(text), "%s\n", line);
}

static int pick_line(uint64_t *seed, int lines) {
    return chance(seed, 50) ? pick(seed, lines) : pick(seed, 2) * (lines - 1);
}

static gw_problem *random_board(gw_context *context, uint64_t *seed, int widest, int longest) {
    int cols = 2 + pick(seed, widest - 1), rows = 2 + pick(seed, longest - 1), ends = pick(seed, 5);
    char text[TEXT_SIZE] = "";
    add_line(text, ends == GW_LOOP ? "size # #\nloop" : "size # #", rows, cols, 0, 0);
    if (ends != GW_LOOP) {
        add_line(text, ends & GW_FREE_START ? "start any" : "start # #", pick_line(seed, rows),
                 pick_line(seed, cols), 0, 0);
        add_line(text, ends & GW_FREE_GOAL ? "goal any" : "goal # #", pick_line(seed, rows),
                 pick_line(seed, cols), 0, 0);
    }
    for (int rules = pick(seed, 2) * pick(seed, 7); rules > 0; rules--) {
        static const char *const RULES[] = {"block # #", "visit # #", "wall # # # #",
                                            "link # # # #"};
        int row = pick(seed, rows - 1), col = pick(seed, cols - 1), down = pick(seed, 2);
        add_line(text, RULES[pick(seed, 4)], row, col, row + down, col + !down);
    }
    int least = pick(seed, rows * cols), lengths = pick(seed, 5);
    if (lengths < 2)
        add_line(text, lengths ? "steps #..#" : "steps all", least, least + pick(seed, 9), 0, 0);
    return parse(context, text);
}

/* A checkpoint in memory. After so many are written, it cancels one rank's work. */
typedef struct vault {
    char *bytes[2]; /* the last, and the new one */
    size_t size[2], read;
    int writes_left;
    gw_context *victim;
} vault;

static size_t read_vault(void *user, void *bytes, size_t size) {
    vault *v = user;
    size = MIN(size, v->size[0] - v->read);
    memcpy(bytes, v->bytes[0] + v->read, size);
    v->read += size;
    return size;
}

static bool write_vault(void *user, const void *bytes, size_t size) {
    vault *v = user;
    v->bytes[1] = must(realloc(v->bytes[1], v->size[1] + size));
    memcpy(v->bytes[1] + v->size[1], bytes, size);
    v->size[1] += size;
    return true;
}

static void finish_vault(void *user, bool is_whole) {
    vault *v = user;
    assert_true(is_whole);
    free(v->bytes[0]);
    *v = (vault){{v->bytes[1]}, {v->size[1]}, 0, v->writes_left - 1, v->victim};
    if (v->writes_left == 0)
        gw_cancel(v->victim, true);
}

static gw_store open_vault(vault *v, int writes, gw_context *victim) {
    *v = (vault){{v->bytes[0]}, {v->size[0]}, 0, writes, victim};
    return (gw_store){v, v->bytes[0] ? read_vault : NULL, write_vault, finish_vault};
}

static histogram open_histogram(job *job, const board *board, count_request request) {
    histogram counts;
    assert_true(histogram_init(job, &counts, request, board->min_steps, board->max_steps,
                               board_length_stride(board)));
    return counts;
}

/* One try with a team, a kernel and a plan at random. Returns whether it finished. */
static bool count_a_while(job *parent, const board *board, vault *v, histogram *counts,
                          uint64_t *seed) {
    gw_context *context = parent->context;
    crew crew;
    int ranks = chance(seed, 40) ? 1 : 1 + pick(seed, MOST_RANKS);
    context->option[GW_OPTION_THREADS] = 1 + (uint64_t)pick(seed, 3);
    context->option[GW_OPTION_PORTABLE] = chance(seed, 60);
    start_crew(&crew, context, ranks);
    job job = job_nested(parent);
    dense_plan plan = plan_dense(&job, board, counts->request, BEST_ORIENTATION);
    plan = plan_dense(&job, board, counts->request, plan.orientation ^ 2 * pick(seed, 4));
    plan.is_exact &= chance(seed, 70);
    if (plan.most_limbs > 1 && chance(seed, 30))
        plan.most_limbs--, plan.surely_fit = false;
    gw_store store = open_vault(v, 1 + pick(seed, 30), crew.members[pick(seed, ranks)].context);
    checkpoint c = {&store, .interval = 0};
    bool finished = checkpoint_open(&job, &c, counts->request, board) &&
                    count_dense(&job, plan, v->bytes[0] || chance(seed, 60) ? &c : NULL, counts);
    assert_int_equal(job.status, finished ? GW_OK : GW_CANCELLED);
    job_recover(&job);
    job_end(&job);
    end_crew(&crew);
    gw_cancel(context, false);
    return finished;
}

static int compare_sweeps(job *job, const board *board, count_request request, uint64_t *seed) {
    histogram dense = open_histogram(job, board, request),
              sparse = open_histogram(job, board, request);
    sparse_plan plan = plan_sparse(board, request.by_length);
    vault v = {0};
    int stops = 0;
    assert_true(count_sparse(job, &plan, UNBOUNDED, NULL, &sparse, &(sparse_count *){NULL}));
    while (!count_a_while(job, board, &v, &dense, seed))
        stops++;
    for (size_t i = 0; i < dense.size; i++) {
        if (request.modular) {
            reduce(dense.entries[i].ways, request.modulus);
            reduce(sparse.entries[i].ways, request.modulus);
        }
        assert_int_equal(mpz_cmp(dense.entries[i].ways, sparse.entries[i].ways), 0);
    }
    histogram_clear(&dense);
    histogram_clear(&sparse);
    free(v.bytes[0]);
    return stops;
}

static void the_sweeps_agree(void **state) {
    static const limb MODULI[] = {0, 1000000007, INT64_MAX, (limb)1 << 63, UINT64_MAX - 58};
    uint64_t seed = fresh_seed(14);
    int stops = 0;
    for (int compared = 0; compared < rounds(100);) {
        gw_problem *problem =
            compared % 2 ? random_board(*state, &seed, 8, 12) : random_board(*state, &seed, 5, 70);
        count_request request = {chance(&seed, 30), .by_length = chance(&seed, 25)};
        request.modulus = request.modular ? MODULI[pick(&seed, LENGTH(MODULI))] : 0;
        job job = job_begin(*state);
        instance instance;
        if (compile(&job, problem, &instance) && instance.form == AS_BOARD) {
            stops += compare_sweeps(&job, &instance.board, request, &seed);
            compared++;
        }
        job_end(&job);
        gw_problem_free(problem);
    }
    assert_true(stops >= rounds(100) / 5);
}

/* Wide enough for parts, threads, and many parcels between ranks. OEIS A007764, A140517, A288032
 * and A145157. */
static void published_counts_survive_teams_and_stops(void **state) {
    static const char *const CASES[][2] = {
        {"size 14 14", "69450664761521361664274701548907358996488"},
        {"size 14 14\nloop", "38157703688577845304445530851242055267353"},
        {"size 11 11\nstart any\ngoal any", "5028368533802124263609489682"},
        {"size 13 13\ngoal any\nsteps all", "660340630211753942588170"}};
    uint64_t seed = fresh_seed(15);
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i][0]);
        job job = job_begin(*state);
        instance instance;
        vault v = {0};
        assert_true(compile(&job, problem, &instance));
        histogram counts = open_histogram(&job, &instance.board, (count_request){0});
        while (!count_a_while(&job, &instance.board, &v, &counts, &seed))
            assert_non_null(v.bytes[0]);
        char digits[64];
        assert_string_equal(mpz_get_str(digits, 10, counts.entries->ways), CASES[i][1]);
        histogram_clear(&counts);
        free(v.bytes[0]);
        job_end(&job);
        gw_problem_free(problem);
    }
}

static gw_status resume(gw_context *context, const gw_problem *problem, vault *v, int writes,
                        char *total) {
    gw_store store = open_vault(v, writes, context);
    gw_tally *tally = NULL;
    gw_status status = gw_count_resumable(context, problem, &store, 0, &tally);
    snprintf(total, TEXT_SIZE, "%s", tally ? gw_tally_total(tally) : "");
    gw_tally_free(tally);
    gw_cancel(context, false);
    return status;
}

/* Resumes from a copy of `size` bytes, in which the bits `flip` of one byte are changed. */
static void assert_refused(gw_context *context, const gw_problem *problem, const vault *good,
                           size_t size, size_t at, unsigned flip) {
    char total[TEXT_SIZE];
    vault bad = {{must(calloc(good->size[0] + 1, 1))}, .size = {size}};
    memcpy(bad.bytes[0], good->bytes[0], good->size[0]);
    ((unsigned char *)bad.bytes[0])[at] ^= (unsigned char)flip;
    assert_int_equal(resume(context, problem, &bad, 1, total), GW_BAD_INPUT);
    assert_int_equal(bad.writes_left, 1);
    free(bad.bytes[0]);
}

/* Any changed byte, any cut, and anything added. */
static void all_damage_is_found_before_anything_is_written(void **state) {
    static const char *const CASES[] = {"size 5 40", "size 4 30\napart sides"};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        gw_problem *problem = parse(*state, CASES[i]);
        char total[TEXT_SIZE];
        vault good = {0};
        assert_int_equal(resume(*state, problem, &good, 35, total), GW_CANCELLED);
        size_t size = good.size[0];
        for (size_t at = 0; at < size; at++) {
            assert_refused(*state, problem, &good, at, 0, 0);
            assert_refused(*state, problem, &good, size, at, 1U << at % 8);
        }
        assert_refused(*state, problem, &good, size + 1, 0, 0);
        while (resume(*state, problem, &good, 7, total) != GW_OK)
            assert_string_equal(gw_reason(*state), "interrupted");
        assert_count(*state, CASES[i], total);
        free(good.bytes[0]);
        gw_problem_free(problem);
    }
}

enum { MOST_PATHS = 150, EACH = 60, SPELLING = 32 };

typedef struct census {
    char spellings[MOST_PATHS][SPELLING];
    int hits[MOST_PATHS], count;
    bool is_closed; /* to new paths */
} census;

static bool note_route(void *user, const route *route) {
    census *c = user;
    char text[SPELLING];
    int known = 0;
    snprintf(text, sizeof text, "%d %d %.*s", route->first.row, route->first.col, route->steps,
             route->moves);
    while (known < c->count && strcmp(c->spellings[known], text) != 0)
        known++;
    assert_true(known < c->count || !c->is_closed);
    if (known == c->count)
        memcpy(c->spellings[c->count++], text, sizeof text);
    c->hits[known] += c->is_closed;
    return c->count < MOST_PATHS;
}

/* Pearson's chi-squared test against the solver's list, at about five standard deviations. */
static bool looks_uniform(job *job, const board *board, census *c, int each) {
    dense_plan plan = plan_dense_sampling(board, 1);
    c->is_closed = true;
    memset(c->hits, 0, sizeof c->hits);
    assert_true(sample_dense(job, &plan, (uint64_t)c->count * (uint64_t)each, note_route, c));
    double excess = 1 - c->count;
    for (int i = 0; i < c->count; i++)
        excess += (double)(c->hits[i] - each) * (c->hits[i] - each) / each;
    return excess < 0 || excess * excess < 50.0 * c->count + 300;
}

static void dense_samples_are_uniform(void **state) {
    uint64_t seed = fresh_seed(16);
    for (int tested = 0; tested < rounds(60);) {
        gw_problem *problem = random_board(*state, &seed, 4, 5);
        job job = job_begin(*state);
        instance instance;
        census c = {0};
        void *lister = NULL;
        if (compile(&job, problem, &instance) && instance.form == AS_BOARD)
            SEARCH_ENGINE.run(&job, &instance,
                              &(request){ASK_LIST, .receive = note_route, .user = &c}, UNBOUNDED,
                              &lister);
        if (c.count > 2 && c.count < MOST_PATHS) {
            /* Among a thousand boards one may fail by chance. A bias grows with the samples. */
            assert_true(looks_uniform(&job, &instance.board, &c, EACH) ||
                        looks_uniform(&job, &instance.board, &c, 50 * EACH));
            tested++;
        }
        job_end(&job);
        gw_problem_free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_sweeps_agree), TEST(published_counts_survive_teams_and_stops),
        TEST(all_damage_is_found_before_anything_is_written), TEST(dense_samples_are_uniform)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
