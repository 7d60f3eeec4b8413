/* Runs the cheap proofs in the order in which their reasons are easiest to follow. */
#include <inttypes.h>

#include "analyze/board.h"
#include "base/buffer.h"

enum { FAR = INT32_MAX / 4 };

bool check_ends(job *job, const gw_problem *problem) {
    if (problem->rows == 0)
        return job_prove_none(job, "empty-board", "the board has no cells");
    bool start_blocked = problem_marks(problem, problem->start) & MARK_BLOCK;
    if (start_blocked || (problem_marks(problem, problem->goal) & MARK_BLOCK))
        return job_prove_none(job, "blocked-end", "the %s is blocked",
                              start_blocked ? "start" : "goal");
    if (problem->monotone &&
        (problem->goal.row < problem->start.row || problem->goal.col < problem->start.col))
        return job_prove_none(job, "unreachable", "the goal lies above or left of the start");
    return true;
}

static void asked_steps(const gw_problem *problem, int64_t *least, int64_t *most) {
    *least = problem->min_steps;
    *most = problem->max_steps;
    if (problem->all_cells)
        *least = *most = problem_free_cells(problem) - 1;
}

static bool check_range(job *job, int64_t least, int64_t most, int64_t shortest, int64_t longest) {
    if (most < shortest)
        return job_prove_none(job, "too-few-steps",
                              "the goal is %" PRId64 " step%s away, and the rules allow %" PRId64,
                              shortest, plural(shortest), most);
    if (least == most && (least - shortest) % 2)
        return job_prove_none(job, "parity",
                              "on a chessboard the ends have %s, so every path has an %s number of "
                              "steps, and the rules ask for %" PRId64,
                              shortest % 2 ? "different colours" : "the same colour",
                              shortest % 2 ? "odd" : "even", least);
    return least <= longest || job_prove_none(job, "too-many-steps",
                                              "the usable cells have room for %" PRId64
                                              " step%s, and the rules ask for %" PRId64,
                                              longest, plural(longest), least);
}

bool check_length(job *job, const gw_problem *problem, int64_t shortest, int64_t longest) {
    int64_t least = 0, most = 0;
    asked_steps(problem, &least, &most);
    return check_range(job, least, most, shortest, longest);
}

/* Breadth-first search; FAR where it does not reach. */
static bool measure_from(job *job, const board *board, int origin, int *distance) {
    int *queue = NEW_ARRAY(job, int, board->size), queued = 0;
    if (!queue)
        return false;
    for (int cell = 0; cell < board->size; cell++)
        distance[cell] = FAR;
    distance[origin] = 0;
    queue[queued++] = origin;
    for (int head = 0; head < queued && job_running_at(job, (uint64_t)head); head++) {
        int cell = queue[head];
        for (unsigned sides = board->open[cell]; sides; sides &= sides - 1) {
            int next = cell + board->step[first_direction(sides)];
            if (distance[next] == FAR) {
                distance[next] = distance[cell] + 1;
                queue[queued++] = next;
            }
        }
    }
    job_release(job, queue);
    return !job_failed(job);
}

static bool trim_distant_cells(job *job, board *board, int most_steps) {
    int *from_start = NEW_ARRAY(job, int, board->size);
    if (!from_start || !measure_from(job, board, board->start, from_start))
        return false;
    for (int cell = 0; cell < board->size; cell++)
        if (from_start[cell] + board->distance[cell] > most_steps)
            board_close_cell(board, cell);
    job_release(job, from_start);
    return true;
}

static bool check_required(job *job, const board *board) {
    for (int cell = 0; cell < board->size; cell++) {
        unsigned required = board->required[cell];
        const char *fault = NULL;
        if (!required)
            continue;
        if (!board->open[cell])
            fault = "is required, and no path can pass through it";
        else if (required & ALL_SIDES & ~(unsigned)board->open[cell])
            fault = "has a link that no path can take";
        else if (direction_count(required) > 2 - board_is_end(board, cell))
            fault = "has more links than a path can take";
        if (fault)
            return job_prove_none(job, "required", "cell (%d,%d) %s", board_cell(board, cell).row,
                                  board_cell(board, cell).col, fault);
    }
    return true;
}

static bool apply_counts(job *job, board *board, int64_t *least, int64_t *most) {
    int64_t total = -1;
    if (!check_sums(job, board->problem, &total) || !check_lines(job, board))
        return false;
    if (total < 0)
        return true;
    if (total - 1 < *least || total - 1 > *most)
        return job_prove_none(job, "counts",
                              "the counts add up to %" PRId64
                              " cells, which the number of steps does not allow",
                              total);
    *least = *most = total - 1;
    return true;
}

/* Checks the lengths against the board as it stands, and returns the bound on them. */
static int measure_board(job *job, board *board, int64_t least, int64_t most) {
    const gw_problem *problem = board->problem;
    if (!measure_from(job, board, board->goal, board->distance))
        return -1;
    int shortest = board->distance[board->start];
    int straight = problem->goal.row - problem->start.row + problem->goal.col - problem->start.col;
    if (shortest == FAR || (problem->monotone && shortest != straight)) {
        job_prove_none(job, "unreachable", "no way leads from the start to the goal");
        return -1;
    }
    int longest = problem->monotone ? shortest : trim_to_blocks(job, board);
    return !job_failed(job) && check_range(job, least, most, shortest, longest) ? longest : -1;
}

static bool apply_stages(job *job, board *board, int64_t least, int64_t most) {
    if ((least == most && !check_colours(job, board->problem, least + 1)) ||
        !find_stages(job, board))
        return false;
    if (measure_board(job, board, least, most) < 0 && job_take_none(job))
        return job_prove_none(job, "crossings",
                              "the lines with a count of 1 or 2 are crossed once each, and no "
                              "path fits the order that the counts give them");
    return !job_failed(job);
}

bool analyze(job *job, const gw_problem *problem, board *board) {
    int64_t least = 0, most = 0;
    asked_steps(problem, &least, &most);
    if (!board_build(job, problem, board) ||
        (board->has_clues && !apply_counts(job, board, &least, &most)))
        return false;
    int longest = measure_board(job, board, least, most);
    if (longest < 0 || (board->has_clues && !apply_stages(job, board, least, most)))
        return false;
    int shortest = board->distance[board->start];
    board->min_steps = (int)MAX(least + ((least - shortest) & 1), shortest);
    board->max_steps = (int)MIN(most - ((most - shortest) & 1), longest);
    board->limits_length = problem->monotone || least > shortest || most < longest;
    if (board->max_steps < longest / 2 || problem->monotone) {
        if (!trim_distant_cells(job, board, board->max_steps))
            return false;
        int room = trim_to_blocks(job, board);
        if (job_failed(job) || !check_range(job, least, most, shortest, room))
            return false;
    }
    /* Trimming may have left a line without room for its count. */
    return !job_failed(job) && check_required(job, board) &&
           (!board->has_clues || check_lines(job, board));
}
