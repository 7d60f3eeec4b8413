/* Spares a generator the trials that would pass again.
 *
 * A trial that passes also passes with less knowledge. So it need only be repeated once something
 * has been added next to a cell that it touched. This holds for loops whose only rules are quotas.
 */
#include "puzzle/deduce.h"

enum { MOST_TOUCHED = 46 };

typedef struct passed_trial {
    uint32_t time; /* 0 if it must be repeated in any case */
    int count, cells[MOST_TOUCHED];
} passed_trial;

typedef struct trial_memo {
    passed_trial *trials; /* by spot */
    uint32_t *changed_at; /* by cell */
    uint32_t now;
} trial_memo;

bool remember_trials(deducer *d) {
    job *job = d->notes.job;
    trial_memo *memo = d->memo = NEW_ARRAY(job, trial_memo, 1);
    if (memo)
        *memo = (trial_memo){NEW_ARRAY(job, passed_trial, cell_spot(d->notes.board.size)),
                             NEW_ARRAY(job, uint32_t, d->notes.board.size), 1};
    return !job_failed(job);
}

void memo_see_quota(deducer *d, int index) {
    const quota *q = &d->notes.board.quotas[index];
    for (int i = 0; i < q->size && !is_idle(q); i++)
        d->memo->changed_at[q->members[i].cell] = d->memo->now + 1;
}

static void see_cell(deducer *d, int cell) {
    if (d->cell_stamp[cell] == d->stamp)
        return;
    d->cell_stamp[cell] = d->stamp;
    d->memo->changed_at[cell] = d->memo->now + 1;
    for (int i = d->quotas_from[cell]; i < d->quotas_from[cell + 1]; i++)
        memo_see_quota(d, d->quotas_at[i]);
}

static int other_cell(const notes *n, int fact) {
    return fact_cell(fact) + (fact_direction(fact) ? n->board.step[fact_direction(fact)] : 0);
}

void memo_see_facts(deducer *d, int first) {
    const notes *n = &d->notes;
    d->stamp++;
    for (int i = n->trail_size - 1, links = n->link_count; i >= first; i--) {
        int fact = n->trail[i];
        see_cell(d, fact_cell(fact));
        see_cell(d, other_cell(n, fact));
        if (fact_direction(fact) && fact_is_on(fact)) {
            const int *ends = n->link_undos[--links].ends;
            d->memo->changed_at[ends[0]] = d->memo->changed_at[ends[1]] = d->memo->now + 1;
        }
    }
    d->memo->now++;
}

void memo_keep_trial(deducer *d, int first) {
    const notes *n = &d->notes;
    passed_trial *trial = &d->memo->trials[n->trail[first] / 2];
    trial->time = 0;
    trial->count = 0;
    d->stamp++;
    for (int i = 2 * first; i < 2 * n->trail_size; i++) {
        int cell = i % 2 ? other_cell(n, n->trail[i / 2]) : fact_cell(n->trail[i / 2]);
        if (d->cell_stamp[cell] == d->stamp)
            continue;
        if (trial->count == MOST_TOUCHED)
            return;
        d->cell_stamp[cell] = d->stamp;
        trial->cells[trial->count++] = cell;
    }
    /* Whether the loop may close depends on the whole board. */
    trial->time = d->may_close || notes_are_complete(n) ? 0 : d->memo->now;
}

bool memo_says_passes(const deducer *d, int spot) {
    const passed_trial *trial = &d->memo->trials[spot];
    for (int i = 0; i < trial->count; i++)
        if (d->memo->changed_at[trial->cells[i]] > trial->time)
            return false;
    return trial->time > 0;
}
