/* What one cell does to the runs of a block, compiled once for each instruction set.
 *
 * The sweep goes backwards, so a state before the cell gets the sum of what may follow it. The runs
 * that differ only in the cell's column and the next form a group, which is updated in place. */
#ifndef GW_COUNT_DENSE_KERNEL_BODY_H
#define GW_COUNT_DENSE_KERNEL_BODY_H

#include "count/dense/runs.h"

/* The runs of one layer of a block. */
typedef struct shelf {
    limb *const *open, *const *full;
    const lexicon *lexicon;
    int shift;
    uint32_t keys;
} shelf;

INLINE shelf shelf_of(const block *b, int layer) {
    return (shelf){b->runs[layer][false], b->runs[layer][true], &b->layout->lexicons[layer],
                   b->window.low, columns_of(b->window) >> b->window.low};
}

INLINE run open_run(arithmetic math, shelf s, uint32_t mask) {
    return (run){s.open[mask >> s.shift & s.keys],
                 s.lexicon->words.count[__builtin_popcount(mask)] * math.stride};
}

INLINE run full_run(arithmetic math, shelf s, uint32_t mask, int column) {
    return (run){s.full[without_bit(mask, column) >> s.shift & s.keys >> 1],
                 s.lexicon->words.count[__builtin_popcount(mask)] * math.stride};
}

/* One plug, so no word changes:
 *
 *     before   without the side step   with it
 *     own      own                     next
 *     next     next, the cell unused   full
 *     full     next
 */
INLINE void move_plug(arithmetic math, const turn *at, run own, run next, run full) {
    if (at->down == STEP_CLOSED) {
        clear_run(own);
        clear_run(full);
    } else if (at->down == STEP_REQUIRED) {
        clear_run(next);
    }
    if (at->side == STEP_FREE && at->unused == UNUSED_FREE) {
        fork_limbs(math, own.values, next.values, full.values, own.size, true);
    } else if (at->side == STEP_FREE) {
        fork_limbs(math, own.values, next.values, full.values, own.size, false);
        add_unused(math, at->unused, next, full);
    } else if (at->side == STEP_CLOSED) {
        copy_run(full, next);
        clear_run(next);
        add_unused(math, at->unused, next, full);
    } else {
        copy_run(own, next);
        copy_run(next, full);
        clear_run(full);
    }
}

/* Without a step to the side, a cell that has no plug is either full or left out. */
INLINE void pass_by(arithmetic math, const turn *at, run none, run full) {
    copy_run(full, none);
    if (at->unused != UNUSED_FREE) {
        clear_run(none);
        add_unused(math, at->unused, none, full);
    }
}

/* No plug or two. The side step starts a piece or joins two. A new piece cannot be joined at once,
 * so the two maps touch different states of `both`.
 *
 *     before   without the side step   with it
 *     none     none, the cell unused   both, a pair inserted
 *     both     both                    full, the pair joined
 *     full     none
 */
INLINE void pair_plugs(arithmetic math, const turn *at, run none, run both, run full,
                       const word_map *insert, const word_map *join) {
    if (at->down == STEP_CLOSED) {
        clear_run(both);
    } else if (at->down == STEP_REQUIRED) {
        clear_run(none);
        clear_run(full);
    }
    if (at->side == STEP_FREE) {
        add_mapped(math, both, full, join);
        pass_by(math, at, none, full);
        add_mapped(math, none, both, insert);
    } else if (at->side == STEP_CLOSED) {
        pass_by(math, at, none, full);
    } else {
        clear_run(none);
        add_mapped(math, none, both, insert);
        clear_run(both);
        add_mapped(math, both, full, join);
        clear_run(full);
    }
}

/* Where no cell is left out, the runs of a group have two surpluses, and seldom are both live. */
INLINE void move_plug_in_part(arithmetic math, bool own_is_live, run own, run next, run full) {
    if (own_is_live) {
        add_limbs(math, own.values, next.values, own.size);
        copy_run(full, next);
    } else {
        copy_run(next, full);
    }
}

