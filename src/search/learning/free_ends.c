#include "search/learning/free_ends.h"

#include "search/learning/quotas.h"
#include "search/learning/stored.h"

/* A path of an even number of cells has one end of each colour. */
static bool add_end_quota(solver *s, int colour, int least, int most) {
    const board *board = s->board;
    for (int cell = 0; cell < board->size; cell++)
        if (board->open[cell] && colour != !board_colour(board, board_cell(board, cell)))
            ints_push(s->job, &s->quota_members, literal_of(cell, VAR_END));
    return quota_add(s, least, most);
}

bool free_ends_encode(solver *s) {
    const board *board = s->board;
    if ((board->start && !imply(s, end_literal(s, board->start), BY_DECISION, 0)) ||
        (board->goal && !imply(s, end_literal(s, board->goal), BY_DECISION, 0)))
        return false;
    if (s->first_vars) {
        for (int cell = 0; cell < board->size; cell++) {
            if (board->open[cell])
                ints_push(s->job, &s->quota_members, first_literal(s, cell));
            else
                imply(s, negated(first_literal(s, cell)), BY_DECISION, 0);
        }
        if (!quota_add(s, 1, 1))
            return false;
    }
    if (board->min_steps == board->max_steps && board->min_steps % 2)
        return add_end_quota(s, 0, 1, 1) && add_end_quota(s, 1, 1, 1);
    return add_end_quota(s, -1, 2, 2);
}

/* A monotone path enters a cell at most once, from above or the left, and never its first. */
static bool keep_monotone(solver *s, int cell) {
    int no[DIRECTIONS], first = first_literal(s, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        no[direction] = negated(side_literal(s, cell, direction));
    return enforce(s, no[UP], no[LEFT], NEVER, NEVER) &&
           enforce(s, no[DOWN], no[RIGHT], NEVER, NEVER) &&
           enforce(s, negated(first), no[UP], NEVER, NEVER) &&
           enforce(s, negated(first), no[LEFT], NEVER, NEVER);
}

bool free_ends_propagate(solver *s, int cell) {
    if (!s->board->open[cell])
        return true;
    return (!s->first_vars ||
            enforce(s, negated(first_literal(s, cell)), end_literal(s, cell), NEVER, NEVER)) &&
           (!board_has(s->board, FEATURE_MONOTONE) || keep_monotone(s, cell));
}
