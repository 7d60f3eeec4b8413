/* Finds and counts the 10-step paths across a 4x4 board with one blocked cell. */
#include <stdio.h>

#include <gridwalk/gridwalk.h>

int main(void) {
    gw_context *context = gw_context_new();
    if (!context)
        return 1;
    gw_problem *problem = NULL;
    gw_path *path = NULL;
    gw_tally *tally = NULL;
    bool ok = gw_problem_new(context, 4, 4, GW_ORTHOGONAL, &problem) == GW_OK &&
              gw_add_cell_rule(context, problem, GW_BLOCK, (gw_cell){1, 1}) == GW_OK &&
              gw_set_steps(context, problem, 10, 10) == GW_OK &&
              gw_solve(context, problem, "URDL", &path) == GW_OK &&
              gw_count(context, problem, &tally) == GW_OK;
    if (ok)
        printf("%s is the first of %s paths\n", gw_path_moves(path), gw_tally_total(tally));
    else
        fprintf(stderr, "%s\n", gw_message(context));
    gw_tally_free(tally);
    gw_path_free(path);
    gw_problem_free(problem);
    gw_context_free(context);
    return !ok;
}
