/* The body of sweep_block, compiled once for each instruction set. The including file defines:
 *
 *   arithmetic  the moduli in the form that it likes
 *   add_limbs   to += from
 *   rotate_sum  to += held + from, while `held` takes the old value of `to`
 */
#ifndef GW_COUNT_DENSE_KERNEL_BODY_H
#define GW_COUNT_DENSE_KERNEL_BODY_H

#include <string.h>

typedef struct run {
    limb *values;
    size_t size; /* in limbs */
} run;

INLINE run run_of(const state_array *array, uint64_t mask) {
    return (run){array->values + array->offsets[mask],
                 array->offsets[mask + 1] - array->offsets[mask]};
}

INLINE void clear_run(run run) {
    memset(run.values, 0, run.size * sizeof(limb));
}

INLINE void add_mapped(const arithmetic *math, size_t limbs, run to, run from, word_map map) {
    for (const struct word_pair *pair = map.pairs; pair < map.pairs + map.count; pair++)
        add_limbs(math, to.values + pair->to * limbs, from.values + pair->from * limbs, limbs);
}

/* A position with no step so far is left out, and one with two is passed. Either way it holds no
 * plug, so the two runs add up. Afterwards `full` is undefined. */
INLINE void merge_passed(const arithmetic *math, size_t limbs, unused_rule unused, run open,
                         run full) {
    if (unused == UNUSED_FREE) {
        add_limbs(math, open.values, full.values, open.size);
        return;
    }
    for (size_t at = 0; unused == UNUSED_COUNTED && at < open.size; at += limbs)
        add_limbs(math, full.values + at + 1, open.values + at, limbs - 1);
    memcpy(open.values, full.values, open.size * sizeof(limb));
}

INLINE void swap_runs(run a, run b) {
    for (size_t i = 0; i < a.size; i++) {
        limb value = a.values[i];
        a.values[i] = b.values[i];
        b.values[i] = value;
    }
}

/* States with one plug at the two positions. The step moves it on, and no word changes. */
INLINE void move_plug(const arithmetic *math, size_t limbs, cell_rules rules, run left, run right,
                      run full) {
    if (rules.right == STEP_FREE && rules.unused == UNUSED_FREE) {
        rotate_sum(math, right.values, full.values, left.values, right.size);
    } else if (rules.right == STEP_CLOSED) {
        merge_passed(math, limbs, rules.unused, right, full);
        clear_run(full);
    } else if (rules.right == STEP_REQUIRED) {
        memcpy(full.values, right.values, right.size * sizeof(limb));
        memcpy(right.values, left.values, right.size * sizeof(limb));
        clear_run(left);
    } else {
        swap_runs(right, full);
        for (size_t at = 0; rules.unused == UNUSED_COUNTED && at < right.size; at += limbs)
            add_limbs(math, right.values + at + 1, full.values + at, limbs - 1);
        add_limbs(math, right.values, left.values, right.size);
    }
    if (rules.down == STEP_CLOSED) {
        clear_run(left);
        clear_run(full);
    } else if (rules.down == STEP_REQUIRED) {
        clear_run(right);
    }
}

/* States with no plug at the two positions, or two. The step starts a piece, or joins two. A new
 * piece cannot be joined at once, so the two maps touch different states. */
INLINE void pair_plugs(const arithmetic *math, size_t limbs, cell_rules rules, run none, run both,
                       run full, word_map insert, word_map join) {
    if (rules.right == STEP_REQUIRED) {
        clear_run(full);
        add_mapped(math, limbs, full, both, join);
        clear_run(both);
        add_mapped(math, limbs, both, none, insert);
        clear_run(none);
    } else {
        if (rules.right == STEP_FREE)
            add_mapped(math, limbs, both, none, insert);
        merge_passed(math, limbs, rules.unused, none, full);
        clear_run(full);
        if (rules.right == STEP_FREE)
            add_mapped(math, limbs, full, both, join);
    }
    if (rules.down == STEP_CLOSED) {
        clear_run(both);
    } else if (rules.down == STEP_REQUIRED) {
        clear_run(none);
        clear_run(full);
    }
}

/* `rest` is the mask without the two positions of the step. */
INLINE void sweep_step(const layer *layer, const arithmetic *math, size_t limbs, cell_rules rules,
                       int position, uint64_t rest) {
    uint64_t low = low_bits(rest, position), high = rest ^ low, bit = (uint64_t)1 << position;
    uint64_t open = high << 2 | low, full = high << 1 | low;
    int plugs = __builtin_popcountll(rest), before = __builtin_popcountll(low);
    if ((plugs ^ layer->loose) & 1)
        move_plug(math, limbs, rules, run_of(&layer->open, open | bit),
                  run_of(&layer->open, open | 2 * bit), run_of(&layer->full, full | bit));
    else
        pair_plugs(math, limbs, rules, run_of(&layer->open, open),
                   run_of(&layer->open, open | 3 * bit), run_of(&layer->full, full),
                   layer->insert[plugs][before], layer->join[plugs + 2][before]);
}

/* The last cell of a row has no step to its right. `rest` is the mask without its position. */
INLINE void end_row(const layer *layer, const arithmetic *math, size_t limbs, cell_rules rules,
                    uint64_t rest) {
    run none = run_of(&layer->open, rest), full = run_of(&layer->full, rest);
    merge_passed(math, limbs, rules.unused, none, full);
    clear_run(full);
    if (rules.down == STEP_CLOSED)
        clear_run(run_of(&layer->open, rest | (uint64_t)1 << (layer->width - 1)));
    else if (rules.down == STEP_REQUIRED)
        clear_run(none);
}

INLINE void sweep_window(const layer *layer, arithmetic math, size_t limbs, window window,
                         uint64_t outside) {
    uint64_t low = low_bits(outside, window.first), high = outside ^ low;
    for (int position = window.first; position < window.end; position++) {
        bool last = position + 1 == layer->width;
        int free_bits = window_bits(layer, window) - (last ? 1 : 2);
        for (uint64_t inside = 0; inside >> free_bits == 0; inside++) {
            uint64_t rest = high << free_bits | inside << window.first | low;
            if (last)
                end_row(layer, &math, limbs, window.rules[position], rest);
            else
                sweep_step(layer, &math, limbs, window.rules[position], position, rest);
        }
    }
}

/* Each common size of state gets a copy of the loops in which it is a constant. */
INLINE void sweep_block(const layer *layer, arithmetic math, window window, uint64_t outside) {
    if (layer->limbs == 1)
        sweep_window(layer, math, 1, window, outside);
    else if (layer->limbs == 2)
        sweep_window(layer, math, 2, window, outside);
    else if (layer->limbs == MAX_LANES)
        sweep_window(layer, math, MAX_LANES, window, outside);
    else
        sweep_window(layer, math, layer->limbs, window, outside);
}

#endif
