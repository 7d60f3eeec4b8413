#include "search/learning/segments.h"

#include "search/learning/quotas.h"

enum { MOST_COUNTED_LABELS = 1 << 21 }; /* in a chain, roughly */

typedef struct label_builder {
    solver *solver;
    int capacity;
    int *depth[2]; /* by cell, for what the solver's two searches have reached */
    int *literal;  /* by cell, among the labels being linked */
} label_builder;

/* Searches from a stop, not through others, and at most `radius` steps less those in `spent`. */
static void explore(label_builder *l, int pass, const chain *chain, int origin, int radius) {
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

static bool add_label(label_builder *l, label added) {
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
    s->labels[s->label_count++] = added;
    return true;
}

typedef struct label_range {
    int first, end;
} label_range;

/* Tells the labels in `from` about their neighbours in `to`. */
static void link_labels(label_builder *l, label_range from, label_range to, int which,
                        bool stops_may_meet) {
    solver *s = l->solver;
    for (int i = to.first; i < to.end; i++)
        l->literal[s->labels[i].cell] = literal_of_label(s, i);
    for (label *at = s->labels + from.first; at < s->labels + from.end; at++) {
        for (unsigned sides = s->board->open[at->cell]; sides; sides &= sides - 1) {
            int direction = first_direction(sides);
            int next = l->literal[at->cell + s->board->step[direction]];
            if (next && (stops_may_meet || !at->is_stop || !label_of(s, next)->is_stop))
                at->beside[which][direction] = next;
        }
    }
    for (int i = to.first; i < to.end; i++)
        l->literal[s->labels[i].cell] = NEVER;
}

/* Whether a cell that the searches reached can lie `offset` steps into a segment of this length. */
static bool fits_offset(const label_builder *l, segment part, int cell, bool is_stop, int offset) {
    int from_origin = part.from ? offset : part.most - offset;
    if (is_stop)
        return offset == (cell == part.from ? 0 : part.most);
    return l->depth[0][cell] <= from_origin && (from_origin - l->depth[0][cell]) % 2 == 0 &&
           (!part.from || !part.to || l->depth[1][cell] <= part.most - offset);
}

/* Replaces the segment's labels, which are the last from `first` on, by counted ones. */
static void count_labels(label_builder *l, int first, segment part) {
    solver *s = l->solver;
    int cells = s->label_count - first;
    label *plain = NEW_ARRAY(s->job, label, cells);
    if (!plain)
        return;
    memcpy(plain, s->labels + first, (size_t)cells * sizeof *plain);
    s->label_count = first;
    label_range last = {first, first};
    for (int offset = 0; offset <= part.most && job_running(s->job); offset++) {
        for (label *at = plain; at < plain + cells; at++) {
            at->offset = offset;
            at->may_end = offset == (part.from ? part.most : 0) && !(part.from && part.to);
            if (fits_offset(l, part, at->cell, at->is_stop, offset))
                add_label(l, *at);
        }
        label_range added = {last.end, s->label_count};
        link_labels(l, last, added, AFTER, true);
        link_labels(l, added, last, BEFORE, true);
        last = added;
    }
    job_release(s->job, plain);
}

static void lay_out_segment(label_builder *l, int kind, int index, int detour) {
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
            add_label(l, (label){cell, kind, index, UNCOUNTED, .is_stop = chain->is_stop[cell],
                                 .may_end = !closed});
    }
    label_range added = {first, s->label_count};
    if (kind == BY_NUMBER && part.least == part.most &&
        (int64_t)(added.end - first) * s->board->max_steps < 2 * MOST_COUNTED_LABELS)
        count_labels(l, first, part);
    else
        link_labels(l, added, added, BEFORE, part.least <= 1);
    s->work += (uint64_t)(s->label_count - first);
}

/* Turns the numbers of each cell's labels into lists of them. */
static bool index_by_cell(solver *s) {
    int total = 0;
    for (int i = 0; i < s->label_count; i++)
        s->labels_from[s->labels[i].chain][s->labels[i].cell]++;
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
    label_builder l = {s, 0, {memory, memory + board->size}, memory + 2 * board->size};
    for (int kind = 0; kind < CHAINS; kind++) {
        if (board->chains[kind].count)
            s->labels_from[kind] = NEW_ARRAY(s->job, int, board->size + 1);
        for (int i = 0; i < board->chains[kind].count && job_running(s->job); i++)
            lay_out_segment(&l, kind, i, detour);
    }
    job_release(s->job, memory);
    return !job_failed(s->job) && index_by_cell(s);
}

int find_label(const solver *s, int chain, int cell, int segment, int offset) {
    for (int i = s->labels_from[chain][cell]; i < s->labels_from[chain][cell + 1]; i++) {
        const label *label = label_of(s, s->cell_labels[i]);
        if (label->segment == segment && (label->offset == offset || label->offset == UNCOUNTED))
            return s->cell_labels[i];
    }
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
               s->labels[end].chain == head->chain && s->labels[end].offset == head->offset;
             end++)
            if (s->labels[end].is_stop)
                imply(s, literal_of_label(s, end), BY_DECISION, 0);
        for (int i = first; i < end && head->offset != UNCOUNTED; i++)
            ints_push(s->job, &s->quota_members, literal_of_label(s, i));
        segment part = s->board->chains[head->chain].segments[head->segment];
        if (head->offset != UNCOUNTED
                ? !quota_add(s, 1, 1)
                : head->chain == BY_NUMBER && !add_lengths(s, first, end, part))
            return false;
    }
    return true;
}
