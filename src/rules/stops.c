#include "rules/stops.h"

#include "instance/bfs.h"

void require_stops(compiler *c, const stop_list *stops) {
    for (size_t i = 0; i < stops->count; i++)
        c->board->required[board_index(c->board, stops->items[i].cell)] |= MUST_VISIT;
}

/* The fewest steps of a segment that passes no other stop, or -1. */
static int measure_segment(job *job, bfs *search, const chain *chain, segment segment) {
    const board *board = search->board;
    unsigned moves = board_has(board, FEATURE_MONOTONE) ? 1U << RIGHT | 1U << DOWN : ALL_SIDES;
    for (int cell = bfs_start(search, segment.from); cell && !bfs_has_reached(search, segment.to) &&
                                                     job_running_at(job, (uint64_t)search->head);
         cell = bfs_next(search))
        if (cell == segment.from || !chain->is_stop[cell])
            bfs_spread(search, cell, board->open[cell] & moves);
    if (!bfs_has_reached(search, segment.to))
        return -1;
    int steps = 0;
    for (int cell = segment.to; cell != segment.from; cell = bfs_parent(search, cell))
        steps++;
    return steps;
}

static bool measure_chain(compiler *c, const char *reason, chain *chain) {
    const board *board = c->board;
    bfs search;
    if (!bfs_init(c->job, board, &search))
        return false;
    int64_t total = 0;
    for (segment *s = chain->segments; s < chain->segments + chain->count; s++) {
        s->least = s->from && s->to ? measure_segment(c->job, &search, chain, *s) : 0;
        gw_cell from = board_cell(board, s->from), to = board_cell(board, s->to);
        if (s->least < 0)
            return job_prove_none(c->job, reason, "no way leads from (%d,%d) on to (%d,%d)",
                                  from.row, from.col, to.row, to.col);
        total += s->least;
        if (total > board->max_steps)
            return job_prove_none(c->job, reason,
                                  "the way by the stops up to (%d,%d) is longer than the %d steps "
                                  "that a path can have",
                                  to.row, to.col, board->max_steps);
    }
    for (segment *s = chain->segments; s < chain->segments + chain->count; s++)
        s->most = s->least + board->max_steps - (int)total;
    job_release(c->job, search.reached);
    return true;
}

static bool add_segment(compiler *c, const char *reason, chain *chain, int from, int to) {
    if (to && chain->is_stop[to])
        return blame_cell(c, reason, to, "would have to be visited twice");
    chain->is_stop[to] = to != 0;
    chain->segments[chain->count++] = (segment){.from = from, .to = to};
    return true;
}

bool build_chain(compiler *c, const stop *stops, size_t count, const char *reason, chain *chain) {
    const board *board = c->board;
    *chain = (struct chain){NEW_ARRAY(c->job, segment, count + 1), 0,
                            NEW_ARRAY(c->job, bool, board->size)};
    if (job_failed(c->job))
        return false;
    int last = board->start;
    chain->is_stop[last] = last != 0;
    for (size_t i = 0; i < count; i++) {
        int cell = board_index(board, stops[i].cell);
        if ((i > 0 || cell != board->start) && !add_segment(c, reason, chain, last, cell))
            return false;
        last = cell;
    }
    return (last == board->goal || add_segment(c, reason, chain, last, board->goal)) &&
           measure_chain(c, reason, chain);
}
