/* among K..L FACT ...: so many of these facts hold. turn R C and straight R C are the case of one
 * fact. Each becomes a quota on the board, unless it comes down to required cells and closed steps.
 */
#include "rules/rule.h"

static bool fail_on_repeat(scanner facts, const gw_problem *problem, ptrdiff_t index) {
    for (gw_fact fact; index > 0; index--)
        scan_fact(&facts, problem, &fact);
    return scan_fail(&facts, peek_word(&facts).begin, "the same fact is there twice");
}

static bool read_among(scanner line, gw_problem *problem) {
    range wanted;
    if (!require_room_for_facts(&line, problem) ||
        !scan_range(&line, "how many facts hold", 0, &wanted))
        return false;
    scanner facts = line;
    do {
        gw_fact fact;
        if (!scan_fact(&line, problem, &fact) || !problem_add_fact(line.job, problem, fact))
            return false;
    } while (scan_more(&line));
    ptrdiff_t repeated = find_repeated_fact(line.job, problem);
    return repeated >= 0 ? fail_on_repeat(facts, problem, repeated)
                         : problem_end_among(line.job, problem, wanted);
}

static bool read_bend(scanner line, gw_problem *problem, gw_fact_kind kind) {
    gw_fact fact;
    return require_room_for_facts(&line, problem) && scan_fact_cells(&line, problem, kind, &fact) &&
           scan_end(&line, "the cell") && problem_add_fact(line.job, problem, fact) &&
           problem_end_among(line.job, problem, (range){1, 1});
}

static bool read_turn(scanner line, gw_problem *problem) {
    return read_bend(line, problem, GW_FACT_TURN);
}

static bool read_straight(scanner line, gw_problem *problem) {
    return read_bend(line, problem, GW_FACT_STRAIGHT);
}

static unsigned stated(const gw_problem *problem) {
    return problem->amongs.count ? FEATURE_AMONG : 0;
}

static void write_lines(buffer *out, const gw_problem *problem) {
    for (size_t index = 0; index < problem->amongs.count; index++) {
        const among *rule = &problem->amongs.items[index];
        const gw_fact *facts = problem->facts.items + rule->first;
        if (is_plain_bend(problem, rule)) {
            buffer_printf(out, "%s %d %d\n", FACT_WORDS[facts->kind], facts->from.row,
                          facts->from.col);
            continue;
        }
        buffer_put(out, "among");
        write_range(out, rule->wanted);
        for (size_t i = 0; i < rule->count; i++)
            write_fact(out, facts[i]);
        buffer_put(out, "\n");
    }
}

/* Until SIMPLIFY, a quota has the index of its rule. One more has room, for the turns. */
static void place(compiler *c) {
    const gw_problem *problem = c->problem;
    board *board = c->board;
    member *members = NEW_ARRAY(c->job, member, problem->facts.count);
    board->quotas = NEW_ARRAY(c->job, quota, problem->amongs.count + 1);
    if (job_failed(c->job))
        return;
    for (size_t i = 0; i < problem->facts.count; i++)
        members[i] = (member){board_index(board, problem->facts.items[i].from),
                              shapes_of_fact(problem->facts.items[i])};
    for (size_t i = 0; i < problem->amongs.count; i++) {
        among rule = problem->amongs.items[i];
        int64_t size = (int64_t)rule.count;
        board->quotas[board->quota_count++] =
            (quota){members + rule.first, (int)size, (int)MIN(rule.wanted.least, size + 1),
                    (int)MIN(rule.wanted.most, size)};
    }
}

/* Drops the members that the board has decided. */
static bool reduce(compiler *c, int index) {
    quota *q = &c->board->quotas[index];
    int kept = 0;
    for (int i = 0; i < q->size; i++) {
        member m = q->members[i];
        unsigned possible = board_shapes(c->board, m.cell);
        bool is_certain = !(possible & ~m.shapes);
        if (!possible) /* the cell's own rules contradict each other, as their checks will say */
            return true;
        if (!is_certain && (possible & m.shapes)) {
            q->members[i] = q->members[kept];
            q->members[kept++] = m;
        }
    }
    for (int i = kept; i < q->size; i++) {
        bool holds = board_shapes(c->board, q->members[i].cell) & q->members[i].shapes;
        q->least -= holds;
        q->most -= holds;
    }
    q->size = kept;
    return (q->most >= 0 && q->least <= q->size) ||
           job_prove_none(c->job, "among", "the other rules leave no way to keep %s",
                          among_name(c->job, c->problem, (size_t)index).text);
}

/* States on the board what all of these shapes have in common. */
static void narrow_cell(board *board, int cell, unsigned shapes) {
    shapes &= board_shapes(board, cell);
    if (!shapes)
        return;
    if (!(shapes & UNVISITED_SHAPES))
        board->required[cell] |= MUST_VISIT;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!(shapes & shapes_with_side(direction))) {
            board_close_side(board, cell, direction);
        } else if (!(shapes & ~shapes_with_side(direction)) &&
                   !(board->required[cell] >> direction & 1)) {
            LINK_RULE.place_mark(board, cell, direction);
            board->features |= FEATURE_LINKS;
        }
    }
}

/* A quota that needs all its members, or allows none, says the same of each. */
static void prune(compiler *c) {
    board *board = c->board;
    for (int index = 0; index < board->quota_count && job_running_at(c->job, (uint64_t)index);
         index++) {
        const quota *q = &board->quotas[index];
        for (int i = 0; i < q->size && (q->most == 0 || q->least == q->size); i++)
            narrow_cell(board, q->members[i].cell,
                        q->most ? q->members[i].shapes : ~q->members[i].shapes);
    }
}

static void check(compiler *c) {
    for (int index = 0; index < c->board->quota_count && reduce(c, index); index++)
        continue;
}

static void simplify(compiler *c) {
    board *board = c->board;
    int kept = 0;
    for (int index = 0; index < board->quota_count; index++) {
        quota q = board->quotas[index];
        if (q.least > 0 || q.most < q.size)
            board->quotas[kept++] =
                (quota){q.members, q.size, MAX(q.least, 0), MIN(q.most, q.size)};
    }
    board->quota_count = kept;
    board->features &= kept ? ~0U : ~(unsigned)FEATURE_AMONG;
}

const rule AMONG_RULE = {
    .features = FEATURE_AMONG,
    .serves = FEATURE_TURNS,
    .words = N_("among, turn or straight lines"),
    .keywords = {{"among", true, read_among},
                 {"turn", true, read_turn},
                 {"straight", true, read_straight}},
    .stated = stated,
    .write = write_lines,
    .phases = {[PLACE] = place, [PRUNE] = prune, [CHECK] = check, [SIMPLIFY] = simplify},
};
