#include "puzzle/blame.h"

#include "query/query.h"

static bool is_solvable(job *job, const gw_problem *problem) {
    return find_some_paths(job, problem, UNBOUNDED, 1, NULL) == 1;
}

static mark lowest_mark(gw_cell cell, unsigned bits) {
    return (mark){cell, bits & (0U - bits)};
}

static unsigned player_bits(mark mark) {
    return mark.bits >> PLAYER_SHIFT;
}

static void strip_player_marks(gw_problem *work, const mark *marks, size_t count) {
    for (size_t i = 0; i < count; i++)
        problem_remove_mark(work, (mark){marks[i].cell, player_bits(marks[i])});
}

/* Puts the player's marks back one by one, keeping a solution that agrees with them so far. */
static void blame_player(job *job, gw_problem *work, const mark *marks, size_t count,
                         blame *blame) {
    gw_path *witness = find_path(job, work, NULL);
    for (size_t i = 0; i < count && witness; i++) {
        for (unsigned bits = player_bits(marks[i]); bits && witness; bits &= bits - 1) {
            blame->suspects[0] = lowest_mark(marks[i].cell, bits);
            problem_add_mark(job, work, blame->suspects[0]);
            if (verify_path(job, work, witness))
                continue;
            if (job->status == GW_WRONG)
                job_recover(job);
            gw_path_free(witness);
            witness = find_path(job, work, NULL);
            blame->count = !witness;
        }
    }
    gw_path_free(witness);
    if (!job_take_none(job) || !blame->count)
        return;
    strip_player_marks(work, marks, count);
    problem_add_mark(job, work, blame->suspects[0]);
    blame->contradicts_puzzle = !is_solvable(job, work);
}

/* In a grid file the player's marks look like the puzzle's own, so any of them may be at fault. */
static void blame_any(job *job, gw_problem *work, const mark *marks, size_t count, blame *blame) {
    for (size_t i = 0; i < count && job_running(job); i++) {
        for (unsigned bits = marks[i].bits & MARK_RULES; bits; bits &= bits - 1) {
            mark suspect = lowest_mark(marks[i].cell, bits);
            problem_remove_mark(work, suspect);
            if (blame->count < MOST_SUSPECTS && is_solvable(job, work))
                blame->suspects[blame->count++] = suspect;
            problem_add_mark(job, work, suspect);
        }
    }
}

bool find_blame(job *job, const gw_problem *problem, blame *blame) {
    *blame = (struct blame){0};
    size_t count = 0;
    const mark *marks = problem_sorted_marks(job, problem, &count);
    gw_problem *work = problem_copy(job, problem);
    if (work && problem_mark_kinds(problem) >> PLAYER_SHIFT) {
        strip_player_marks(work, marks, count);
        blame_player(job, work, marks, count, blame);
    } else if (work && (problem->genre ||
                        (problem->format == GW_FORMAT_GRID && problem_has_clues(problem)))) {
        blame_any(job, work, marks, count, blame);
    }
    gw_problem_free(work);
    return !job_failed(job);
}
