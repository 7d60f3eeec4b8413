/* A state's score adds up, for each column, the prospect of the strip that ends there, less that of
 * the same strip without it: the chance of its count being met, given its neighbours on the left.
 */
#include "search/beam/beam.h"

#include <stdalign.h>
#include <string.h>

#include "search/beam/state.h"

enum { MOST_ORIGINS = 1 << 26 };
enum { GRADES = 1024 };                /* of the histogram that finds the cut-off */
enum { MERGING_PAUSE = 8 };            /* cells */
enum { END_COST = 5 * PROSPECT_UNIT }; /* a free end still to come could lie in many cells */
enum { ENTRIES_PER_STATE = 5 };        /* of strips, in the time that the sweep takes for one */

/* A move of a state, which is made only if it is among the best. */
typedef struct candidate {
    origin origin;
    int score;
    int term; /* of the column just swept */
} candidate;

typedef struct beam {
    frontier frontier;
    strip *with, *without; /* by column */
    row_table in_row;
    bool counts_cells;
    size_t width, state_bytes, count, candidate_count;
    char *states, *next_states;
    candidate *candidates;
    origin **origins; /* by cell and place */
} beam;

bool beam_suits(const board *board) {
    unsigned needed = FEATURE_APART_SIDES | FEATURE_COUNTS;
    unsigned known = needed | FEATURE_APART | FEATURE_STEPS | FEATURE_REQUIRED | FEATURE_UNPINNED;
    return (board->features & needed) == needed && !(board->features & ~known) &&
           MAX(board->rows, board->cols) <= LONGEST_SIDE;
}

static beam_state *state_at(const beam *b, char *states, size_t place) {
    return (beam_state *)(void *)(states + place * b->state_bytes);
}

static bool fits_length(const beam *b, const sweep_cell *cell, int cells) {
    const board *board = b->frontier.frame.board;
    int steps = cells - !board_has(board, FEATURE_LOOP);
    return steps <= board->max_steps &&
           steps + b->frontier.outlooks[cell->index].in_all >= board->min_steps;
}

/* Whether the pieces can still become one path. */
static bool keeps_one_path(const beam *b, const sweep_cell *cell, const beam_state *s,
                           unsigned move) {
    closure closure = closure_of(s, cell->col, move);
    if (closure == LEAVES_OPEN)
        return s->is_whole ? !move : cell->index + 1 < b->frontier.cells;
    return (closure == CLOSES_LOOP) == board_has(b->frontier.frame.board, FEATURE_LOOP) &&
           s->plug_count == arrivals_of(move);
}

static int row_prospect(const beam *b, const sweep_cell *cell, const beam_state *s, unsigned move) {
    if (cell->row_clue == GW_NO_CLUE)
        return 0;
    bool is_visited = move != 0;
    bool settles_next = is_visited & (cell->next_col > 0) & !s->columns[cell->next_col].tip;
    int lacking = cell->row_clue - s->in_row - is_visited - s->taken -
                  (settles_next & ((move & GOES_RIGHT) != 0));
    return lacking < 0 ? HOPELESS : b->in_row[s->undecided - settles_next][lacking];
}

static void rate_moves(beam *b, const sweep_cell *cell) {
    const strip *with = &b->with[cell->col];
    const int16_t *prospects = with->prospects[cell->row + 1],
                  *prospects_without = b->without[cell->col].prospects[cell->row + 1];
    int last = with->width - 1, tips_before = tip_states(last),
        free_ends = board_free_ends(b->frontier.frame.board);
    usage usages[WIDEST_STRIP] = {{0}};
    for (int i = 0; i <= last; i++)
        usages[i] = usage_of(with, i, cell->row + 1);
    menu menus[CONTEXTS];
    list_menus(b->frontier.frame.board, cell, menus);
    candidate *next = b->candidates;
    for (size_t place = 0; place < b->count; place++) {
        const beam_state *s = state_at(b, b->states, place);
        const beam_column *columns = s->columns + with->first;
        int used = 0, tips = 0; /* of the strip's other columns, as digits */
        for (int i = 0; i < last; i++) {
            used = used * usages[i].count + columns[i].used - usages[i].least;
            tips = tips * TIPS + columns[i].tip;
        }
        int given = prospects_without[used * tips_before + tips];
        int others = s->sum - columns[last].term - END_COST * s->ends_placed;
        const menu *m = &menus[context_of(s, cell->col, free_ends)];
        for (int k = given == HOPELESS ? 0 : m->count; k-- > 0;) {
            unsigned move = m->moves[k];
            int digit =
                columns[last].used + (move && cell->column_clue != GW_NO_CLUE) - usages[last].least;
            if (digit < 0 || digit >= usages[last].count || !keeps_one_path(b, cell, s, move) ||
                (b->counts_cells && !fits_length(b, cell, s->cells + (move != 0))))
                continue;
            int own = prospects[((used * usages[last].count + digit) * tips_before + tips) * TIPS +
                                (int)tip_after(move)];
            int in_row = row_prospect(b, cell, s, move);
            *next = (candidate){origin_of(place, move),
                                others + own - given + in_row - END_COST * (move >= PLACES_END),
                                own - given};
            next += (own != HOPELESS) & (in_row != HOPELESS);
        }
    }
    b->candidate_count = (size_t)(next - b->candidates);
}