INLINE void pair_plugs_in_part(arithmetic math, bool none_is_live, run none, run both, run full,
                               const word_map *insert, const word_map *join) {
    if (none_is_live) {
        add_mapped(math, both, full, join);
        clear_run(none);
        add_mapped(math, none, both, insert);
    } else {
        copy_run(full, none);
    }
}

/* A group is named by its plugs in the part's other columns, without gaps. */
typedef struct group_list {
    const uint32_t *groups;
    size_t count;
} group_list;

/* The groups that have a live run. Those with equally many plugs come together, and then the
 * processor can foresee how long their loops are. */
INLINE group_list list_groups(const block *b, const turn *at, int layer, window part,
                              uint32_t outside) {
    const schedule *schedule = b->layout->schedule;
    uint32_t pair = (uint32_t)1 << at->own | (uint32_t)1 << at->next;
    int columns = at->own == at->next ? 1 : 2, bits = part.high - part.low - columns;
    group_list all = {masks_by_plugs(b->layout, bits), (size_t)1 << bits};
    if (!schedule->is_balanced && !((at->closed | at->required) & columns_of(part) & ~pair))
        return all;
    uint32_t below = ((pair & -pair) >> part.low) - 1;
    index_range allowed = allowed_surplus(schedule, at, layer);
    int lowest = sign_of(at) > 0 ? -2 : -1; /* of the group's four surpluses, beside the rest's */
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        uint32_t rest = outside | spread(all.groups[i], below, columns) << part.low;
        int surplus = surplus_of(at, rest) + lowest;
        b->groups[count] = all.groups[i];
        count += obeys_steps(at, rest, pair) & (surplus <= allowed.most) &
                 (surplus + 3 >= allowed.least);
    }
    return (group_list){b->groups, count};
}

/* `only` is the one surplus that is live, or NULL. */
INLINE void step_aside(arithmetic math, shelf s, turn at, int loose, const int *only,
                       group_list list, window part, uint32_t outside) {
    int left = MIN(at.own, at.next), shift = part.low - s.shift;
    uint32_t own = (uint32_t)1 << (at.own - s.shift), next = (uint32_t)1 << (at.next - s.shift);
    uint32_t below = MIN(own, next) - 1;
    limb *const *opens = s.open + (outside >> s.shift & s.keys);
    limb *const *fulls = s.full + (without_bit(outside, left) >> s.shift & s.keys >> 1);
    int all_outside = __builtin_popcount(outside);
    int left_outside = __builtin_popcount(low_bits(outside, left));
    for (const uint32_t *group = list.groups; group < list.groups + list.count; group++) {
        uint32_t key = *group << shift;
        limb *const *open = opens + spread(key, below, 2);
        limb *const *full = fulls + spread(key, below, 1);
        int plugs = all_outside + __builtin_popcount(key);
        int surplus = surplus_of(&at, outside | spread(key, below, 2) << s.shift);
        const uint32_t *words = s.lexicon->words.count + plugs;
        if ((plugs ^ loose) & 1) {
            size_t size = words[1] * math.stride;
            run own_run = {open[own], size}, next_run = {open[next], size};
            run full_run = {full[below + 1], size};
            if (only)
                move_plug_in_part(math, surplus - sign_of(&at) == *only, own_run, next_run,
                                  full_run);
            else
                move_plug(math, &at, own_run, next_run, full_run);
        } else {
            int before = left_outside + __builtin_popcount(key & below);
            run none = {*open, words[0] * math.stride}, full_run = {*full, none.size};
            run both = {open[own | next], words[2] * math.stride};
            const word_map *insert = &s.lexicon->insert[plugs][before];
            const word_map *join = &s.lexicon->join[plugs + 2][before];
            if (only)
                pair_plugs_in_part(math, surplus == *only, none, both, full_run, insert, join);
            else
                pair_plugs(math, &at, none, both, full_run, insert, join);
        }
    }
}

