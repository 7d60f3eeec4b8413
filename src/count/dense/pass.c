#include "count/dense/pass.h"

#include <string.h>

#include "count/dense/save.h"
#include "count/dense/sweep.h"

enum { AT, FIRST, LIMBS, TOP, POSITION_WORDS };

/* What rank 0 calls out before a pass. Without a schedule it dismisses the team. */
typedef struct summons {
    pass pass;
    bool is_kept;
    uint64_t options[OPTION_COUNT];
} summons;

bool pass_resume(job *job, checkpoint *c, pass *p) {
    limb position[POSITION_WORDS] = {0};
    if (!checkpoint_read(job, c, position, POSITION_WORDS) ||
        !checkpoint_verify(job, c,
                           position[AT] - 1 < (limb)p->schedule.cells &&
                               position[FIRST] < position[AT] &&
                               position[LIMBS] - 1 < (p->form.is_exact ? INT32_MAX : 1)))
        return false;
    p->resumes = (window){(int)position[FIRST], .end = (int)position[AT]};
    p->form.limbs = (size_t)position[LIMBS];
    p->top = position[TOP];
    return true;
}

static void save(sweep *s, notes notes, limb *buffer) {
    checkpoint *c = notes.checkpoint;
    if (c) {
        checkpoint_begin(c, BY_DENSE_SWEEP);
        checkpoint_write(c, notes.words, notes.sealed);
        checkpoint_write_sum(c);
        checkpoint_write(c, notes.words + notes.sealed, notes.count - notes.sealed);
        checkpoint_write(c,
                         (limb[]){[AT] = (limb)s->at,
                                  [FIRST] = (limb)s->window.first,
                                  [LIMBS] = s->form.limbs,
                                  [TOP] = s->top},
                         POSITION_WORDS);
        checkpoint_write_sum(c);
    }
    save_states(s, c, buffer);
    if (c)
        checkpoint_end(s->job, c);
}

static bool sweep_and_save(sweep *s, bool resumes, notes notes) {
    const team *team = s->layout->team;
    limb *buffer = s->is_kept ? NEW_ARRAY(s->job, limb, SAVING_LIMBS) : NULL;
    if (!(resumes ? sweep_restore(s) && load_states(s, notes.checkpoint, buffer) : sweep_start(s)))
        return false;
    for (bool is_ready = resumes; s->at > 0; is_ready = false) {
        if (!is_ready && !sweep_prepare(s, 0))
            return false;
        bool is_due = !is_ready && checkpoint_is_due(s->job, notes.checkpoint);
        if (s->is_kept)
            team->unite(team, &is_due, sizeof is_due);
        if (is_due)
            save(s, notes, buffer);
        if (!sweep_step(s)) {
            bool is_spoilt = !was_interrupted_by_limit(s->job);
            team->unite(team, &is_spoilt, sizeof is_spoilt);
            if (s->is_kept && !is_spoilt)
                save(s, notes, buffer);
            return false;
        }
    }
    return true;
}

/* What every rank does, once it has the schedule. The result is in the memory of `job`. */
static limb *take_part(job *job, pass *p, bool is_kept, notes notes) {
    const team *team = team_of(job);
    const schedule *schedule = &p->schedule;
    limb *terms = NEW_ARRAY(job, limb, (size_t)schedule->terms * p->most_limbs);
    struct job scope = job_nested(job);
    scope.ignores_limits = is_kept;
    sweep s = {&scope,
               layout_new(&scope, schedule, team),
               p->form,
               p->most_limbs,
               p->surely_fit,
               is_kept,
               .at = p->resumes.end,
               .window = p->resumes,
               .top = p->top,
               .progress_start = p->progress_start,
               .progress_share = p->progress_share};
    scope.ignores_limits = false;
    bool finished = team_agrees(team, &scope) && sweep_and_save(&s, p->resumes.end > 0, notes);
    if (finished) {
        size_t bytes = sweep_stride(&s) * sizeof *terms;
        if (s.layout->owners[0] == team->rank && is_live(schedule, schedule->turns, 0, 0, false))
            memcpy(terms, sweep_run(&s, 0, 0, false), bytes);
        team->unite(team, terms, bytes);
        p->form = s.form;
        job_count(job, COUNTER_PASSES, 1);
    }
    job_end(&scope);
    return finished ? terms : NULL;
}

static bool share_turns(job *job, schedule *schedule) {
    const team *team = team_of(job);
    if (team->rank > 0)
        schedule->turns = NEW_ARRAY(job, turn, schedule->cells + 1);
    if (!team_agrees(team, job))
        return false;
    team->unite(team, schedule->turns, ((size_t)schedule->cells + 1) * sizeof *schedule->turns);
    return true;
}

limb *pass_run(job *job, pass *p, notes notes) {
    summons call;
    memset(&call, 0, sizeof call);
    call.pass = *p;
    call.is_kept = notes.checkpoint != NULL;
    memcpy(call.options, job->context->option, sizeof call.options);
    uint64_t *limit = &call.options[GW_OPTION_TIME_LIMIT_MS];
    *limit -= *limit ? MIN((uint64_t)(job_seconds(job) * 1000), *limit - 1) : 0;
    team_of(job)->unite(team_of(job), &call, sizeof call);
    return share_turns(job, &p->schedule) ? take_part(job, p, call.is_kept, notes) : NULL;
}

void serve_passes(gw_context *context) {
    for (;;) {
        summons call;
        memset(&call, 0, sizeof call);
        context->team->unite(context->team, &call, sizeof call);
        if (call.pass.schedule.cells == 0)
            return;
        memcpy(context->option, call.options, sizeof call.options);
        job job = job_begin(context);
        if (share_turns(&job, &call.pass.schedule))
            take_part(&job, &call.pass, call.is_kept, (notes){0});
        job_end(&job);
    }
}

void dismiss_team(const team *team) {
    summons call;
    memset(&call, 0, sizeof call);
    team->unite(team, &call, sizeof call);
}
