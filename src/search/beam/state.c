#include "search/beam/state.h"

#include "base/random.h"

static menu menu_of(const board *board, const site *site, int context) {
    tip left = (tip)(context / LEFT_TIP % TIPS), above = (tip)(context / ABOVE_TIP % TIPS);
    bool diagonal = context / DIAGONAL % 2, may_end = context / MAY_END && !site->is_end;
    bool corners = board_has(board, FEATURE_APART_CORNERS);
    unsigned arrivals = (left == TIP_OPEN ? FROM_LEFT : 0U) | (above == TIP_OPEN ? FROM_ABOVE : 0U);
    menu m = {0};
    if (!arrivals && !site->is_end && !site->required && !(corners && left && above && !diagonal))
        m.moves[m.count++] = 0;
    if (left == TIP_CLOSED || above == TIP_CLOSED || (corners && !left && !above && diagonal))
        return m;
    for (int choice = 0; choice < 4; choice++) {
        bool down = choice & 1, right = choice & 2;
        int steps = (left == TIP_OPEN) + (above == TIP_OPEN) + down + right;
        bool places_end = may_end && steps == 1;
        if (allows(site->down, down) && allows(site->right, right) &&
            (places_end || steps + site->is_end == 2))
            m.moves[m.count++] =
                (uint8_t)(arrivals | (down ? GOES_DOWN : 0) | (right ? GOES_RIGHT : 0) |
                          (places_end ? PLACES_END : 0));
    }
    return m;
}

void list_menus(const board *board, const sweep_cell *cell, menu out[CONTEXTS]) {
    for (int context = 0; context < CONTEXTS; context++)
        out[context] = menu_of(board, &cell->site, context);
}

static void move_plugs(beam_state *s, int col, unsigned move) {
    plug left = plug_at(s->plugs, col), above = plug_at(s->plugs, col + 1);
    plug moving = left || above ? (plug)(left | above) : LOOSE;
    plug down = move & GOES_DOWN ? moving : NO_PLUG, right = move & GOES_RIGHT ? moving : NO_PLUG;
    if (down && right) {
        down = OPENING;
        right = CLOSING;
    } else if (!down && !right) {
        s->is_whole = closure_of(s, col, move) != LEAVES_OPEN;
        tie(s->plugs, left ? partner_of(s->plugs, col) : -1,
            above ? partner_of(s->plugs, col + 1) : -1);
    }
    set_plug(s->plugs, col, down);
    set_plug(s->plugs, col + 1, right);
    s->plug_count = (int8_t)(s->plug_count + !!down + !!right - !!left - !!above);
}

static void pass_tip(beam_state *s, int col) {
    s->taken = (int8_t)(s->taken - (s->columns[col].tip == TIP_OPEN));
    s->undecided = (int8_t)(s->undecided - (s->columns[col].tip == TIP_EMPTY));
}

void begin_row(beam_state *s, int cols) {
    shift_plugs(s->plugs, ARRAY_LENGTH(s->plugs));
    s->in_row = 0;
    s->diagonal = false;
    s->taken = s->plug_count;
    for (int col = 0; col < cols; col++)
        s->undecided = (int8_t)(s->undecided + (s->columns[col].tip == TIP_EMPTY));
    pass_tip(s, 0);
}

void make_move(beam_state *s, const sweep_cell *cell, int cols, unsigned move) {
    beam_column *column = &s->columns[cell->col];
    s->diagonal = column->tip != TIP_EMPTY;
    column->tip = (uint8_t)tip_after(move);
    if (move) {
        move_plugs(s, cell->col, move);
        column->used = (uint8_t)(column->used + (cell->column_clue != GW_NO_CLUE));
        s->in_row = (int8_t)(s->in_row + (cell->row_clue != GW_NO_CLUE));
        s->ends_placed = (int8_t)(s->ends_placed + (move >= PLACES_END));
    }
    if (cell->next_col)
        pass_tip(s, cell->next_col);
    else
        begin_row(s, cols);
}

uint64_t hash_of_state(const beam_state *s, int cols) {
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t hash = (uint64_t)s->cells << 32 | (uint64_t)s->in_row << 8 |
                    (uint64_t)s->ends_placed << 2 | (uint64_t)s->diagonal << 1 | s->is_whole;
    for (int i = 0; i <= cols / PLUGS_PER_WORD; i++)
        hash = mix_bits(hash) ^ s->plugs[i];
    for (int col = 0; col < cols; col++)
        hash = hash * odd + (uint64_t)(s->columns[col].used * TIPS + s->columns[col].tip);
    return hash;
}
