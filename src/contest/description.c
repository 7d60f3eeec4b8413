#include "contest/description.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "contest/fields.h"
#include "contest/terms.h"
#include "rules/catalogue.h"

enum { VERSION = 1, LONGEST_DESCRIPTION = 1 << 20, MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 16 };
enum { NAMES, TITLE, SAMPLE, ANSWER, STRINGS };

typedef struct parser {
    gw_contest *contest;
    buffer strings[STRINGS];
    bool has_size;
} parser;

/* Gets what follows its keyword. */
typedef bool line_fn(parser *p, scanner line);

static bool has_room(const scanner *line, int count, int most) {
    return count < most || scan_fail(line, line->at, "a contest can have only %d of these", most);
}

/* The index of a word, or -1 after a failure. */
static int choose(const scanner *in, span word, const char *const *choices) {
    buffer known = {.job = in->job};
    for (int i = 0; choices[i]; i++) {
        if (span_is(word, choices[i]))
            return i;
        buffer_printf(&known, "%s%s", i ? ", " : "", choices[i]);
    }
    scan_fail(in, word.begin, "expected one of %s, found %s", buffer_text(&known),
              quote(in->job, word).text);
    return -1;
}

static bool declare(gw_contest *contest, const scanner *in, span name, int times) {
    if (!span_length(name) || name_at(name).end != name.end)
        return scan_fail(in, name.begin, "expected the name of a variable, found %s",
                         quote(in->job, name).text);
    if (find_variable(contest, name) != NO_VARIABLE || find_keyword(name, NULL))
        return scan_fail(in, name.begin, "the name %s is taken", quote(in->job, name).text);
    if (!has_room(in, contest->variable_count, MOST_VARIABLES))
        return false;
    contest->variables[contest->variable_count++] = (variable){name, true, .times = times};
    return true;
}

/* A term that has one value in each case. */
static bool parse_single(const scanner *in, const gw_contest *contest, span word, term *term) {
    return parse_term(in, contest, word, term) &&
           (term->variable == NO_VARIABLE ||
            (contest->variables[term->variable].times == NO_VARIABLE &&
             term->variable != contest->case_count) ||
            scan_fail(in, word.begin, "%s does not have one value in each case",
                      quote(in->job, word).text));
}

static bool read_cases(parser *p, scanner line) {
    gw_contest *contest = p->contest;
    span word = scan_word(&line);
    if (contest->input_count)
        return scan_fail(&line, word.begin, "the line cases goes above the input lines");
    if (!span_is(word, "until")) {
        contest->cases = COUNTED_CASES;
        contest->case_count = contest->variable_count;
        return declare(contest, &line, word, NO_VARIABLE) && scan_end(&line, "the rule");
    }
    contest->closing = trimmed(rest_of(line));
    contest->cases = span_is(contest->closing, "end") ? CASES_TO_END : CASES_TO_CLOSING;
    return span_length(contest->closing) ||
           scan_fail(&line, line.at, "expected end, or the line that closes the cases");
}

static bool read_input(parser *p, scanner line) {
    gw_contest *contest = p->contest;
    if (!has_room(&line, contest->input_count, MOST_LINES))
        return false;
    input_line *input = &contest->inputs[contest->input_count++];
    span word = scan_word(&line);
    input->is_spaced = span_is(word, "spaced") && span_is(peek_word(&line), "map");
    word = input->is_spaced ? scan_word(&line) : word;
    int table = find_variable(contest, word);
    if (table >= 0 && table < TABLES && !has_table(contest, table)) {
        contest->variables[table].is_read = true;
        *input = (input_line){table, 1, input->is_spaced};
        return scan_end(&line, "the rule");
    }
    term times = {NO_VARIABLE, 0};
    if (span_is(peek_word(&line), "times")) {
        if (!parse_single(&line, contest, word, &times))
            return false;
        if (times.variable == NO_VARIABLE || times.offset)
            return scan_fail(&line, word.begin, "expected the name of a variable, found %s",
                             quote(line.job, word).text);
        contest->variables[times.variable].role = LENGTH_OF_LIST;
        scan_word(&line);
        word = scan_word(&line);
    }
    for (input->first = contest->variable_count; span_length(word) || !input->count;
         word = scan_word(&line), input->count++)
        if (!declare(contest, &line, word, times.variable))
            return false;
    return true;
}

