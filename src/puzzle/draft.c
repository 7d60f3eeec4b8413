#include "puzzle/draft.h"

#include "rules/mark_lines.h"

void draft_begin(job *job, const char *rule, const gw_problem *board, draft *d) {
    buffer empty = {.job = job};
    *d = (draft){{.rule = rule, .board = board}, empty, empty, empty, empty, empty};
}

void draft_add_cell(draft *d, gw_cell cell) {
    buffer_append(&d->cells, (const char *)&cell, sizeof cell);
}

void draft_add_among(draft *d, const gw_problem *problem, const among *rule) {
    for (size_t i = 0; i < rule->count; i++) {
        gw_fact fact = problem->facts.items[rule->first + i];
        draft_add_cell(d, fact.from);
        if (!same_cell(fact.from, fact.to))
            draft_add_cell(d, fact.to);
    }
}

void draft_add_findings(draft *d, const gw_problem *problem, findings findings) {
    if (findings.among)
        draft_add_among(d, problem, findings.among);
    gw_cell first = findings.cells[0], last = findings.cells[1];
    for (gw_cell cell = first; findings.is_line && cell.row <= last.row; cell.row++)
        for (cell.col = first.col; cell.col <= last.col; cell.col++)
            draft_add_cell(d, cell);
    for (int i = 0; i < findings.count && !findings.is_line; i++)
        if (problem_contains(problem, findings.cells[i]))
            draft_add_cell(d, findings.cells[i]);
}

void draft_add_mark(draft *d, mark mark) {
    gw_fact fact = {mark.bits & MARK_BLOCK ? GW_FACT_BLOCK : GW_FACT_VISIT, mark.cell,
                    cell_towards(mark.cell, mark_direction(mark.bits))};
    if (mark_direction(mark.bits) >= 0)
        fact.kind = mark.bits & (MARK_WALL_RIGHT | MARK_WALL_DOWN) ? GW_FACT_WALL : GW_FACT_LINK;
    buffer_append(&d->facts, (const char *)&fact, sizeof fact);
    write_mark_lines(&d->marks, mark);
}

void draft_add_step(draft *d, draft *step) {
    gw_hint *kept = NEW_ARRAY(d->chain.job, gw_hint, 1);
    if (!kept)
        return;
    *kept = *draft_finish(step);
    buffer_append(&d->chain, (const char *)&kept, sizeof(gw_hint *));
    buffer_printf(&d->explanation, "<%zu> %s ", d->chain.length / sizeof(gw_hint *),
                  kept->explanation);
}

const gw_hint *draft_finish(draft *d) {
    gw_hint *hint = &d->hint;
    hint->explanation = buffer_text(&d->explanation);
    hint->marks = buffer_text(&d->marks);
    hint->cells = (void *)d->cells.bytes;
    hint->cell_count = d->cells.length / sizeof(gw_cell);
    hint->facts = (void *)d->facts.bytes;
    hint->fact_count = d->facts.length / sizeof(gw_fact);
    hint->chain = (void *)d->chain.bytes;
    hint->chain_length = d->chain.length / sizeof(gw_hint *);
    return hint;
}