INLINE void end_row(arithmetic math, shelf s, const turn *at, group_list list, window part,
                    uint32_t outside) {
    uint32_t own = (uint32_t)1 << at->own;
    for (size_t i = 0; i < list.count; i++) {
        uint32_t rest = outside | spread(list.groups[i], (own >> part.low) - 1, 1) << part.low;
        if (at->down != STEP_FREE)
            clear_run(open_run(math, s, at->down == STEP_CLOSED ? rest | own : rest));
        pass_by(math, at, open_run(math, s, rest), full_run(math, s, rest, at->own));
    }
}

/* Cells without rules get a copy of the loop that tests none. */
INLINE void sweep_layer(arithmetic math, const block *b, turn at, int layer, window part,
                        uint32_t outside) {
    grammar grammar = b->layout->schedule->grammars[layer];
    if (__builtin_popcount(outside) > grammar.longest)
        return;
    shelf s = shelf_of(b, layer);
    group_list list = list_groups(b, &at, layer, part, outside);
    const turn plain = {at.own, at.next, STEP_FREE, STEP_FREE, .unused = UNUSED_FREE};
    bool is_open = at.side == STEP_FREE && at.down == STEP_FREE;
    index_range allowed = allowed_surplus(b->layout->schedule, &at, layer);
    if (at.own == at.next)
        end_row(math, s, &at, list, part, outside);
    else if (is_open && at.unused == UNUSED_FREE)
        step_aside(math, s, plain, grammar.loose, NULL, list, part, outside);
    else if (is_open && allowed.least == allowed.most)
        step_aside(math, s, at, grammar.loose, &allowed.least, list, part, outside);
    else
        step_aside(math, s, at, grammar.loose, NULL, list, part, outside);
}

/* The side step may close a loop, if that is the only piece. */
INLINE void close_loop(arithmetic math, const block *b, const turn *at) {
    uint32_t pair = (uint32_t)1 << at->own | (uint32_t)1 << at->next;
    if (at->side != STEP_CLOSED && at->down != STEP_REQUIRED)
        add_limbs(math, open_run(math, shelf_of(b, 0), pair).values,
                  full_run(math, shelf_of(b, 1), 0, at->own).values, math.stride);
}

/* An end starts a loose piece, or stops the plug that arrives. A fixed end must. */
INLINE void pass_end(arithmetic math, const block *b, const turn *at, int layer, uint32_t inside,
                     uint32_t outside) {
    shelf s = shelf_of(b, layer), later = shelf_of(b, layer + 1);
    turn ended = after_end(*at);
    uint32_t own = (uint32_t)1 << at->own, bits = 0;
    index_range allowed = allowed_surplus(b->layout->schedule, &ended, layer + 1);
    if (__builtin_popcount(outside) > b->layout->schedule->grammars[layer].longest)
        return;
    do {
        uint32_t rest = outside | bits;
        int plugs = __builtin_popcount(rest), before = __builtin_popcount(rest & (own - 1));
        bits = next_subset(bits, inside & ~own);
        if (!obeys_steps(at, rest, own))
            continue;
        run none = open_run(math, s, rest), plugged = open_run(math, s, rest | own);
        if (at->end == FIXED_END) {
            clear_run(none);
            clear_run(plugged);
            clear_run(full_run(math, s, rest, at->own));
        }
        if (is_within(allowed, surplus_of(&ended, rest | own)))
            add_mapped(math, none, open_run(math, later, rest | own),
                       &s.lexicon->start[plugs][before]);
        if (is_within(allowed, surplus_of(&ended, rest) - 2 * sign_of(at)))
            add_mapped(math, plugged, full_run(math, later, rest, at->own),
                       &s.lexicon->end[plugs + 1][before]);
    } while (bits);
}

