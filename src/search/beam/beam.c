/* A state's score adds up, for each column, the prospect of the strip that ends there, less that of
 * the same strip without it: the chance of its count being met, given its neighbours on the left.
 */
#include "search/beam/beam.h"

#include <string.h>

#include "count/plugs.h"
#include "search/beam/strip.h"

enum { MOST_ORIGINS = 1 << 26 };
enum { GRADES = 1024 };                /* of the histogram that finds the cut-off */
enum { MERGING_PAUSE = 8 };            /* cells */
enum { END_COST = 5 * PROSPECT_UNIT }; /* a free end still to come could lie in many cells */
enum { ENTRIES_PER_STATE = 5 };        /* of strips, in the time that the sweep takes for one */

/* Of the cells in a row that are still to be swept, those that a plug from above leads into, and
 * those below an empty cell. The others would touch the path. */
typedef struct row_ahead {
    int taken, undecided;
} row_ahead;

typedef struct entry {
    origin origin;
    int score, sum; /* the latter of the columns alone */
    int term;       /* of the column just swept */
    row_ahead ahead;
} entry;

typedef struct generation {
    uint64_t *keys;
    entry *entries;
    size_t count;
} generation;

typedef struct beam {
    frontier frontier;
    strip *with, *without; /* by column */
    row_table in_row;
    size_t width;
    generation kept, offspring;
    int16_t *terms[2]; /* by place and column, for this cell and the next */
    origin **origins;  /* by cell and place */
} beam;

bool beam_suits(const board *board) {
    unsigned needed = FEATURE_APART_SIDES | FEATURE_COUNTS;
    unsigned known = needed | FEATURE_APART | FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_UNPINNED;
    return (board->features & needed) == needed && !(board->features & ~known) &&
           MAX(board->rows, board->cols) <= LONGEST_SIDE;
}

/* Where a state lies in a strip's table, column by column. */
typedef struct position {
    int usage, tips, tip_states;
} position;

static position add_column(position p, const frontier *f, int col, usage usage, const uint64_t *key,
                           bool open) {
    tip tip = open ? TIP_OPEN : field_get(key, f->behind[col]) ? TIP_CLOSED : TIP_EMPTY;
    return (position){p.usage * usage.count + field_get(key, f->in_column[col]) - usage.least,
                      p.tips * TIPS + (int)tip, p.tip_states * TIPS};
}

static int prospect_at(const strip *s, int swept, position p) {
    return s->prospects[swept][p.usage * p.tip_states + p.tips];
}

static void add_offspring(beam *b, const uint64_t *key, entry entry) {
    size_t words = b->frontier.key_words;
    for (size_t w = 0; w < words; w++)
        b->offspring.keys[b->offspring.count * words + w] = key[w];
    b->offspring.entries[b->offspring.count++] = entry;
}

/* `ahead` is as it was before the cell. */
static row_ahead look_ahead(const frontier *f, int col, const uint64_t *key, row_ahead ahead) {
    for (int other = 0; col == 0 && other < f->frame.cols; other++) {
        ahead.taken += plug_at(key, other + 1) != NO_PLUG;
        ahead.undecided += !field_get(key, f->behind[other]);
    }
    ahead.taken -= plug_at(key, col + 1) != NO_PLUG;
    ahead.undecided -= !field_get(key, f->behind[col]);
    return ahead;
}

static int row_prospect(const beam *b, const sweep_cell *cell, successor child, row_ahead ahead) {
    const frontier *f = &b->frontier;
    if (cell->row_clue == GW_NO_CLUE || cell->next_col == 0)
        return 0;
    bool settles_next =
        child.move & ~(unsigned)STARTS_HERE && !field_get(child.key, f->behind[cell->next_col]);
    int lacking = cell->row_clue - field_get(child.key, f->in_row) - ahead.taken -
                  (settles_next && child.move & GOES_RIGHT);
    return lacking < 0 ? HOPELESS : b->in_row[ahead.undecided - settles_next][lacking];
}

static void breed(beam *b, const sweep_cell *cell) {
    frontier *f = &b->frontier;
    const strip *with = &b->with[cell->col], *without = &b->without[cell->col];
    int swept = cell->row + 1;
    usage usages[WIDEST_STRIP] = {{0}};
    for (int i = 0; i < with->width; i++)
        usages[i] = usage_of(with, i, swept);
    if (cell->row_clue != GW_NO_CLUE && cell->col == 0)
        row_prospects(f, cell->row_clue, b->in_row);
    b->offspring.count = 0;
    for (size_t i = 0; i < b->kept.count; i++) {
        const uint64_t *key = b->kept.keys + i * f->key_words;
        position left = {0, 0, 1};
        for (int k = 0, col = with->first; col < cell->col; k++, col++)
            left = add_column(left, f, col, usages[k], key, plug_at(key, col));
        int given = prospect_at(without, swept, left);
        int others =
            b->kept.entries[i].sum - b->terms[0][i * (size_t)f->frame.cols + (size_t)cell->col];
        row_ahead ahead = look_ahead(f, cell->col, key, b->kept.entries[i].ahead);
        successor next[MOST_SUCCESSORS];
        for (int k = given == HOPELESS ? 0 : frontier_successors(f, cell, key, next); k-- > 0;) {
            const uint64_t *child = next[k].key;
            int own = prospect_at(with, swept,
                                  add_column(left, f, cell->col, usages[with->width - 1], child,
                                             next[k].move & GOES_DOWN));
            int in_row = row_prospect(b, cell, next[k], ahead),
                besides = in_row - END_COST * field_get(child, f->placed);
            if (own != HOPELESS && in_row != HOPELESS)
                add_offspring(b, child,
                              (entry){origin_of(i, next[k].move), others + own - given + besides,
                                      others + own - given, own - given, ahead});
        }
    }
}

