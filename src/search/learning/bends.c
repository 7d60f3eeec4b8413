#include "search/learning/bends.h"

enum { MOST_FACTS = DIRECTIONS + 4 };

/* A cell's literals, and the shapes in which each is true. */
typedef struct cell_facts {
    int literals[MOST_FACTS], count;
    unsigned shapes[MOST_FACTS];
    unsigned allowed; /* whatever is assigned */
} cell_facts;

static inline cell_facts facts_at(const solver *s, int cell) {
    unsigned fixed = board_is_end(s->board, cell) ? END_SHAPES : ALL_SHAPES & ~END_SHAPES;
    return (cell_facts){
        {turn_literal(s, cell), straight_literal(s, cell), literal_of(cell, VAR_CELL),
         side_literal(s, cell, UP), side_literal(s, cell, RIGHT), side_literal(s, cell, DOWN),
         side_literal(s, cell, LEFT), literal_of(cell, VAR_END)},
        MOST_FACTS - !s->has_free_end,
        {TURN_SHAPES, STRAIGHT_SHAPES, VISITED_SHAPES, shapes_with_side(UP),
         shapes_with_side(RIGHT), shapes_with_side(DOWN), shapes_with_side(LEFT), END_SHAPES},
        s->has_free_end ? ALL_SHAPES : fixed};
}

bool bends_lay_out(solver *s) {
    const board *board = s->board;
    bool any = false;
    if (!board_has(board, FEATURE_QUOTAS | FEATURE_TOTAL))
        return true;
    s->has_bends = NEW_ARRAY(s->job, bool, board->size);
    if (!s->has_bends)
        return false;
    for (int index = 0; index < board->quota_count; index++) {
        for (int i = 0; i < board->quotas[index].size; i++) {
            member m = board->quotas[index].members[i];
            if (m.shapes == TURN_SHAPES || m.shapes == STRAIGHT_SHAPES)
                any = s->has_bends[m.cell] = true;
        }
    }
    for (int cell = 0; cell < board->size && board_has(board, FEATURE_TOTAL); cell++)
        if (board->open[cell] && (weight_at(&board->weights, FOR_TURN, cell) ||
                                  weight_at(&board->weights, FOR_STRAIGHT, cell)))
            any = s->has_bends[cell] = true;
    s->bend_vars = any ? s->vars : 0;
    s->vars += any ? 2 * board->size : 0;
    return true;
}

int literal_of_member(const solver *s, member member) {
    if (member.shapes & UNVISITED_SHAPES)
        member.shapes |= ~(unsigned)ALL_SHAPES;
    cell_facts facts = facts_at(s, member.cell);
    int i = 0;
    while (facts.shapes[i] != member.shapes && facts.shapes[i] != ~member.shapes)
        i++;
    return facts.literals[i] ^ (facts.shapes[i] != member.shapes);
}

static bool propagate_cell(solver *s, int cell) {
    if (!s->has_bends[cell])
        return true;
    cell_facts facts = facts_at(s, cell);
    unsigned possible = facts.allowed;
    for (int i = 0; i < facts.count; i++) {
        int8_t value = s->value[facts.literals[i]];
        possible &= value > 0 ? facts.shapes[i] : value < 0 ? ~facts.shapes[i] : ALL_SHAPES;
        if (!possible)
            return imply(s, facts.literals[i] ^ (value > 0), BY_BEND, cell);
    }
    for (int i = 0; i < facts.count; i++)
        if (!(possible & facts.shapes[i]) || !(possible & ~facts.shapes[i]))
            imply(s, facts.literals[i] ^ !(possible & facts.shapes[i]), BY_BEND, cell);
    return true;
}

bool bends_propagate(solver *s, int literal) {
    if (is_bend(s, literal))
        return propagate_cell(s, (var_of(literal) - s->bend_vars) / 2);
    int kind = kind_of(literal);
    return (kind == VAR_FACE && !s->has_free_end) ||
           (propagate_cell(s, cell_of(literal)) &&
            (kind == VAR_CELL || kind == VAR_END || propagate_cell(s, step_target(s, literal))));
}

/* Starts from all that was known before, and drops what is not needed to rule out the opposite. */
void bend_explain(solver *s, int literal, assignment why) {
    cell_facts facts = facts_at(s, why.detail);
    unsigned left[MOST_FACTS + 1], opposing = facts.allowed;
    left[facts.count] = ALL_SHAPES; /* by the known literals from this one on */
    for (int i = facts.count - 1; i >= 0; i--) {
        bool is_implied = var_of(facts.literals[i]) == var_of(literal);
        if (is_implied ? facts.literals[i] == literal : s->value[facts.literals[i]] < 0) {
            facts.literals[i] = negated(facts.literals[i]);
            facts.shapes[i] = ~facts.shapes[i];
        }
        opposing &= is_implied ? facts.shapes[i] : ALL_SHAPES;
        if (is_implied || !true_before(s, facts.literals[i], why.position))
            facts.shapes[i] = ALL_SHAPES;
        left[i] = left[i + 1] & facts.shapes[i];
    }
    assert(!(opposing & left[0]));
    for (int i = 0; i < facts.count; i++) {
        if (opposing & left[i + 1]) {
            because(s, facts.literals[i]);
            opposing &= facts.shapes[i];
        }
    }
}
