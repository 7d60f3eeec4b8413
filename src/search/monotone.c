#include "search/monotone.h"

#include "instance/dead_cells.h"

typedef struct walker {
    const legs *legs;
    const dead_cells *dead; /* by leg */
    route route;
    gw_cell cell;
    size_t leg; /* that of the next step */
} walker;

static bool step_forward(walker *w, int direction) {
    const leg *leg = &w->legs->items[w->leg];
    if (!leads_to_end(&w->dead[w->leg], w->cell, direction))
        return false;
    w->route.moves[w->route.steps++] = MOVE_LETTERS[direction];
    w->cell = cell_towards(w->cell, direction);
    w->leg += same_cell(w->cell, leg->to);
    return true;
}

static int step_back(walker *w) {
    int direction = direction_of(w->route.moves[--w->route.steps]);
    w->leg -= w->leg > 0 && same_cell(w->cell, w->legs->items[w->leg - 1].to);
    w->cell = cell_towards(w->cell, opposite(direction));
    return direction;
}

bool list_monotone(job *job, const legs *legs, int first, route_fn *receive, void *user) {
    dead_cells *dead = NEW_ARRAY(job, dead_cells, legs->count);
    walker w = {legs, dead, {legs->first, NEW_ARRAY(job, char, legs->steps), 0}, legs->first, 0};
    for (size_t i = 0; i < legs->count && !job_failed(job); i++) {
        const leg *leg = &legs->items[i];
        if (find_dead_cells(job, leg, &dead[i]) && !reaches_end(&dead[i], leg->from))
            job_prove_none(job, "unreachable",
                           "no way leads from (%d,%d) right and down to (%d,%d)", leg->from.row,
                           leg->from.col, leg->to.row, leg->to.col);
    }
    int second = RIGHT + DOWN - first;
    for (uint64_t turn = 0; !job_failed(job) && job_running_at(job, turn); turn++) {
        if (w.leg < legs->count) {
            if (!step_forward(&w, first))
                step_forward(&w, second);
            continue;
        }
        if (!receive(user, &w.route))
            break;
        bool branched = false;
        while (!branched && w.route.steps > 0)
            branched = step_back(&w) == first && step_forward(&w, second);
        if (!branched)
            break;
    }
    return !job_failed(job);
}
