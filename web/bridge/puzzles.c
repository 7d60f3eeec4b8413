/* Hints, grades, new puzzles and books of them. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"
#include "distinct.h"

enum { MOST_IN_A_BOOK = 96, NO_GRADE = -1 };

static bool keep_hint(void *user, const gw_hint *hint) {
    bool is_remark = strcmp(hint->rule, "several-solutions") == 0;
    return reply_with(user, is_remark ? "remark" : "hint", hint_json(hint)) == GW_OK && is_remark;
}

static gw_status add_marks(request *r) {
    gw_reader *marks = NULL;
    gw_status status = read_field(r, "marks", GW_FORMAT_GRID, &marks);
    if (status == GW_OK)
        status = gw_read_marks(r->context, marks, r->problem);
    gw_reader_free(marks);
    return status;
}

gw_status give_hint(request *r) {
    gw_status status = add_marks(r);
    if (status == GW_OK)
        status = gw_explain(r->context, r->problem, keep_hint, r);
    return status == GW_WRONG ? GW_OK : status;
}

static bool keep_finding(void *user, const gw_hint *hint) {
    request *r = user;
    if (strcmp(hint->rule, "numbered") == 0)
        return reply_with(r, "numbers", numbers_json(hint->board)) == GW_OK;
    return json_array_append_new(json_object_get(r->reply, "findings"), hint_json(hint)) == 0;
}

gw_status inspect_marks(request *r) {
    gw_status status = reply_with(r, "findings", json_array());
    if (status == GW_OK)
        status = add_marks(r);
    return status == GW_OK ? gw_inspect(r->context, r->problem, keep_finding, r) : status;
}

static bool raise_grade(void *user, const gw_hint *hint) {
    int *grade = user;
    if (strcmp(hint->rule, "several-solutions") == 0)
        *grade = NO_GRADE;
    else if ((int)hint->grade > *grade)
        *grade = (int)hint->grade;
    return *grade != NO_GRADE && *grade != GW_BEYOND_RULES;
}

gw_status grade_puzzle(request *r) {
    int grade = GW_EASY;
    gw_status status = gw_explain(r->context, r->problem, raise_grade, &grade);
    return status == GW_OK ? reply_with(r, "grade", json_integer(grade)) : status;
}

/* With `made`, it is none of those. */
static gw_status generate_graded(request *r, draft *made, gw_problem **puzzle) {
    gw_format kind = (gw_format)number_in(r->fields, "kind");
    int32_t side = (int32_t)number_in(r->fields, "side");
    gw_set(r->context, GW_OPTION_DIFFICULTY, (uint64_t)number_in(r->fields, "grade"));
    gw_set(r->context, GW_OPTION_GRADED, 1);
    gw_set(r->context, GW_OPTION_SYMMETRIC, json_is_true(json_object_get(r->fields, "symmetric")));
    return made ? generate_distinct(r->context, kind, side, side, made, puzzle)
                : gw_generate(r->context, kind, side, side, puzzle);
}

gw_status generate_puzzle(request *r) {
    char *text = NULL;
    gw_status status = generate_graded(r, NULL, &r->problem);
    if (status == GW_OK)
        status = gw_write(r->context, r->problem, GW_FORMAT_AUTO, &text);
    if (text)
        status = reply_with(r, "text", json_string(text));
    gw_text_free(text);
    return status;
}

typedef struct book {
    size_t count;
    gw_problem *puzzles[MOST_IN_A_BOOK];
    gw_path *solutions[MOST_IN_A_BOOK];
    json_t *sheets;
} book;

static gw_status add_sheets(request *r, book *b, bool solved, size_t per_sheet) {
    const json_t *titles = json_object_get(r->fields, solved ? "solutionTitles" : "puzzleTitles");
    const char *captions[MOST_IN_A_BOOK];
    for (size_t i = 0; i < b->count; i++)
        captions[i] = json_string_value(json_array_get(titles, i));
    gw_status status = GW_OK;
    for (size_t first = 0; first < b->count && status == GW_OK; first += per_sheet) {
        char *svg = NULL;
        status = gw_draw_svg(
            r->context, b->count - first < per_sheet ? b->count - first : per_sheet,
            (const gw_problem *const *)b->puzzles + first,
            solved ? (const gw_path *const *)b->solutions + first : NULL, captions + first, &svg);
        if (svg && json_array_append_new(b->sheets, json_string(svg)) != 0)
            status = GW_MEMORY_LIMIT;
        gw_text_free(svg);
    }
    return status;
}

gw_status make_book(request *r) {
    enum { PUZZLES_PER_SHEET = 6, SOLUTIONS_PER_SHEET = 12 };
    book b = {.count = json_array_size(json_object_get(r->fields, "puzzleTitles")),
              .sheets = json_array()};
    gw_status status = reply_with(r, "sheets", b.sheets);
    if (b.count > MOST_IN_A_BOOK)
        return GW_BAD_ARGUMENT;
    draft made = {0};
    gw_set_progress(r->context, NULL, NULL);
    for (size_t i = 0; i < b.count && status == GW_OK; i++) {
        report_progress(NULL, "", (double)i / (double)b.count, 0);
        status = generate_graded(r, &made, &b.puzzles[i]);
        if (status == GW_OK) {
            status = gw_solve(r->context, b.puzzles[i], NULL, &b.solutions[i]);
        } else if (status == GW_NONE) { /* there are no more, so the book is shorter */
            b.count = i;
            status = GW_OK;
        }
    }
    free(made.text.bytes);
    if (status == GW_OK)
        status = reply_with(r, "puzzles", json_integer((json_int_t)b.count));
    if (status == GW_OK)
        status = add_sheets(r, &b, false, PUZZLES_PER_SHEET);
    if (status == GW_OK)
        status = add_sheets(r, &b, true, SOLUTIONS_PER_SHEET);
    for (size_t i = 0; i < b.count; i++) {
        gw_problem_free(b.puzzles[i]);
        gw_path_free(b.solutions[i]);
    }
    return status;
}
