/* The dense sweep: a transfer matrix, applied one cell at a time to an array of all states.
 *
 * Cut the board behind some cell. Each piece of path above the cut crosses it twice, or once if it
 * comes from an end. Pieces cannot cross each other, so their plugs match like brackets:
 *
 *     S   o---o---o   .
 *     |   |       |
 *     o   o   .   o   .
 *   --|---|-------|------  the cut
 *     *   (   .   )   .    mask 11010, word *()
 *
 * What may follow depends on that state alone. Invariant: the value of a live state is the number
 * of ways to finish it below the cut. The cut moves up from the last cell, and at the first, the
 * state without plugs holds the count.
 *
 * A cell changes only two columns. It moves a plug across (*. to .*), which keeps the word, so
 * whole runs of states add up. Or it starts a piece (.. to ()) or joins two, which a table on the
 * words describes. Updating the array in place is the method of Iwashita, Nakazawa, Kawahara, Uno
 * and Minato's GGCount. Going backwards, a value is the sum of just two. So it grows by a bit a
 * cell at most, carries can wait, and limbs are added only when they are needed. */
#include "count/dense/sweep.h"

#include <string.h>

#include "count/dense/blocks.h"
#include "count/dense/digits.h"
#include "count/dense/transpose.h"

enum { CACHE_LINE_LIMBS = 8, HUGE_PAGE_LIMBS = 1 << 18, SHORTEST_WINDOW = 6 };

/* How many cells, up to `most`, the values can pass before they may outgrow their limbs. */
static int room_for_cells(const sweep *s, int most) {
    bool is_safe = !s->form.is_exact || (s->form.limbs == s->most_limbs && s->surely_fit);
    while (!is_safe && most > 0 &&
           s->top >= (UINT64_MAX >> bits_of_growth(s->layout->schedule, most)) - 1)
        most--;
    return most;
}

static bool is_on_left(const layout *l, int index) {
    const turn *at = &l->schedule->turns[index];
    return MAX(at->own, at->next) < l->wing + l->middle;
}

/* The cells before `end` that lie in one wing and the middle: out to the side, and back. */
static window window_before(const layout *l, int earliest, int end) {
    int span = l->wing + l->middle, first = end - 1;
    bool on_left = is_on_left(l, first);
    while (first > earliest && end - first < 2 * span && is_on_left(l, first - 1) == on_left)
        first--;
    return on_left ? (window){first, end, 0, span} : (window){first, end, l->wing, l->wing + span};
}

/* One small block may reach into every huge page. To fetch them all at once would delay a earliest.
 */
static void fetch_pages(const sweep *s, int layer) {
    size_t limbs = s->layout->offsets[layer].total * sweep_stride(s);
    for (size_t at = HUGE_PAGE_LIMBS; at < limbs && sweep_goes_on(s, s->job); at += HUGE_PAGE_LIMBS)
        s->values[layer][at] = 0;
}

/* Keeps the layers that occur before the cells from `first` to `at`, and no others. */
static void hold_layers(sweep *s, int first) {
    const schedule *schedule = s->layout->schedule;
    for (int layer = 0; layer < LAYERS; layer++) {
        if (layer > last_layer(schedule, &schedule->turns[s->at])) {
            job_release(s->job, s->storage[layer]);
            s->storage[layer] = s->values[layer] = NULL;
        } else if (layer >= first_layer(&schedule->turns[first]) && !s->storage[layer]) {
            double limbs =
                (double)s->layout->offsets[layer].total * schedule->terms * (double)s->most_limbs;
            limb *storage = s->storage[layer] =
                NEW_ARRAY(s->job, limb, MIN(limbs + CACHE_LINE_LIMBS, (double)(SIZE_MAX / 8)));
            if (!storage)
                continue;
            s->values[layer] = storage + (0 - (uintptr_t)storage / 8) % CACHE_LINE_LIMBS;
            fetch_pages(s, layer);
        }
    }
}

static bool make_room(sweep *s, int first) {
    if (!s->swept)
        s->swept = NEW_ARRAY(s->job, bool, s->layout->blocks);
    hold_layers(s, first);
    return team_agrees(s->layout->team, s->job);
}

bool sweep_start(sweep *s) {
    const layout *l = s->layout;
    s->at = l->schedule->cells;
    if (!make_room(s, s->at))
        return false;
    if (l->owners[0] == l->team->rank)
        *sweep_run(s, last_layer(l->schedule, &l->schedule->turns[s->at]), 0, false) = 1;
    s->top = 1;
    return true;
}

static bool wants_transposing(const sweep *s) {
    return s->is_transposed != (s->layout->team->size > 1 && s->window.low > 0);
}

bool sweep_restore(sweep *s) {
    s->window = window_before(s->layout, s->window.first, s->at);
    s->is_transposed = wants_transposing(s);
    return make_room(s, s->window.first);
}

bool sweep_copy(job *job, const sweep *s, sweep *copy) {
    *copy = *s;
    copy->job = job;
    copy->swept = NULL;
    memset(copy->storage, 0, sizeof copy->storage);
    memset(copy->values, 0, sizeof copy->values);
    if (!make_room(copy, s->at))
        return false;
    for (int layer = 0; layer < LAYERS; layer++)
        if (copy->values[layer])
            memcpy(copy->values[layer], s->values[layer],
                   s->layout->offsets[layer].total * sweep_stride(s) * sizeof(limb));
    return true;
}

bool sweep_prepare(sweep *s, int earliest) {
    s->window = window_before(s->layout, earliest, s->at);
    hold_layers(s, s->at);
    if (wants_transposing(s) && !transpose_tiles(s))
        return false;
    /* Values grow more slowly than they might, so a shorter window may put off a new limb. */
    int cells = s->at - s->window.first, room = room_for_cells(s, cells);
    if (room >= (s->at > s->layout->schedule->width ? MIN(cells, SHORTEST_WINDOW) : 1))
        s->window.first = s->at - room;
    else if (s->form.limbs < s->most_limbs)
        add_limb(s);
    else
        return false;
    if (!make_room(s, s->window.first))
        return false;
    memset(s->swept, 0, s->layout->blocks * sizeof *s->swept);
    s->top = 0;
    return true;
}

bool sweep_step(sweep *s) {
    const team *team = s->layout->team;
    double behind = 1 - (double)s->at / s->layout->schedule->cells;
    if (s->progress_share > 0)
        s->job->done = s->progress_start +
                       s->progress_share * behind * (s->form.is_exact ? (1 + behind) / 2 : 1);
    sweep_blocks(s);
    team->unite(team, &s->top, sizeof s->top);
    if (!team_agrees(team, s->job))
        return false;
    s->at = s->window.first;
    return true;
}

bool sweep_back_to(sweep *s, int earliest) {
    while (s->at > earliest)
        if (!sweep_prepare(s, earliest) || !sweep_step(s))
            return false;
    return true;
}