static int grade_of(int best, int score) {
    return MIN(best - score, GRADES - 1);
}

static void select_best(beam *b) {
    if (b->candidate_count <= b->width)
        return;
    candidate *end = b->candidates + b->candidate_count, *next = b->candidates;
    size_t room = b->width;
    uint32_t in_grade[GRADES] = {0};
    int best = INT32_MIN, cutoff = 0;
    for (const candidate *c = b->candidates; c < end; c++)
        best = MAX(best, c->score);
    for (const candidate *c = b->candidates; c < end; c++)
        in_grade[grade_of(best, c->score)]++;
    while (cutoff < GRADES && in_grade[cutoff] <= room)
        room -= in_grade[cutoff++];
    for (const candidate *c = b->candidates; c < end; c++) {
        int grade = grade_of(best, c->score);
        bool takes_room = (grade == cutoff) & (room > 0);
        *next = *c;
        next += (grade < cutoff) | takes_room;
        room -= takes_room;
    }
    b->candidate_count = (size_t)(next - b->candidates);
}

/* Many pasts lead to one state, and the copies of a good one would fill the beam. */
static bool is_new(job *job, state_table *seen, const beam_state *s, int cols) {
    const uint64_t key[] = {s->plugs[0], hash_of_state(s, cols)};
    assert(seen->key_words == ARRAY_LENGTH(key));
    limb *times = table_insert(job, seen, key);
    return times && (*times)++ == 0;
}

static void make_moves(beam *b, const sweep_cell *cell) {
    job *job = b->frontier.job;
    int cols = b->frontier.frame.cols;
    state_table seen;
    bool merges = cell->index % MERGING_PAUSE == 0 && table_init(job, &seen, 2, 1, b->width);
    b->count = 0;
    for (const candidate *c = b->candidates; c < b->candidates + b->candidate_count; c++) {
        unsigned move = c->origin % (1 << MOVE_BITS);
        beam_state *s = state_at(b, b->next_states, b->count);
        memcpy(s, state_at(b, b->states, c->origin >> MOVE_BITS), b->state_bytes);
        s->sum += c->term - s->columns[cell->col].term;
        s->columns[cell->col].term = (int16_t)c->term;
        s->cells += b->counts_cells && move;
        make_move(s, cell, cols, move);
        b->origins[cell->index][b->count] = c->origin & ~(origin)PLACES_END;
        b->count += !merges || is_new(job, &seen, s, cols);
    }
    if (merges)
        table_release(job, &seen);
    char *spare = b->states;
    b->states = b->next_states;
    b->next_states = spare;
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
    size_t bytes = sizeof(beam_state) + (size_t)cols * sizeof(beam_column);
    b->state_bytes = (bytes + alignof(beam_state) - 1) / alignof(beam_state) * alignof(beam_state);
    b->states = job_alloc(job, b->width, b->state_bytes);
    b->next_states = job_alloc(job, b->width, b->state_bytes);
    b->candidates = NEW_ARRAY(job, candidate, MOST_SUCCESSORS * b->width);
    b->counts_cells = f->steps.mask != 0;
    origin *origins = NEW_ARRAY(job, origin, b->width * (size_t)f->cells);
    b->origins = NEW_ARRAY(job, origin *, f->cells);
    for (int index = 0; b->origins && index < f->cells; index++)
        b->origins[index] = origins + (size_t)index * b->width;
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
    b->count = 1;
    begin_row(state_at(b, b->states, 0), f->frame.cols);
    for (int index = 0; index < f->cells && b->count && job_running(job); index++) {
        sweep_cell cell = frontier_cell(f, index);
        job_count(job, COUNTER_SPARSE_STATES, b->count);
        if (cell.row_clue != GW_NO_CLUE && cell.col == 0)
            row_prospects(f, cell.row_clue, b->in_row);
        rate_moves(b, &cell);
        select_best(b);
        make_moves(b, &cell);
    }
    return !job_failed(job) && b->count && trace_origins(f, b->origins, found);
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