static int grade_of(int best, int score) {
    return MIN(best - score, GRADES - 1);
}

/* Many pasts lead to one state, and the copies of a good one would fill the beam. */
static bool is_new(job *job, state_table *seen, const uint64_t *key) {
    limb *times = table_insert(job, seen, key);
    return times && (*times)++ == 0;
}

static void keep(beam *b, const sweep_cell *cell, size_t child) {
    size_t words = b->frontier.key_words, cols = (size_t)b->frontier.frame.cols,
           place = b->kept.count++;
    entry entry = b->kept.entries[place] = b->offspring.entries[child];
    for (size_t w = 0; w < words; w++)
        b->kept.keys[place * words + w] = b->offspring.keys[child * words + w];
    memcpy(b->terms[1] + place * cols, b->terms[0] + (entry.origin >> MOVE_BITS) * cols,
           cols * sizeof(int16_t));
    b->terms[1][place * cols + (size_t)cell->col] = (int16_t)entry.term;
    b->origins[cell->index][place] = entry.origin;
}

static void select_best(beam *b, const sweep_cell *cell) {
    const generation *young = &b->offspring;
    job *job = b->frontier.job;
    size_t words = b->frontier.key_words, room = b->width;
    uint32_t in_grade[GRADES] = {0};
    int best = INT32_MIN, cutoff = 0;
    for (size_t i = 0; i < young->count; i++)
        best = MAX(best, young->entries[i].score);
    for (size_t i = 0; i < young->count; i++)
        in_grade[grade_of(best, young->entries[i].score)]++;
    while (cutoff < GRADES && in_grade[cutoff] <= room)
        room -= in_grade[cutoff++];
    state_table seen;
    bool merges = cell->index % MERGING_PAUSE == 0 && table_init(job, &seen, words, 1, b->width);
    b->kept.count = 0;
    for (size_t i = 0; i < young->count; i++) {
        int grade = grade_of(best, young->entries[i].score);
        if (grade > cutoff || (grade == cutoff && room == 0) ||
            (merges && !is_new(job, &seen, young->keys + i * words)))
            continue;
        room -= grade == cutoff;
        keep(b, cell, i);
    }
    if (merges)
        table_release(job, &seen);
    int16_t *spare = b->terms[0];
    b->terms[0] = b->terms[1];
    b->terms[1] = spare;
}

/* Wider strips foresee more, and are worth about as much work as the sweep itself. */
static int strip_width(const beam *b) {
    const frontier *f = &b->frontier;
    int width = MIN(WIDEST_STRIP, f->frame.cols);
    while (width > 2 && strip_size(f, (f->frame.cols - width) / 2, width) >
                            ENTRIES_PER_STATE * (double)b->width * f->frame.rows)
        width--;
    return width;
}

static bool prepare(job *job, beam *b) {
    const frontier *f = &b->frontier;
    int cols = f->frame.cols, width = strip_width(b);
    size_t young = MOST_SUCCESSORS * b->width;
    b->kept = (generation){NEW_ARRAY(job, uint64_t, b->width * f->key_words),
                           NEW_ARRAY(job, entry, b->width), 1};
    b->offspring = (generation){NEW_ARRAY(job, uint64_t, young * f->key_words),
                                NEW_ARRAY(job, entry, young), 0};
    origin *origins = NEW_ARRAY(job, origin, b->width * (size_t)f->cells);
    b->origins = NEW_ARRAY(job, origin *, f->cells);
    for (int index = 0; b->origins && index < f->cells; index++)
        b->origins[index] = origins + (size_t)index * b->width;
    for (int i = 0; i < 2; i++)
        b->terms[i] = NEW_ARRAY(job, int16_t, b->width * (size_t)cols);
    b->with = NEW_ARRAY(job, strip, cols);
    b->without = NEW_ARRAY(job, strip, cols);
    for (int col = 0; col < cols && !job_failed(job); col++) {
        int first = MAX(col + 1 - width, 0);
        if (strip_init(job, f, first, col + 1 - first, &b->with[col]))
            strip_init(job, f, first, col - first, &b->without[col]);
    }
    return !job_failed(job);
}

static bool sweep(job *job, beam *b, route *found) {
    frontier *f = &b->frontier;
    for (int index = 0; index < f->cells && b->kept.count && job_running(job); index++) {
        sweep_cell cell = frontier_cell(f, index);
        job_count(job, COUNTER_SPARSE_STATES, b->kept.count);
        breed(b, &cell);
        select_best(b, &cell);
    }
    return !job_failed(job) && b->kept.count && trace_origins(f, b->origins, found);
}

bool beam_search(job *job, const board *board, int attempt, uint64_t width, route *found) {
    static const int SIDES[ORIENTATIONS] = {0, 3, 2, 1, 4, 7, 6, 5};
    struct job scope = job_nested(job);
    double origins = MIN(job_memory_left(job) / 8 / sizeof(origin), MOST_ORIGINS);
    beam b = {.width = (size_t)MIN(width, (uint64_t)origins / (uint64_t)board->size) + 1};
    frame frame = frame_turned(frame_of(board), SIDES[attempt % ORIENTATIONS]);
    bool solved = frontier_init(&scope, &b.frontier, frame, false) && prepare(&scope, &b) &&
                  sweep(&scope, &b, found);
    if (scope.status == GW_MEMORY_LIMIT) /* the solver may do with less */
        job_recover(&scope);
    return job_end(&scope) == GW_OK && solved;
}