static bool read_marks(parser *p, scanner line) {
    static const char *const KINDS[] = {"free", "block", "start", "goal", NULL};
    while (scan_more(&line)) {
        int kind = choose(&line, scan_word(&line), KINDS);
        span mark = scan_word(&line);
        if (kind < 0)
            return false;
        if (span_length(mark) != 1 || memchr(p->contest->marks, *mark.begin, MARK_KINDS))
            return scan_fail(&line, mark.begin, "expected a new mark of one character, found %s",
                             quote(line.job, mark).text);
        p->contest->marks[kind] = *mark.begin;
    }
    return true;
}

static bool read_limit(parser *p, scanner line) {
    gw_contest *contest = p->contest;
    scanner names = line;
    span range = scan_word(&line);
    for (; scan_more(&line); range = scan_word(&line))
        names.end = range.end;
    const char *dots = memchr(range.begin, '.', span_length(range));
    if (names.end == line.end || !dots || dots[1] != '.')
        return scan_fail(&line, range.begin, "expected variables and a range, as in N M 1..20");
    term least, most;
    if (!parse_single(&line, contest, (span){range.begin, dots}, &least) ||
        !parse_single(&line, contest, (span){dots + 2, range.end}, &most))
        return false;
    if (least.variable == most.variable && least.offset > most.offset)
        return scan_fail(&line, range.begin, "this range is empty");
    while (scan_more(&names)) {
        span name = scan_word(&names);
        int index = find_variable(contest, name);
        if (index <= MAP || !contest->variables[index].is_read)
            return scan_fail(&line, name.begin, "no input line above has the variable %s",
                             quote(line.job, name).text);
        if (contest->variables[index].has_limits)
            return scan_fail(&line, name.begin, "%s has limits already",
                             quote(line.job, name).text);
        if (index >= TABLES && MAX(least.variable, most.variable) >= index)
            return scan_fail(&line, range.begin, "a limit must be read before what it limits");
        contest->variables[index].has_limits = true;
        contest->variables[index].least = least;
        contest->variables[index].most = most;
    }
    return true;
}

static bool read_promise(parser *p, scanner line) {
    static const char *const PROMISES[] = {"free start", "free goal", "two ends", "different walls",
                                           "a path",     "one path",  NULL};
    int index = choose(&line, trimmed(rest_of(line)), PROMISES);
    p->contest->promises |= index < 0 ? 0 : 1U << index;
    return index >= 0;
}

static bool read_size(parser *p, scanner line) {
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        term *side = &p->contest->size[axis];
        if (!parse_single(&line, p->contest, scan_word(&line), side))
            return false;
        if (side->variable != NO_VARIABLE)
            p->contest->variables[side->variable].role = SIDE;
    }
    p->has_size = true;
    return scan_end(&line, "the size");
}

static cell_use use_of(span keyword) {
    static const char *const KEYWORDS[] = {"start", "goal",  "block",  "knight",  "visit",
                                           "turn",  "order", "number", "straight"};
    for (size_t i = 0; i < ARRAY_LENGTH(KEYWORDS); i++)
        if (span_is(keyword, KEYWORDS[i]))
            return (cell_use)MIN(AS_START + i, AS_STOP);
    return NO_CELL;
}

static bool read_rule(parser *p, scanner line) {
    gw_contest *contest = p->contest;
    if (!has_room(&line, contest->rule_count, MOST_LINES))
        return false;
    rule_line *rule = &contest->rules[contest->rule_count++];
    *rule = (rule_line){rest_of(line), NO_VARIABLE, .use = use_of(scan_word(&line))};
    rule->use = span_is(peek_word(&line), "any") ? NO_CELL : rule->use;
    term term;
    for (span rest = rest_of(line), before; take_next_term(contest, &rest, &before, &term);) {
        int times = contest->variables[term.variable].times;
        if (term.variable == contest->case_count ||
            (times != NO_VARIABLE && rule->times != NO_VARIABLE && times != rule->times))
            return scan_fail(&line, before.end, "this variable does not go with the others here");
        rule->times = MAX(rule->times, times);
    }
    for (int axis = GW_ROW; axis <= GW_COLUMN && rule->use; axis++) {
        if (!parse_term(&line, contest, scan_word(&line), &rule->cell[axis]))
            return false;
        int index = rule->cell[axis].variable;
        if (index != NO_VARIABLE && contest->variables[index].role == PLAIN)
            contest->variables[index].role = COORDINATE;
    }
    return true;
}

