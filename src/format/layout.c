#include "format/layout.h"

#include <stdlib.h>
#include <string.h>

#include "format/rule_lines.h"

enum { PAWN_NUMBERS = 4, HEADER_NUMBERS = 4, LARGEST_MARK = 3, LARGEST_VALUE = 1 << 24 };

/* What a run of lines has in common. */
typedef struct block {
    size_t lines, width; /* the width is 0 if the lines differ */
    int64_t least, most;
    size_t ones, twos;
} block;

typedef struct layout {
    size_t numbers, first_width, second_width;
    int64_t header[HEADER_NUMBERS]; /* the first numbers */
    block all, body, tail;          /* from the first line on, the second, and the third */

    const char *across_boards; /* the first line that runs from one pawn board into the next */
    bool odd_board;            /* as pawn boards, one has no size or a knight before the board */

    bool castle_breaks; /* lines end only after N and after the column counts */
    bool castle_counts; /* every count is from 1 to N */
    int64_t balance;    /* the column counts less the row counts */

    size_t bit_rows; /* lines such as 0110 */
    bool leading_zero;
} layout;

static int64_t value_of(span word) {
    char *end = NULL;
    int64_t value = strtoll(word.begin, &end, 10);
    return end == word.end ? MAX(MIN(value, LARGEST_VALUE), -LARGEST_VALUE) : LARGEST_VALUE;
}

static size_t castle_numbers(const layout *l) {
    return 2 * (size_t)MAX(l->header[0], 0) + 1;
}

static void add_number(layout *l, int64_t value, block *line) {
    size_t index = l->numbers++;
    if (index < HEADER_NUMBERS)
        l->header[index] = value;
    l->odd_board |= value < (index % PAWN_NUMBERS < 2);
    if (index > 0) {
        l->castle_counts &= value >= 1 && value <= l->header[0];
        l->balance += (int64_t)index <= l->header[0] ? value : -value;
    }
    line->least = line->width ? MIN(line->least, value) : value;
    line->most = line->width++ ? MAX(line->most, value) : value;
    line->ones += value == 1;
    line->twos += value == 2;
}

static void add_to_block(block *b, block line) {
    if (b->lines > 0)
        line = (block){b->lines + 1,
                       b->width == line.width ? b->width : 0,
                       MIN(b->least, line.least),
                       MAX(b->most, line.most),
                       b->ones + line.ones,
                       b->twos + line.twos};
    *b = line;
}

static void add_line(layout *l, scanner text) {
    size_t before = l->numbers, open = before % PAWN_NUMBERS;
    span first = peek_word(&text);
    block line = {.lines = 1};
    while (scan_more(&text))
        add_number(l, value_of(scan_word(&text)), &line);
    if (!l->across_boards && open + line.width > PAWN_NUMBERS &&
        (open || line.width % PAWN_NUMBERS))
        l->across_boards = first.begin;
    l->castle_breaks &= before <= 1 || before == castle_numbers(l) / 2 + 1;
    if (line.width == 1 && span_length(first) > 1 &&
        strspn(first.begin, "01") == span_length(first)) {
        l->bit_rows++;
        l->leading_zero |= *first.begin == '0';
    }
    if (l->all.lines < 2)
        *(l->all.lines ? &l->second_width : &l->first_width) = line.width;
    else
        add_to_block(&l->tail, line);
    if (l->all.lines > 0)
        add_to_block(&l->body, line);
    add_to_block(&l->all, line);
}

static layout layout_of(scanner in) {
    layout l = {.castle_breaks = true, .castle_counts = true};
    while (scan_more(&in) && !is_mark_keyword(peek_word(&in)))
        add_line(&l, scan_line(&in));
    return l;
}

static bool has_small_marks(const block *b) {
    return b->lines >= 2 && b->width >= 2 && b->least >= -1 && b->most <= LARGEST_MARK;
}

