#include "search/local/candidate.h"

#include <stdlib.h>
#include <string.h>

enum { NO_FACE, PLAIN_FACE, RULED_FACE }; /* a ruled face touches something closed or required */

static void describe_effects(candidate *r) {
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        effect *effect = &r->effects[pattern];
        for (int k = 0; k < CORNERS; k++) {
            int change = 1 - (int)(pattern >> k & 1) - (int)(pattern >> turned(k, 3) & 1);
            effect->corner[k] = change;
            effect->line[GW_ROW][k >= 2] += change;
            effect->line[GW_COLUMN][k == 1 || k == 2] += change;
            effect->cells += change;
        }
    }
}

static void classify_faces(candidate *r) {
    const board *board = r->board;
    for (int row = 0; row + 1 < board->rows; row++) {
        for (int col = 0; col + 1 < board->cols; col++) {
            int face = board_index(board, (gw_cell){row, col});
            bool ruled = false;
            for (int k = 0; k < CORNERS; k++) {
                int cell = face + r->corner_offset[k];
                ruled |= board->required[cell] || !(board->open[cell] >> along_side(k) & 1);
            }
            r->face_kind[face] = ruled ? RULED_FACE : PLAIN_FACE;
        }
    }
}

bool candidate_init(job *job, const board *board, uint64_t seed, candidate *r) {
    *r = (candidate){.job = job,
                     .board = board,
                     .random = {seed},
                     .lines = board->rows + board->cols,
                     .corner_offset = {0, 1, board->stride + 1, board->stride}};
    r->sides = NEW_ARRAY(job, uint8_t, board->size);
    r->clue = NEW_ARRAY(job, int, r->lines);
    r->error = NEW_ARRAY(job, int, r->lines);
    r->flips = NEW_ARRAY(job, flip, board->size);
    r->slot = NEW_ARRAY(job, int, board->size);
    r->drift = NEW_ARRAY(job, int, r->lines);
    r->before = NEW_ARRAY(job, uint8_t, board->size);
    r->best = NEW_ARRAY(job, uint8_t, board->size);
    r->weights = NEW_ARRAY(job, int, board->size);
    r->face_kind = NEW_ARRAY(job, uint8_t, board->size);
    r->cells = NEW_ARRAY(job, int, board->size);
    r->waiting = NEW_ARRAY(job, int, board->size);
    r->queue = NEW_ARRAY(job, int, 4 * r->lines);
    r->entered_by = NEW_ARRAY(job, uint8_t, board->size);
    r->seen = NEW_ARRAY(job, uint32_t, 2 * board->size);
    if (!route_init(job, board, &r->scratch) || !bfs_init(job, board, &r->search))
        return false;
    for (int row = 0; row < board->rows; row++)
        r->clue[row] = board_clue(board, GW_ROW, row);
    for (int col = 0; col < board->cols; col++)
        r->clue[board->rows + col] = board_clue(board, GW_COLUMN, col);
    describe_effects(r);
    classify_faces(r);
    candidate_reset(r);
    return true;
}

static unsigned pattern_of(const candidate *r, int face) {
    unsigned top_left = r->sides[face], bottom_right = r->sides[face + r->board->stride + 1];
    return (top_left >> RIGHT & 1) << UP | (bottom_right >> UP & 1) << RIGHT |
           (bottom_right >> LEFT & 1) << DOWN | (top_left >> DOWN & 1) << LEFT;
}

void candidate_assess(const candidate *r, flip *flip) {
    int face = flip->face, change = 0, penalty = 0;
    unsigned pattern = pattern_of(r, face);
    for (int k = 0; k < CORNERS && r->face_kind[face] == RULED_FACE; k++) {
        int cell = face + r->corner_offset[k], direction = along_side(k);
        unsigned open = r->board->open[cell], required = r->board->required[cell];
        int on_side = !(open >> direction & 1) - (int)(required >> direction & 1);
        int on_cell = required ? -r->effects[pattern].corner[k] : 0;
        on_side = pattern >> k & 1 ? -on_side : on_side;
        change += on_side + on_cell;
        penalty += (on_side + 2 * on_cell) * r->weights[cell] +
                   on_side * r->weights[cell + r->board->step[direction]];
    }
    flip->pattern = (int16_t)pattern;
    flip->violations = (int16_t)change;
    flip->penalty = penalty;
}