static bool read_order(gw_contest *contest, scanner *line) {
    span word = scan_word(line);
    for (size_t i = 0; i < 4 && span_length(word) == 4; i++)
        contest->order[i] = upper_case(word.begin[i]);
    return strspn("URDL", contest->order) == 4 ||
           scan_fail(line, word.begin, "an order of moves has each of U, R, D and L once");
}

static bool read_ask(parser *p, scanner line) {
    static const char *const QUESTIONS[] = {"count", "path", "paths", NULL};
    static const char *const WORDS[] = {"shortest", "longest", "lightest", "heaviest",
                                        "first",    "mod",     NULL};
    enum { FIRST = GW_HEAVIEST + 1, MOD };
    gw_contest *contest = p->contest;
    contest->asked = (asked)(ASKS_COUNT + choose(&line, scan_word(&line), QUESTIONS));
    while (!job_failed(line.job) && scan_more(&line)) {
        span word = scan_word(&line);
        int index = choose(&line, word, WORDS);
        int64_t modulus = 0;
        if (index >= FIRST ? (index == MOD) != (contest->asked == ASKS_COUNT)
                           : contest->about.has_aim)
            return scan_fail(&line, word.begin, "%s does not go with this question",
                             quote(line.job, word).text);
        if (index == FIRST)
            read_order(contest, &line);
        if (index == MOD && scan_number(&line, "the modulus", 2, INT64_MAX, &modulus))
            contest->modulus = (uint64_t)modulus;
        if (index < FIRST) {
            contest->about.has_aim = true;
            contest->about.aim = (gw_aim)index;
        }
    }
    return contest->asked != ASKS_PATHS || *contest->order ||
           scan_fail(&line, line.at, "paths need an order, as in first URDL");
}

static bool read_time(parser *p, scanner line) {
    span word = scan_word(&line);
    const char *point = memchr(word.begin, '.', span_length(word));
    int64_t seconds = 0, thousandths = 0;
    span whole = {word.begin, point ? point : word.end}, fraction = {whole.end + !!point, word.end};
    if (!parse_number(&line, whole, "the seconds", 0, MOST_SECONDS, &seconds) ||
        (point && !parse_number(&line, fraction, "the seconds", 0, 999, &thousandths)))
        return false;
    for (ptrdiff_t digits = point ? word.end - point - 1 : 3; digits < 3; digits++)
        thousandths *= 10;
    p->contest->about.milliseconds = (uint64_t)MAX(1000 * seconds + thousandths, 1);
    return scan_end(&line, "the number");
}

static bool read_memory(parser *p, scanner line) {
    int64_t megabytes = 0;
    scan_number(&line, "the megabytes", 1, MOST_MEGABYTES, &megabytes);
    p->contest->about.megabytes = (uint64_t)megabytes;
    return !job_failed(line.job) && scan_end(&line, "the number");
}

static bool read_name(parser *p, scanner line) {
    for (span name; span_length(name = scan_word(&line));) {
        if (name_at(name).end != name.end)
            return scan_fail(&line, name.begin, "a name is made of letters, digits and _");
        buffer_printf(&p->strings[NAMES], "%s%.*s", p->strings[NAMES].length ? " " : "",
                      (int)span_length(name), name.begin);
    }
    return true;
}

static bool add_string(buffer *string, scanner line, const char *ending) {
    buffer_append(string, line.at, span_length(rest_of(line)));
    buffer_put(string, ending);
    return true;
}

static bool read_title(parser *p, scanner line) {
    return add_string(&p->strings[TITLE], line, "");
}

static bool read_sample(parser *p, scanner line) {
    return add_string(&p->strings[SAMPLE], line, "\n");
}

static bool read_answer(parser *p, scanner line) {
    return add_string(&p->strings[ANSWER], line, "\n");
}

static bool add_to_form(output_form *form, scanner line) {
    if (!has_room(&line, form->count, MOST_LINES))
        return false;
    form->lines[form->count++] = rest_of(line);
    return true;
}

