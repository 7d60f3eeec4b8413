#include "puzzle/deduce.h"

bool deducer_init(job *job, const gw_problem *problem, const route *solution, deducer *d) {
    *d = (deducer){0};
    if (!notes_init(job, problem, &d->notes))
        return false;
    int size = d->notes.board.size;
    d->solution = solution ? spots_of_route(job, &d->notes, solution) : NULL;
    d->cell_stamp = NEW_ARRAY(job, uint32_t, size);
    d->line_stamp = NEW_ARRAY(job, uint32_t, d->notes.line_count);
    d->face_parent = NEW_ARRAY(job, int, size);
    d->face_differs = NEW_ARRAY(job, uint8_t, size);
    return bfs_init(job, &d->notes.board, &d->region) &&
           (!d->notes.board.quota_count || quotas_init(d)) &&
           (!d->notes.board.chains[BY_NUMBER].count || ways_init(d));
}

bool note_found(deducer *d) {
    for (int i = 0; i < d->found.count && note(&d->notes, d->found.items[i]); i++)
        continue;
    d->found.count = 0;
    return !d->notes.fault;
}

/* Each round draws all its conclusions from the state before it, so its reach does not depend on
 * any order. Returns how many rounds there were. */
static int run_rounds(deducer *d, int first, int most) {
    int rounds = 0;
    while (rounds < most && !d->notes.fault && first < d->notes.trail_size) {
        gather_easy_rules(d, first);
        first = d->notes.trail_size;
        note_found(d);
        rounds++;
    }
    return rounds;
}

int try_fact(deducer *d, int fact, int rounds) {
    int before = d->notes.trail_size;
    note(&d->notes, fact);
    rounds = run_rounds(d, before, rounds);
    if (!d->notes.fault)
        rounds = -1;
    notes_undo(&d->notes, before);
    return rounds;
}

int false_fact_at(const deducer *d, int spot) {
    if (spot % SPOTS_PER_CELL > SPOT_DOWN || spot_state(&d->notes, spot) != UNKNOWN)
        return -1;
    return fact_of(spot, d->solution[spot] == OFF);
}

static void deduce_without_trials(deducer *d, int first, bool tricky) {
    do {
        run_rounds(d, first, INT32_MAX);
        first = d->notes.trail_size;
        if (!tricky || notes_are_complete(&d->notes))
            return;
        for (int line = 0; line < d->notes.line_count; line++)
            try_last_cell(d, line);
        for (int cell = survey_numbers(d) ? 0 : d->notes.board.size; cell < d->notes.board.size;
             cell++) {
            out_of_reach(d, cell);
            only_number(d, cell);
        }
        gather_parity(d);
        for (int quota = 0; quota < d->notes.board.quota_count && !d->found.count; quota++)
            settle_tied_sides(d, quota);
    } while (d->found.count > 0 && note_found(d));
}

static bool deduce_from(deducer *d, int first, gw_difficulty grade) {
    notes *n = &d->notes;
    deduce_without_trials(d, first, grade >= GW_TRICKY);
    int spots = cell_spot(n->board.size), tricky_seen = n->trail_size;
    for (int spot = 0, idle = 0; grade == GW_HARD && idle < spots && !notes_are_complete(n);
         idle++) {
        int fact = false_fact_at(d, spot), before = n->trail_size;
        if (fact >= 0 && try_fact(d, fact, TRIAL_ROUNDS) >= 0) {
            note(n, fact ^ 1);
            run_rounds(d, before, INT32_MAX);
        }
        spot = spot + 1 < spots ? spot + 1 : 0;
        if (spot == 0 && tricky_seen < n->trail_size) {
            deduce_without_trials(d, n->trail_size, true);
            tricky_seen = n->trail_size;
        }
        if (before < n->trail_size)
            idle = -1;
        if (!job_running_at(n->job, (uint64_t)spot))
            break;
    }
    return notes_are_complete(n);
}

bool deduce_all(deducer *d, gw_difficulty grade) {
    return deduce_from(d, -1, grade);
}

bool deduce_further(deducer *d, gw_difficulty grade) {
    int first = d->notes.trail_size;
    while (d->reconsidered.count > 0)
        settle_quota(d, d->reconsidered.items[--d->reconsidered.count]);
    note_found(d);
    return deduce_from(d, first, grade);
}