static void refresh(candidate *r, int face) {
    if (r->face_kind[face] == NO_FACE)
        return;
    unsigned pattern = pattern_of(r, face), used = 0;
    for (int k = 0; k < CORNERS; k++)
        used |= (unsigned)(r->sides[face + r->corner_offset[k]] != 0) << k;
    unsigned touched = pattern | pattern << 1 | pattern >> 3;
    int slot = r->slot[face];
    if (pattern && !(used & ~touched)) {
        if (!slot) {
            gw_cell at = board_cell(r->board, face);
            slot = r->slot[face] = ++r->flip_count;
            r->flips[slot] = (flip){.face = face, .line = {at.row, r->board->rows + at.col}};
        }
        candidate_assess(r, &r->flips[slot]);
    } else if (slot) {
        r->flips[slot] = r->flips[r->flip_count--];
        r->slot[r->flips[slot].face] = slot;
        r->slot[face] = 0;
    }
}

void candidate_refresh_around(candidate *r, int face) {
    for (int row = -1; row <= 1; row++)
        for (int col = -1; col <= 1; col++)
            refresh(r, face + row * r->board->stride + col);
}

void candidate_toggle_face(candidate *r, int face) {
    for (int k = 0; k < CORNERS; k++)
        r->sides[face + r->corner_offset[k]] ^= (uint8_t)(1U << along_side(k) | 1U << opposite(k));
}

static void add_to_line(candidate *r, int line, int cells) {
    if (r->clue[line] == GW_NO_CLUE)
        return;
    r->misses += abs(r->error[line] + cells) - abs(r->error[line]);
    r->error[line] += cells;
}

void candidate_flip(candidate *r, flip flip) {
    assert(!splits_path((unsigned)flip.pattern) &&
           pattern_of(r, flip.face) == (unsigned)flip.pattern);
    const effect *effect = &r->effects[flip.pattern];
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int k = 0; k < 2; k++)
            add_to_line(r, flip.line[axis] + k, effect->line[axis][k]);
    r->steps += effect->cells;
    r->violations += flip.violations;
    candidate_toggle_face(r, flip.face);
    candidate_refresh_around(r, flip.face);
}

void candidate_count(candidate *r) {
    const board *board = r->board;
    r->steps = -1;
    r->misses = r->violations = 0;
    for (int line = 0; line < r->lines; line++) {
        r->error[line] = 0;
        add_to_line(r, line, -r->clue[line]);
    }
    for (gw_cell at = {0, 0}; at.row < board->rows; at.row++) {
        for (at.col = 0; at.col < board->cols; at.col++) {
            int cell = board_index(board, at);
            unsigned sides = r->sides[cell], required = board->required[cell];
            unsigned wrong = (required & ~sides) | (sides & ~(unsigned)board->open[cell]);
            r->violations +=
                (required && !sides) + direction_count(wrong & (1 << RIGHT | 1 << DOWN));
            if (sides) {
                r->steps++;
                add_to_line(r, at.row, 1);
                add_to_line(r, board->rows + at.col, 1);
            }
        }
    }
}

void candidate_recount(candidate *r) {
    candidate_count(r);
    for (int face = 0; face < r->board->size; face++)
        refresh(r, face);
}

void candidate_adopt(candidate *r, const route *path) {
    memset(r->sides, 0, (size_t)r->board->size);
    toggle_route(r->board, path, r->sides);
    candidate_recount(r);
}

void candidate_reset(candidate *r) {
    memset(r->drift, 0, (size_t)r->lines * sizeof *r->drift);
    route_shortest(&r->scratch, r->board, r->board->start, &r->random);
    candidate_adopt(r, &r->scratch);
}
