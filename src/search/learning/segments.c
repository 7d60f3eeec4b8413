#include "search/learning/segments.h"

#include "search/learning/labels.h"
#include "search/learning/quotas.h"

typedef struct layout {
    solver *solver;
    int capacity;
    int *depth[2]; /* by cell, for what the solver's two searches have reached */
    int *literal;  /* by cell, in the segment at hand */
} layout;

/* Searches from a stop, not through others, and at most `radius` steps less those in `spent`. */
static void explore(layout *l, int pass, const chain *chain, int origin, int radius) {
    solver *s = l->solver;
    bfs *search = pass ? &s->island : &s->mainland;
    int *depth = l->depth[pass];
    for (int cell = bfs_start(search, origin); cell; cell = bfs_next(search)) {
        depth[cell] = cell == origin ? 0 : depth[bfs_parent(search, cell)] + 1;
        bool in_range = !pass || bfs_has_reached(&s->mainland, cell);
        int spent = depth[cell] + (pass && in_range ? l->depth[0][cell] : 0);
        if (in_range && spent + !pass <= radius && (cell == origin || !chain->is_stop[cell]))
            bfs_spread(search, cell, s->board->open[cell]);
    }
}

static bool add_label(layout *l, label added) {
    solver *s = l->solver;
    if (s->label_count == l->capacity) {
        if (l->capacity > INT32_MAX / 16)
            return job_fail_plainly(s->job, GW_MEMORY_LIMIT);
        label *labels = job_resize(s->job, s->labels, 2 * (size_t)l->capacity + 512, sizeof added);
        if (!labels)
            return false;
        s->labels = labels;
        l->capacity = 2 * l->capacity + 512;
    }
    l->literal[added.cell] = literal_of_label(s, s->label_count);
    s->labels[s->label_count++] = added;
    s->labels_from[added.chain][added.cell]++;
    return true;
}

static void link_labels(layout *l, int first, segment part) {
    solver *s = l->solver;
    for (label *at = s->labels + first; at < s->labels + s->label_count; at++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = at->cell + s->board->step[direction];
            bool skips = at->is_stop && (next == part.from || next == part.to) && part.least > 1;
            if ((s->board->open[at->cell] >> direction & 1) && !skips)
                at->beside[direction] = l->literal[next];
        }
    }
    for (int i = first; i < s->label_count; i++)
        l->literal[s->labels[i].cell] = NEVER;
}

static void lay_out_segment(layout *l, int kind, int index, int detour) {
    solver *s = l->solver;
    const chain *chain = &s->board->chains[kind];
    segment part = chain->segments[index];
    bool closed = part.from && part.to;
    int radius = closed ? part.least + MIN(part.most - part.least, detour) : part.most;
    int first = s->label_count;
    explore(l, 0, chain, part.from ? part.from : part.to, radius);
    if (closed)
        explore(l, 1, chain, part.to, radius);
    const bfs *cells = closed ? &s->island : &s->mainland;
    for (int i = 0; i < cells->count && !job_failed(s->job); i++) {
        int cell = cells->reached[i];
        bool in_range = !closed || (bfs_has_reached(&s->mainland, cell) &&
                                    l->depth[0][cell] + l->depth[1][cell] <= radius);
        if (chain->is_stop[cell] ? cell == part.from || cell == part.to : in_range)
            add_label(l, (label){cell, kind, index, {NEVER}, chain->is_stop[cell], !closed});
    }
    link_labels(l, first, part);
    s->work += (uint64_t)(s->label_count - first);
}

/* Turns the numbers of each cell's labels into lists of them. */
static bool index_by_cell(solver *s) {
    int total = 0;
    for (int kind = 0; kind < CHAINS; kind++)
        for (int cell = 0; s->labels_from[kind] && cell <= s->board->size; cell++)
            total = s->labels_from[kind][cell] += total;
    s->cell_labels = NEW_ARRAY(s->job, int, total);
    for (int i = s->label_count - 1; s->cell_labels && i >= 0; i--)
        s->cell_labels[--s->labels_from[s->labels[i].chain][s->labels[i].cell]] =
            literal_of_label(s, i);
    return s->cell_labels;
}

bool segments_lay_out(solver *s, int detour) {
    const board *board = s->board;
    int *memory = NEW_ARRAY(s->job, int, 3 * board->size);
    if (!memory)
        return false;
    layout l = {s, 0, {memory, memory + board->size}, memory + 2 * board->size};
    for (int kind = 0; kind < CHAINS; kind++) {
        if (board->chains[kind].count)
            s->labels_from[kind] = NEW_ARRAY(s->job, int, board->size + 1);
        for (int i = 0; i < board->chains[kind].count && job_running(s->job); i++)
            lay_out_segment(&l, kind, i, detour);
    }
    job_release(s->job, memory);
    return !job_failed(s->job) && index_by_cell(s);
}

int find_label(const solver *s, int chain, int cell, int segment) {
    for (int i = s->labels_from[chain][cell]; i < s->labels_from[chain][cell + 1]; i++)
        if (label_of(s, s->cell_labels[i])->segment == segment)
            return s->cell_labels[i];
    return NEVER;
}

/* Colours alternate from the stop on, so the segment's length says how many cells it has of each.
 */
static bool add_lengths(solver *s, int first, int end, segment part) {
    const board *board = s->board;
    int own = board_colour(board, board_cell(board, part.from ? part.from : part.to));
    for (int colour = 0; colour < 2; colour++) {
        for (int i = first; i < end; i++)
            if (board_colour(board, board_cell(board, s->labels[i].cell)) == colour)
                ints_push(s->job, &s->quota_members, literal_of_label(s, i));
        int leads = colour == own;
        if (!quota_add(s, (part.least + 1 + leads) / 2, (part.most + 1 + leads) / 2))
            return false;
    }
    return true;
}

bool segments_encode(solver *s) {
    for (int first = 0, end = 0; first < s->label_count; first = end) {
        const label *head = &s->labels[first];
        for (; end < s->label_count && s->labels[end].segment == head->segment &&
               s->labels[end].chain == head->chain;
             end++)
            if (s->labels[end].is_stop)
                imply(s, literal_of_label(s, end), BY_DECISION, 0);
        if (head->chain == BY_NUMBER &&
            !add_lengths(s, first, end, s->board->chains[BY_NUMBER].segments[head->segment]))
            return false;
    }
    return labels_begin(s);
}