static bool is_matrix(const layout *l) {
    if (l->leading_zero && l->bit_rows >= 2 && l->bit_rows + 1 >= l->all.lines)
        return true;
    if (has_small_marks(&l->all))
        return l->odd_board || l->all.most <= 1 ||
               (l->all.most == 2 && l->all.ones == 1 && l->all.twos == 1);
    /* Below its size. A castle of side 2 has this shape too, but no count of 0. */
    return has_small_marks(&l->body) && l->first_width <= 2 && l->body.least <= 0 &&
           l->body.most <= 1 + (l->body.lines > 2) && l->header[0] == (int64_t)l->body.lines &&
           l->header[l->first_width - 1] == (int64_t)l->body.width;
}

/* The other problem that the layout suggests, or NULL. */
static const char *other_reading(const layout *l) {
    if (is_matrix(l))
        return N_("a matrix of marks, as in LeetCode 63 or 980 (write it in brackets, like "
                  "[[0,1],[1,0]])");
    if (l->first_width < 2 || l->first_width > HEADER_NUMBERS)
        return NULL;
    int64_t announced = l->header[l->first_width - 1];
    if (l->body.width == 2 && announced == (int64_t)l->body.lines &&
        (l->first_width == 3 || announced > 1))
        return N_("a size and a list of cells, as in Codeforces 559C (write size and block lines)");
    if (l->first_width == 3 && l->second_width == 4 && announced == (int64_t)l->tail.lines &&
        (announced == 0 || l->tail.width == 2))
        return N_(
            "a size, two ends and a list of cells, as in Luogu P1605 (write size, start, goal "
            "and block lines)");
    return NULL;
}

static bool is_castle(const layout *l) {
    if (l->first_width == 1 && l->second_width > 1)
        return true;
    if (l->numbers != castle_numbers(l))
        return l->first_width == castle_numbers(l) && l->header[0] > 0;
    return l->castle_breaks || l->all.width == 1 || (l->castle_counts && l->balance == 0);
}

/* A castle has an odd number of numbers and pawn boards an even one, so a text that has lost or
 * gained a number would change sides. */
static bool is_one_off(const layout *l) {
    if (l->first_width == 1 && l->second_width > 1)
        return false;
    size_t castle = castle_numbers(l);
    if (l->numbers == castle)
        return l->first_width == PAWN_NUMBERS && l->second_width > 0;
    return (l->numbers + 1 == castle || l->numbers == castle + 1) &&
           l->numbers % PAWN_NUMBERS == 0 && l->numbers > PAWN_NUMBERS &&
           l->first_width != PAWN_NUMBERS && l->first_width != 2;
}

gw_format format_of_numbers(scanner in) {
    layout l = layout_of(in);
    const char *other = other_reading(&l);
    bool whole_boards = l.numbers % PAWN_NUMBERS == 0;
    const char *ours = whole_boards || l.numbers != castle_numbers(&l) ? "pawn" : "castle";
    if (other)
        scan_fail(&in, in.at,
                  "these numbers could be %s; if they are a %s problem, add --format %s",
                  tr(in.job, other), ours, ours);
    else if (is_one_off(&l))
        scan_fail(&in, in.at,
                  "these %zu numbers could be a castle or pawn boards, with one too few or too "
                  "many; say which with --format",
                  l.numbers);
    else if (!is_castle(&l) && !l.across_boards &&
             (whole_boards || l.first_width == PAWN_NUMBERS ||
              (l.first_width > 1 && l.numbers < PAWN_NUMBERS)))
        return GW_FORMAT_PAWN;
    else if (is_castle(&l) || (!whole_boards && (l.all.lines == 1 || l.all.width == 1)))
        return GW_FORMAT_CASTLE; /* whose reader says if a number is amiss */
    else
        scan_fail(
            &in, l.across_boards ? l.across_boards : in.at,
            "these lines fit neither a castle (N, then two lines of N counts) nor pawn boards "
            "(four numbers each); if they are one of these, say which with --format");
    return GW_FORMAT_AUTO;
}
