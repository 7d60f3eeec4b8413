/* Every visited cell is connected to the start. A flood costs as much as hundreds of assignments,
 * so it runs often while it finds something, and rarely while it does not. The other propagators
 * are complete without it. */
#include "search/learning/state.h"

enum { CELLS_PER_TURN = 20 }; /* at its rarest, it floods this many for each decision */

enum { LARGE_BOARD = 4096 };

/* Stamps what open steps connect to `origin`, and leaves those cells in the queue. */
static int flood(solver *s, int origin) {
    int queued = 1;
    s->flood_queue[0] = origin;
    s->flooded[origin] = s->flood_stamp;
    for (int head = 0; head < queued; head++) {
        int cell = s->flood_queue[head];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = cell + s->board->step[direction];
            bool enters = (s->value[side_literal(s, cell, direction)] >= 0) &
                          (s->flooded[next] != s->flood_stamp);
            s->flood_queue[queued] = next;
            s->flooded[next] = enters ? s->flood_stamp : s->flooded[next];
            queued += enters;
        }
    }
    return queued;
}

/* Stores the closed steps around the queue's cells, and returns the cut's name. */
static int store_cut(solver *s, int cells) {
    int first = s->cuts.count;
    for (int i = 0; i < cells; i++) {
        int cell = s->flood_queue[i];
        for (unsigned sides = s->board->open[cell]; sides; sides &= sides - 1) {
            int direction = first_direction(sides);
            if (s->flooded[cell + s->board->step[direction]] != s->flood_stamp)
                ints_push(s->job, &s->cuts, side_literal(s, cell, direction));
        }
    }
    ints_push(s->job, &s->cuts, s->cuts.count - first);
    ints_push(s->job, &s->cuts, s->trail_size);
    return s->cuts.count - 2;
}

static bool empty_island(solver *s, int origin) {
    s->flood_stamp++;
    int cells = flood(s, origin), cut = store_cut(s, cells);
    for (int i = 0; i < cells; i++)
        if (s->value[literal_of(s->flood_queue[i], VAR_CELL)] > 0)
            return imply(s, negated(literal_of(s->flood_queue[i], VAR_CELL)), BY_REACH, cut);
    for (int i = 0; i < cells; i++)
        imply(s, negated(literal_of(s->flood_queue[i], VAR_CELL)), BY_REACH, cut);
    return true;
}

bool reach_propagate(solver *s) {
    if (--s->flood_countdown > 0 || (s->board->size > LARGE_BOARD && !job_running(s->job)))
        return true;
    uint32_t mainland = ++s->flood_stamp;
    s->work += (uint64_t)flood(s, s->board->start) / 8;
    bool consistent = true;
    for (int cell = 0; cell < s->board->size && consistent; cell++)
        if (s->flooded[cell] != mainland && s->value[literal_of(cell, VAR_CELL)] >= 0)
            consistent = empty_island(s, cell);
    int longer =
        MIN(s->flood_interval + 1 + s->flood_interval / 8, s->board->size / CELLS_PER_TURN);
    s->flood_interval = consistent ? longer : s->flood_interval / 4;
    s->flood_countdown = s->flood_interval;
    return consistent || job_failed(s->job);
}

void reach_undo(solver *s) {
    ints *cuts = &s->cuts;
    while (!job_failed(s->job) && cuts->count > 0 && cuts->items[cuts->count - 1] >= s->trail_size)
        cuts->count -= cuts->items[cuts->count - 2] + 2;
}

void reach_explain(solver *s, int literal, assignment why) {
    (void)literal;
    for (int i = why.detail - s->cuts.items[why.detail]; i < why.detail; i++)
        because(s, negated(s->cuts.items[i]));
}
