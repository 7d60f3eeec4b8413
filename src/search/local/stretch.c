#include "search/local/stretch.h"

#include "search/local/fetch.h"
#include "search/local/reroute.h"

enum { FETCHING_PERCENT = 60 }; /* of the attempts with required cells */
/* The score of a step while wandering, in sixteenths of a step from the goal. */
enum { PER_DISTANCE = 16, PER_FREE_NEIGHBOUR = -8, NOISE_BITS = 4 };

static unsigned unseen_sides(const board *board, const uint8_t *entered, int cell) {
    unsigned sides = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        sides |= (unsigned)(entered[cell + board->step[direction]] == FREE) << direction;
    return sides & board->open[cell];
}

/* Keeping away from the goal leaves the way home open, and hugging what is used leaves few gaps. */
static int pick_wandering_step(stretcher *s, const uint8_t *entered, int cell) {
    const board *board = s->board;
    int chosen = -1, best = INT32_MIN;
    uint64_t bits = rng_next(s->random);
    for (unsigned sides = unseen_sides(board, entered, cell); sides;
         sides &= sides - 1, bits >>= NOISE_BITS) {
        int direction = first_direction(sides), next = cell + board->step[direction];
        int score = PER_DISTANCE * board->distance[next] + (int)(bits % (1 << NOISE_BITS)) +
                    PER_FREE_NEIGHBOUR * direction_count(unseen_sides(board, entered, next));
        if (next != board->goal && score > best) {
            best = score;
            chosen = direction;
        }
    }
    return chosen;
}

/* A depth-first search that returns the cell from which the way home makes the longest walk within
 * `target` steps. `entered` keeps the direction into each cell. */
static int wander(stretcher *s, uint8_t *entered, int target) {
    const board *board = s->board;
    int cell = board->start, depth = 0, turning_point = cell, longest = board->distance[cell];
    entered[cell] = NO_MOVE;
    for (uint64_t turn = 0; longest < target && job_running_at(s->job, turn); turn++) {
        int direction = pick_wandering_step(s, entered, cell);
        if (direction < 0 && cell == board->start)
            break;
        if (direction < 0) {
            cell -= board->step[entered[cell]];
            depth--;
            continue;
        }
        cell += board->step[direction];
        entered[cell] = (uint8_t)direction;
        if (++depth + board->distance[cell] > longest) {
            longest = depth + board->distance[cell];
            turning_point = cell;
        }
    }
    return turning_point;
}

/* Lays the walk and the way home. Where that meets the walk, it overwrites the walk's next step,
 * which drops the loop. */
static void lay_first_path(stretcher *s, uint8_t *exits, route *scratch, int target) {
    const board *board = s->board;
    for (int cell = 0; cell < board->size; cell++)
        s->leaves[cell] = FREE;
    int turning_point = wander(s, s->leaves, target);
    for (int cell = turning_point; cell != board->start; cell -= board->step[s->leaves[cell]])
        exits[cell - board->step[s->leaves[cell]]] = s->leaves[cell];
    route_shortest(scratch, board, turning_point, NULL);
    for (walk w = walk_along(board, scratch); walk_on(&w);)
        exits[w.from] = (uint8_t)w.direction;
    exits[board->goal] = NO_MOVE;
    route_from_exits(scratch, board, exits);
    for (int cell = 0; cell < board->size; cell++) {
        s->leaves[cell] = FREE;
        s->missed += worth_of(board, cell, RIGHT) + (board->required[cell] >> DOWN & 1);
    }
    for (walk w = walk_along(board, scratch); walk_on(&w);) {
        s->leaves[w.from] = (uint8_t)w.direction;
        s->missed -= worth_of(board, w.from, w.direction);
    }
    s->leaves[board->goal] = NO_MOVE;
    s->steps = scratch->steps;
    s->missed--;
}

/* Pushes the step from `cell` sideways into two free cells, if it can. */
static bool bump(stretcher *s, int cell) {
    const board *board = s->board;
    int forward = s->leaves[cell];
    for (int turn = 1; turn < DIRECTIONS && !(board->required[cell] >> forward & 1); turn += 2) {
        int out = turned(forward, turn), first = cell + board->step[out];
        int second = first + board->step[forward];
        if (s->leaves[first] != FREE || s->leaves[second] != FREE ||
            !(board->open[cell] >> out & 1) || !(board->open[first] >> forward & 1) ||
            !(board->open[second] >> opposite(out) & 1))
            continue;
        s->leaves[cell] = (uint8_t)out;
        s->leaves[first] = (uint8_t)forward;
        s->leaves[second] = (uint8_t)opposite(out);
        s->steps += 2;
        s->missed -= (board->required[cell] >> out & 1) + worth_of(board, first, forward) +
                     worth_of(board, second, opposite(out));
        return true;
    }
    return false;
}

static void widen(stretcher *s) {
    int cell = s->board->start;
    for (uint64_t turn = 0;
         cell != s->board->goal && s->steps < s->board->min_steps && job_running_at(s->job, turn);
         turn++)
        if (!bump(s, cell))
            cell = successor(s, cell);
}

bool stretch_path(job *job, const board *board, rng *random, uint64_t budget, route *best) {
    stretcher s = {job, board, random, .leaves = NEW_ARRAY(job, uint8_t, board->size)};
    uint8_t *exits = NEW_ARRAY(job, uint8_t, board->size);
    if (!s.leaves || !exits)
        return false;
    /* Required cells are met either by trips from a short path, or by going nearly everywhere. */
    bool fetches = board_has(board, FEATURE_REQUIRED) && rng_percent(random, FETCHING_PERCENT);
    int target = board_has(board, FEATURE_REQUIRED) ? board->max_steps : board->min_steps;
    lay_first_path(&s, exits, best, fetches ? 0 : target);
    job_release(job, exits);
    if (fetches)
        fetch_required(&s);
    widen(&s);
    while (!is_finished(&s) && s.work < budget && !job_failed(job))
        mend(&s);
    route_from_exits(best, board, s.leaves);
    assert(best->steps == s.steps);
    job_count(job, COUNTER_REROUTES, s.reroutes);
    job_release(job, s.leaves);
    return is_finished(&s);
}
