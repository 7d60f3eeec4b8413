#include "puzzle/deduce.h"

bool deducer_init(job *job, const gw_problem *problem, const route *solution, deducer *d) {
    *d = (deducer){.hides_cells = is_on_corners(problem)};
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
    d->may_close = false;
    note(&d->notes, fact);
    rounds = run_rounds(d, before, rounds);
    if (!d->notes.fault && d->memo)
        memo_keep_trial(d, before);
    if (!d->notes.fault)
        rounds = -1;
    notes_undo(&d->notes, before);
    return rounds;
}

int false_fact_at(const deducer *d, int spot) {
    if (spot % SPOTS_PER_CELL > SPOT_DOWN ||
        (d->hides_cells && spot % SPOTS_PER_CELL == SPOT_CELL) ||
        spot_state(&d->notes, spot) != UNKNOWN)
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

/* Goes round the spots until a whole round has found nothing. */
static void deduce_by_trials(deducer *d, int first) {
    notes *n = &d->notes;
    int spots = cell_spot(n->board.size), tricky_seen = n->trail_size;
    for (int spot = 0, idle = 0; idle < spots && job_running_at(n->job, (uint64_t)spot); idle++) {
        if (idle == 0) {
            if (d->memo)
                memo_see_facts(d, MAX(first, 0));
            if (notes_are_complete(n))
                return;
            first = n->trail_size;
        }
        int fact = false_fact_at(d, spot);
        if (fact >= 0 && !(d->memo && memo_says_passes(d, spot)) &&
            try_fact(d, fact, TRIAL_ROUNDS) >= 0) {
            note(n, fact ^ 1);
            run_rounds(d, first, INT32_MAX);
        }
        spot = spot + 1 < spots ? spot + 1 : 0;
        if (spot == 0 && tricky_seen < n->trail_size) {
            deduce_without_trials(d, n->trail_size, true);
            tricky_seen = n->trail_size;
        }
        if (first < n->trail_size)
            idle = -1;
    }
}

static bool deduce_from(deducer *d, int first, gw_difficulty grade) {
    deduce_without_trials(d, first, grade >= GW_TRICKY);
    if (grade == GW_HARD)
        deduce_by_trials(d, first);
    return notes_are_complete(&d->notes);
}

bool deduce_all(deducer *d, gw_difficulty grade) {
    return deduce_from(d, -1, grade);
}

bool deduce_further(deducer *d, gw_difficulty grade) {
    int first = d->notes.trail_size;
    while (d->reconsidered.count > 0) {
        int index = d->reconsidered.items[--d->reconsidered.count];
        settle_quota(d, index);
        if (d->memo)
            memo_see_quota(d, index);
    }
    note_found(d);
    return deduce_from(d, first, grade);
}