INLINE limb carry_layer(arithmetic math, const block *b, const turn *at, int layer, uint32_t inside,
                        uint32_t outside) {
    const schedule *schedule = b->layout->schedule;
    shelf s = shelf_of(b, layer);
    uint32_t bits = 0;
    limb top = 0;
    if (__builtin_popcount(outside) > schedule->grammars[layer].longest)
        return 0;
    do {
        uint32_t mask = outside | bits;
        if (is_live(schedule, at, layer, mask, false))
            top |= carry_run(math, open_run(math, s, mask));
        if (!(mask >> at->own & 1) && is_live(schedule, at, layer, mask, true))
            top |= carry_run(math, full_run(math, s, mask, at->own));
        bits = next_subset(bits, inside);
    } while (bits);
    return top;
}

INLINE void sweep_cells(arithmetic math, block *b, window part, uint32_t outside) {
    const schedule *schedule = b->layout->schedule;
    uint32_t inside = columns_of(part);
    for (int index = part.end - 1; index >= part.first; index--) {
        const turn *at = &schedule->turns[index];
        turn ended = after_end(*at);
        for (int layer = first_layer(&ended); layer <= last_layer(schedule, &ended); layer++) {
            sweep_layer(math, b, ended, layer, part, outside);
            if (schedule->is_loop && layer == 0 && !outside)
                close_loop(math, b, at);
        }
        for (int layer = first_layer(at); at->end && layer < last_layer(schedule, &ended); layer++)
            pass_end(math, b, at, layer, inside, outside);
        bool is_last = index == b->window.first;
        if (math.reduction != UNREDUCED || !b->form.is_exact ||
            (!is_last && (math.limbs == 1 || (b->window.end - index) % b->carry_period)))
            continue;
        for (int layer = first_layer(at); layer <= last_layer(schedule, at); layer++) {
            limb top = carry_layer(math, b, at, layer, inside, outside);
            b->top |= is_last ? top : 0;
        }
    }
}

/* Each common form of state gets a copy of the loops, with its constants filled in. In one
 * function, the copies would be much slower to compile. */
#define DEFINE_COPY(name, ...)                                                            \
    static __attribute__((noinline)) void name(block *b, window part, uint32_t outside) { \
        sweep_cells((arithmetic){__VA_ARGS__}, b, part, outside);                         \
    }

INLINE size_t stride_of(const block *b) {
    return b->form.limbs * (size_t)b->layout->schedule->terms;
}

DEFINE_COPY(sweep_wide_terms, WIDE, b->form.modulus, 1, stride_of(b))
DEFINE_COPY(sweep_narrow_residue, NARROW, b->form.modulus, 1, 1)
DEFINE_COPY(sweep_narrow_terms, NARROW, b->form.modulus, 1, stride_of(b))
DEFINE_COPY(sweep_one_limb, UNREDUCED, 0, 1, 1)
DEFINE_COPY(sweep_two_limbs, UNREDUCED, 0, 2, 2)
DEFINE_COPY(sweep_three_limbs, UNREDUCED, 0, 3, 3)
DEFINE_COPY(sweep_four_limbs, UNREDUCED, 0, 4, 4)
DEFINE_COPY(sweep_any_limbs, UNREDUCED, 0, b->form.limbs, stride_of(b))

INLINE void sweep_part(block *b, window part, uint32_t outside) {
    limb modulus = b->form.modulus;
    size_t limbs = b->form.limbs, stride = stride_of(b);
    if (modulus > INT64_MAX)
        sweep_wide_terms(b, part, outside);
    else if (modulus && stride == 1)
        sweep_narrow_residue(b, part, outside);
    else if (modulus)
        sweep_narrow_terms(b, part, outside);
    else if (stride == 1)
        sweep_one_limb(b, part, outside);
    else if (stride == 2 && limbs == 2)
        sweep_two_limbs(b, part, outside);
    else if (stride == 3 && limbs == 3)
        sweep_three_limbs(b, part, outside);
    else if (stride == 4 && limbs == 4)
        sweep_four_limbs(b, part, outside);
    else
        sweep_any_limbs(b, part, outside);
}

#endif