static bool read_output(parser *p, scanner line) {
    return add_to_form(&p->contest->output, line);
}

static bool read_otherwise(parser *p, scanner line) {
    return add_to_form(&p->contest->otherwise, line);
}

static bool read_cell(parser *p, scanner line) {
    p->contest->cell = rest_of(line);
    return true;
}

static bool read_join(parser *p, scanner line) {
    span text = rest_of(line);
    bool is_quoted = span_length(text) >= 2 && *text.begin == '"' && text.end[-1] == '"';
    p->contest->join = span_is(text, "newline")
                           ? span_of("\n")
                           : (span){text.begin + is_quoted, text.end - is_quoted};
    return true;
}

static const struct line_kind {
    const char *keyword;
    line_fn *read;
    bool repeats, is_text; /* which may hold two slashes */
} LINE_KINDS[] = {
    {"name", read_name, false, false},         {"title", read_title, false, true},
    {"time", read_time, false, false},         {"memory", read_memory, false, false},
    {"cases", read_cases, false, false},       {"input", read_input, true, false},
    {"marks", read_marks, false, false},       {"limit", read_limit, true, false},
    {"promise", read_promise, true, false},    {"size", read_size, false, false},
    {"ask", read_ask, false, false},           {"output", read_output, true, true},
    {"otherwise", read_otherwise, true, true}, {"cell", read_cell, false, true},
    {"join", read_join, false, true},          {"sample", read_sample, true, true},
    {"answer", read_answer, true, true},
};

static scanner without_comment(scanner line) {
    for (const char *at = line.at; at + 1 < line.end; at++)
        if (at[0] == '/' && at[1] == '/')
            line.end = at;
    return line;
}

static bool read_line(parser *p, scanner line, unsigned *seen) {
    scanner whole = without_comment(line);
    span keyword = scan_word(&line);
    if (!scan_more(&whole))
        return true;
    buffer known = {.job = line.job};
    for (size_t i = 0; i < ARRAY_LENGTH(LINE_KINDS); i++) {
        const struct line_kind *kind = &LINE_KINDS[i];
        if (!span_is(keyword, kind->keyword))
            continue;
        if (*seen >> i & 1 && !kind->repeats)
            return scan_fail(&line, keyword.begin, "a second %s line", kind->keyword);
        *seen |= 1U << i;
        span rest = trimmed(rest_of(kind->is_text ? line : without_comment(line)));
        return kind->read(p, (scanner){line.job, line.text, rest.begin, rest.end});
    }
    if (find_keyword(keyword, NULL))
        return read_rule(p, whole);
    for (size_t i = 0; i < ARRAY_LENGTH(LINE_KINDS); i++)
        buffer_printf(&known, "%s, ", LINE_KINDS[i].keyword);
    return scan_fail(&line, keyword.begin, "%s is not a keyword; they are %sand the grid's rules",
                     quote(line.job, keyword).text, buffer_text(&known));
}

static bool read_version(scanner *in) {
    scanner line = without_comment(scan_line(in));
    while (!scan_more(&line) && scan_more(in))
        line = without_comment(scan_line(in));
    span word = scan_word(&line), number = peek_word(&line);
    int64_t version = 0;
    if (!span_is(word, "contest")) {
        scan_fail(in, word.begin, "a contest begins with the line contest %d", VERSION);
        in->job->context->reason = "no-contest";
        return false;
    }
    return scan_number(&line, "the version", 1, INT32_MAX, &version) &&
           (version == VERSION ||
            scan_fail(in, number.begin, "this version needs a newer release of gridwalk")) &&
           scan_end(&line, "the number");
}

static const char *missing_line(const parser *p) {
    const gw_contest *contest = p->contest;
    if (has_table(contest, MAP) && !(contest->marks[FREE_MARK] && contest->marks[BLOCK_MARK]))
        return "marks free . block #";
    const bool is_there[] = {
        p->strings[NAMES].length, contest->input_count,  p->has_size,
        contest->asked,           contest->output.count, p->strings[SAMPLE].length};
    static const char *const KEYWORDS[] = {"name", "input", "size", "ask", "output", "sample"};
    for (size_t i = 0; i < ARRAY_LENGTH(KEYWORDS); i++)
        if (!is_there[i])
            return KEYWORDS[i];
    return NULL;
}

