#include "contest/case.h"

#include <inttypes.h>

#include "contest/terms.h"
#include "format/formats.h"
#include "model/facts.h"
#include "rules/syntax.h"

table_size size_of_table(const gw_contest *contest, const test_case *c, int table) {
    int64_t rows = side_of(contest, c, GW_ROW), cols = side_of(contest, c, GW_COLUMN);
    if (rows <= 0 || cols <= 0)
        return (table_size){0, 0};
    return table <= WEIGHTS ? (table_size){rows, cols}
                            : (table_size){1, table == ROW_COUNTS ? rows : cols};
}

gw_cell cell_of_rule(const test_case *c, const rule_line *rule, int entry) {
    return (gw_cell){(int32_t)value_of(c, rule->cell[GW_ROW], entry),
                     (int32_t)value_of(c, rule->cell[GW_COLUMN], entry)};
}

/* A wall past the board is none, if the limits allow it there. Any other such cell is an error. */
static bool is_on_board(const scanner *in, const gw_contest *contest, const test_case *c,
                        const rule_line *rule, int entry) {
    bool is_inside = true;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        term term = rule->cell[axis];
        int64_t line = value_of(c, term, entry), side = side_of(contest, c, axis);
        if ((line >= 0 && line < side) || term.variable == NO_VARIABLE)
            continue;
        const ints *places = &c->places[term.variable];
        span name = contest->variables[term.variable].name;
        is_inside = false;
        if (rule->use != AS_WALL || line < 0 ||
            line - term.offset > limits_of(contest, c, term.variable).most)
            scan_fail(in, in->text + (entry < places->count ? places->items[entry] : c->place),
                      "%.*s must be from %" PRId64 " to %" PRId64, (int)span_length(name),
                      name.begin, (int64_t)-term.offset, side - 1 - term.offset);
    }
    return is_inside;
}

/* As lines of the grid format. `owners` gets each line's rule. */
static void write_rules(buffer *out, const scanner *in, const gw_contest *contest,
                        const test_case *c, ints *owners) {
    buffer_printf(out, "size %" PRId64 " %" PRId64 "\n", side_of(contest, c, GW_ROW),
                  side_of(contest, c, GW_COLUMN));
    for (int index = 0; index < contest->rule_count; index++) {
        const rule_line *rule = &contest->rules[index];
        for (int entry = 0; entry < times_of(c, rule->times) && !job_failed(in->job); entry++) {
            if (rule->use && rule->use != AS_KNIGHT && !is_on_board(in, contest, c, rule, entry))
                continue;
            span rest = rule->text, before;
            for (term term; take_next_term(contest, &rest, &before, &term);)
                buffer_printf(out, "%.*s%" PRId64, (int)span_length(before), before.begin,
                              value_of(c, term, entry));
            buffer_printf(out, "%.*s\n", (int)span_length(before), before.begin);
            ints_push(in->job, owners, index);
        }
    }
}

static bool place_marks(const scanner *in, const gw_contest *contest, const test_case *c,
                        gw_problem *problem) {
    const ints *map = &c->values[MAP];
    int found[MARK_KINDS] = {0};
    for (int i = 0; i < map->count; i++) {
        gw_cell cell = {i / problem->cols, i % problem->cols};
        found[map->items[i]]++;
        if (map->items[i] == BLOCK_MARK)
            problem_add_mark(in->job, problem, (mark){cell, MARK_BLOCK});
        else if (map->items[i] != FREE_MARK)
            *(map->items[i] == START_MARK ? &problem->start : &problem->goal) = cell;
    }
    for (int kind = START_MARK; kind <= GOAL_MARK && map->count; kind++)
        if (contest->marks[kind] && found[kind] != 1)
            return scan_fail(in, in->text + c->place, "the map needs one %c, and has %d",
                             contest->marks[kind], found[kind]);
    return true;
}

static void place_tables(const scanner *in, const gw_contest *contest, const test_case *c,
                         gw_problem *problem) {
    const ints *weights = &c->values[WEIGHTS];
    if (!place_marks(in, contest, c, problem))
        return;
    if (weights->count && require_room_for_facts(in, problem) &&
        problem_visit_weights(in->job, problem)) {
        for (int i = 0; i < weights->count; i++) {
            problem->visit_weights[i] += weights->items[i];
            if (!problem_admit_weight(problem, weights->items[i], 1))
                scan_fail(in, in->text + c->place, HEAVY_WEIGHTS_TEXT);
        }
    }
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++)
        for (int line = 0; line < c->values[ROW_COUNTS + axis].count; line++)
            problem_set_clue(in->job, problem, axis, line,
                             c->values[ROW_COUNTS + axis].items[line]);
}

gw_problem *problem_of_case(const scanner *in, const gw_contest *contest, const test_case *c,
                            const rule_line **blamed) {
    job *job = in->job;
    if (side_of(contest, c, GW_ROW) == 0 && side_of(contest, c, GW_COLUMN) == 0 &&
        contest->about.least[GW_ROW] == 0)
        return problem_new(job, 0, 0, false);
    buffer rules = {.job = job};
    ints owners = {0};
    write_rules(&rules, in, contest, c, &owners);
    if (job_failed(job))
        return NULL;
    gw_problem *problem =
        read_grid(&(scanner){job, rules.bytes, rules.bytes, rules.bytes + rules.length});
    if (job->status == GW_BAD_INPUT) {
        if (blamed && owners.items && job->context->line > 1)
            *blamed = &contest->rules[owners.items[job->context->line - 2]];
        relocate(in, in->text + c->place);
    }
    job_release(job, rules.bytes);
    job_release(job, owners.items);
    if (!job_failed(job))
        place_tables(in, contest, c, problem);
    return problem_result(job, problem);
}

static void write_table(buffer *out, const gw_contest *contest, const test_case *c,
                        const input_line *line) {
    const ints *values = &c->values[line->first];
    int64_t width = size_of_table(contest, c, line->first).width;
    for (int i = 0; width > 0 && i < values->count; i++) {
        if (line->first == MAP)
            buffer_append(out, &contest->marks[values->items[i]], 1);
        else
            buffer_printf(out, "%d", values->items[i]);
        if ((i + 1) % width == 0 || line->first != MAP || line->is_spaced)
            buffer_append(out, (i + 1) % width ? " " : "\n", 1);
    }
}

void write_test(buffer *out, const gw_contest *contest, const test_case *cases, int count) {
    if (contest->cases == COUNTED_CASES)
        buffer_printf(out, "%d\n", count);
    for (const test_case *c = cases; c < cases + count; c++) {
        for (const input_line *line = contest->inputs;
             line < contest->inputs + contest->input_count; line++) {
            if (line->first < TABLES)
                write_table(out, contest, c, line);
            for (int i = 0; line->first >= TABLES && i < c->values[line->first].count * line->count;
                 i++)
                buffer_printf(out, "%d%c",
                              c->values[line->first + i % line->count].items[i / line->count],
                              (i + 1) % line->count ? ' ' : '\n');
        }
    }
    if (contest->cases == CASES_TO_CLOSING)
        buffer_printf(out, "%.*s\n", (int)span_length(contest->closing), contest->closing.begin);
}
