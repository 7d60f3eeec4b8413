#include "puzzle/trial.h"

enum { STRUCK_OUT = -1 };

static void follow(deducer *d, const ints *chain, int from) {
    for (int i = from; i + 1 < chain->count && !d->notes.fault; i += 2)
        if (chain->items[i] != STRUCK_OUT &&
            try_easy_rule(d, (deduction){(technique)chain->items[i], chain->items[i + 1]}))
            note_found(d);
}

static bool ends_in_fault(deducer *d, int fact, const ints *chain) {
    int before = d->notes.trail_size;
    note(&d->notes, fact);
    follow(d, chain, 0);
    bool faulty = d->notes.fault;
    notes_undo(&d->notes, before);
    return faulty;
}

static void log_deductions(deducer *d, int fact, ints *chain) {
    notes *n = &d->notes;
    int before = n->trail_size;
    note(n, fact);
    for (int first = before; !n->fault && first < n->trail_size;) {
        int done = chain->count;
        d->log = chain;
        gather_easy_rules(d, first);
        d->log = NULL;
        d->found.count = 0;
        first = n->trail_size;
        follow(d, chain, done);
    }
    notes_undo(n, before);
}

void find_chain(deducer *d, int fact, ints *chain) {
    chain->count = d->found.count = 0;
    log_deductions(d, fact, chain);
    for (int i = chain->count - 2; i >= 0; i -= 2) {
        int rule = chain->items[i];
        chain->items[i] = STRUCK_OUT;
        if (!ends_in_fault(d, fact, chain))
            chain->items[i] = rule;
    }
    int kept = 0;
    for (int i = 0; i + 1 < chain->count; i += 2) {
        chain->items[kept] = chain->items[i];
        chain->items[kept + 1] = chain->items[i + 1];
        kept += chain->items[i] == STRUCK_OUT ? 0 : 2;
    }
    chain->count = kept;
}

/* A chain has at least a deduction for each round, so the best so far limits the rounds. */
int find_shortest_trial(deducer *d) {
    job *job = d->notes.job;
    ints chain = {0};
    int best = -1, shortest = INT32_MAX;
    for (int spot = 0; spot < cell_spot(d->notes.board.size) && shortest > 0 &&
                       job_running_at(job, (uint64_t)spot);
         spot++) {
        int fact = false_fact_at(d, spot);
        if (fact < 0 || try_fact(d, fact, MIN(TRIAL_ROUNDS, shortest - 1)) < 0)
            continue;
        find_chain(d, fact, &chain);
        if (chain.count / 2 < shortest) {
            shortest = chain.count / 2;
            best = fact;
        }
    }
    job_release(job, chain.items);
    return job_failed(job) ? -1 : best;
}