static bool check_variables(const gw_contest *contest, const scanner *in) {
    int read_so_far = MAX(contest->case_count, TABLES - 1);
    for (const input_line *line = contest->inputs; line < contest->inputs + contest->input_count;
         line++) {
        const variable *v = &contest->variables[line->first];
        int needed = MAX(MAX(contest->size[GW_ROW].variable, contest->size[GW_COLUMN].variable),
                         line->first > MAP ? MAX(v->least.variable, v->most.variable) : 0);
        if (line->first < TABLES && needed > read_so_far)
            return scan_fail(in, in->end, "the input must give the size and limits before %s",
                             v->name.begin);
        read_so_far = MAX(read_so_far, line->first + line->count - 1);
    }
    for (int i = WEIGHTS; i < contest->variable_count; i++) {
        const variable *v = &contest->variables[i];
        if (v->is_read && !v->has_limits)
            return scan_fail(in, i < TABLES ? in->end : v->name.begin, "%s needs a limit line",
                             quote(in->job, v->name).text);
    }
    return true;
}

/* Of a term, over all legal tests. */
static int32_t extreme_of(const gw_contest *contest, term term, bool greatest) {
    int64_t sum = term.offset;
    while (term.variable != NO_VARIABLE) {
        const variable *v = &contest->variables[term.variable];
        term = greatest ? v->most : v->least;
        sum += term.offset;
    }
    return (int32_t)MAX(MIN(sum, LARGEST_VALUE), -LARGEST_VALUE);
}

static void fill_in_info(parser *p, char *room) {
    gw_contest *contest = p->contest;
    gw_contest_info *about = &contest->about;
    const char **strings[STRINGS] = {&about->names, &about->title, &about->sample, &about->answer};
    for (int i = 0; i < STRINGS; room += p->strings[i++].length + 1)
        *strings[i] = memcpy(room, buffer_text(&p->strings[i]), p->strings[i].length);
    about->name = memcpy(room, about->names, strcspn(about->names, " "));
    about->text = contest->text;
    for (int axis = GW_ROW; axis <= GW_COLUMN; axis++) {
        term side = contest->size[axis];
        side.offset = side.variable == NO_VARIABLE ? side.offset : 0;
        about->least[axis] = extreme_of(contest, side, false);
        about->most[axis] = extreme_of(contest, side, true);
    }
    about->answers_vary = shows_any_path(contest) && !(contest->promises & ONE_PATH);
}

static void begin_contest(gw_contest *contest) {
    static const char *const TABLE_NAMES[TABLES] = {"map", "weights", "rows", "cols"};
    for (int i = 0; i < TABLES; i++)
        contest->variables[i] = (variable){span_of(TABLE_NAMES[i]), .times = NO_VARIABLE};
    contest->variable_count = TABLES;
    contest->case_count = NO_VARIABLE;
    contest->about.milliseconds = 1000;
    contest->about.megabytes = 256;
    contest->cell = span_of("{row} {col}");
    contest->join = span_of(" ");
}

gw_contest *read_description(job *job, const void *bytes, size_t size) {
    if (size > LONGEST_DESCRIPTION) {
        scan_fail(&(scanner){.job = job}, NULL, "a contest's description is at most 1 MiB");
        job->context->reason = "no-contest";
        return NULL;
    }
    size_t room = decoded_size_bound(bytes, size) + 1;
    gw_contest *contest = job_alloc_result(job, 1, sizeof *contest + 3 * room + STRINGS);
    if (!contest)
        return NULL;
    decode_exactly(bytes, size, contest->text);
    begin_contest(contest);
    parser p = {contest, .strings = {{.job = job}, {.job = job}, {.job = job}, {.job = job}}};
    scanner in = description_of(job, contest);
    unsigned seen = 0;
    for (bool good = read_version(&in); good && scan_more(&in);)
        good = read_line(&p, scan_line(&in), &seen);
    if (missing_line(&p))
        scan_fail(&in, in.end, "the contest needs a line %s", missing_line(&p));
    if (job_failed(job) || !check_variables(contest, &in) || !check_fields(contest, &in)) {
        free(contest);
        return NULL;
    }
    fill_in_info(&p, contest->text + room);
    return contest;
}
