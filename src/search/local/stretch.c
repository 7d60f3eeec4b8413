#include "search/local/stretch.h"

#include <stdlib.h>

enum { LONGEST_CUT = 12, LONGEST_GAIN = 24, LONGEST_DETOUR = LONGEST_CUT + LONGEST_GAIN };
enum { DETOUR_BUDGET = 60 }; /* search steps */
enum { NO_MOVE = DIRECTIONS, FREE = DIRECTIONS + 1 };

typedef struct stretcher {
    job *job;
    const board *board;
    rng *random;
    uint8_t *leaves; /* by cell: the direction of the path's next step, NO_MOVE or FREE */
    int steps;
    int missed; /* required cells and links */
    uint64_t work, reroutes;
} stretcher;

static int successor(const stretcher *s, int cell) {
    return cell + s->board->step[s->leaves[cell]];
}

static int predecessor(const stretcher *s, int cell) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (s->leaves[cell + s->board->step[direction]] == opposite(direction))
            return cell + s->board->step[direction];
    return cell;
}

/* The requirements that a step meets. */
static int worth_of(const board *board, int cell, int direction) {
    return (board->required[cell] >> direction & 1) + (board->required[cell] != 0);
}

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
         sides &= sides - 1, bits >>= 4) {
        int direction = first_direction(sides), next = cell + board->step[direction];
        int score = 16 * board->distance[next] + (int)(bits & 15) -
                    8 * direction_count(unseen_sides(board, entered, next));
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
static void lay_first_path(stretcher *s, uint8_t *walk, int target) {
    const board *board = s->board;
    for (int cell = 0; cell < board->size; cell++)
        s->leaves[cell] = FREE;
    int turning_point = wander(s, s->leaves, target);
    for (int cell = turning_point; cell != board->start; cell -= board->step[s->leaves[cell]])
        walk[cell - board->step[s->leaves[cell]]] = s->leaves[cell];
    for (int cell = turning_point; cell != board->goal; cell += board->step[walk[cell]])
        walk[cell] = (uint8_t)direction_to_goal(board, cell, NULL);
    for (int cell = 0; cell < board->size; cell++) {
        s->leaves[cell] = FREE;
        s->missed += worth_of(board, cell, RIGHT) + (board->required[cell] >> DOWN & 1);
    }
    for (int cell = board->start; cell != board->goal; cell = successor(s, cell), s->steps++) {
        s->leaves[cell] = walk[cell];
        s->missed -= worth_of(board, cell, walk[cell]);
    }
    s->leaves[board->goal] = NO_MOVE;
    s->missed--;
}

static bool is_finished(const stretcher *s) {
    return s->missed == 0 && s->steps >= s->board->min_steps;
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

typedef struct detour {
    uint8_t moves[LONGEST_DETOUR];
    int steps, worth;
} detour;

typedef struct detour_frame {
    int cell, worth;
    gw_cell to_go;
    int spin, tried;
} detour_frame;

/* Searches the free cells in random order for a way from `from` to `to` of at most `limit` steps
 * that is no worse than `best`. Taking equals too keeps the gaps moving until they meet. */
static void find_detour(stretcher *s, int from, int to, int limit, detour *best) {
    const board *board = s->board;
    gw_cell a = board_cell(board, from), b = board_cell(board, to);
    detour_frame stack[LONGEST_DETOUR];
    detour way = {0};
    int depth = 0, budget = DETOUR_BUDGET;
    bool replaced = false;
    stack[0] = (detour_frame){from, 0, {b.row - a.row, b.col - a.col}, rng_below(s->random, 4), 0};
    while (depth >= 0) {
        detour_frame *top = &stack[depth];
        if (top->tried == DIRECTIONS || budget <= 0) {
            s->leaves[top->cell] = FREE;
            depth--;
            continue;
        }
        int direction = turned(top->spin, top->tried++), next = top->cell + board->step[direction];
        gw_cell to_go = cell_towards(top->to_go, opposite(direction));
        if (!(board->open[top->cell] >> direction & 1) || (s->leaves[next] != FREE && next != to) ||
            depth + 1 + abs(to_go.row) + abs(to_go.col) > limit)
            continue;
        s->leaves[top->cell] = way.moves[depth] = (uint8_t)direction;
        way.steps = depth + 1;
        way.worth = top->worth + worth_of(board, top->cell, direction);
        s->work++;
        budget--;
        if (next != to) {
            stack[++depth] =
                (detour_frame){next, way.worth, to_go, (int)(rng_next(s->random) & 3), 0};
        } else if (way.worth > best->worth ||
                   (way.worth == best->worth && way.steps >= best->steps + replaced)) {
            *best = way;
            replaced = true;
        }
    }
}

/* Takes up a few steps around a cell of the path, and lays the best way found in their place. */
static void reroute(stretcher *s, int cell) {
    const board *board = s->board;
    int cut = rng_between(s->random, 1, LONGEST_CUT);
    for (int back = rng_below(s->random, cut + 1); back > 0; back--)
        cell = predecessor(s, cell);
    detour old = {0};
    int end = cell;
    for (; old.steps < cut && end != board->goal; old.steps++) {
        int direction = old.moves[old.steps] = s->leaves[end];
        old.worth += worth_of(board, end, direction);
        s->leaves[end] = FREE;
        end += board->step[direction];
    }
    if (old.steps == 0)
        return;
    int gain = rng_between(s->random, 2, LONGEST_GAIN);
    detour best = old;
    find_detour(s, cell, end, old.steps + MIN(gain, board->max_steps - s->steps), &best);
    for (int i = 0; i < best.steps; i++) {
        s->leaves[cell] = best.moves[i];
        cell = successor(s, cell);
    }
    s->steps += best.steps - old.steps;
    s->missed -= best.worth - old.worth;
    s->reroutes++;
}

static bool misses_link(const stretcher *s, int cell) {
    for (unsigned links = s->board->required[cell] & ALL_SIDES; links; links &= links - 1) {
        int direction = first_direction(links);
        if (s->leaves[cell] != direction &&
            s->leaves[cell + s->board->step[direction]] != opposite(direction))
            return true;
    }
    return false;
}

/* Reroutes once beside each free cell and each missed link. */
static void mend(stretcher *s) {
    const board *board = s->board;
    for (int cell = 0; cell < board->size && !is_finished(s); cell++) {
        if (cell % 256 == 0 && !job_running(s->job))
            return;
        if (!board->open[cell] || (s->leaves[cell] != FREE && !misses_link(s, cell)))
            continue;
        int beside = cell + board->step[rng_next(s->random) & 3];
        if (s->leaves[beside] != FREE)
            reroute(s, beside);
    }
    s->work += (uint64_t)board->size / 8;
}

bool stretch_path(job *job, const board *board, rng *random, uint64_t budget, route *best) {
    stretcher s = {job, board, random, .leaves = NEW_ARRAY(job, uint8_t, board->size)};
    if (!s.leaves)
        return false;
    /* Only a path that goes nearly everywhere comes within reach of each required cell. */
    lay_first_path(&s, (uint8_t *)best->moves,
                   board->has_required ? board->max_steps : board->min_steps);
    widen(&s);
    while (!is_finished(&s) && s.work < budget && !job_failed(job))
        mend(&s);
    best->steps = 0;
    for (int cell = board->start; cell != board->goal; cell = successor(&s, cell))
        best->moves[best->steps++] = MOVE_LETTERS[s.leaves[cell]];
    job_count(job, COUNTER_REROUTES, s.reroutes);
    job_release(job, s.leaves);
    return is_finished(&s);
}
