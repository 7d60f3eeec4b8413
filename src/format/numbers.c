#include "format/numbers.h"

#include <stdlib.h>

#include "rules/mark_lines.h"

enum { PAWN_NUMBERS = 4, LARGEST_VALUE = 1 << 24 };

typedef struct shape {
    int64_t numbers, lines, widths[2], head[3]; /* the first lines' widths, and the first numbers */
    int64_t pairs;                              /* lines of two numbers */
    int64_t bits,
        bit_rows; /* in each of the last lines, if they are all 0 and 1; and how many those are */
    bool is_rectangle;
    bool breaks_as_castle;  /* only after N and after the column counts */
    bool has_castle_counts; /* from 1 to N */
    int64_t balance;        /* the column counts less the row counts */
} shape;

static void add_number(shape *s, span word) {
    int64_t value = strtoll(word.begin, NULL, 10), index = s->numbers++;
    value = MAX(MIN(value, LARGEST_VALUE), -LARGEST_VALUE);
    if (index < 3)
        s->head[index] = value;
    s->has_castle_counts &= index == 0 || (value >= 1 && value <= s->head[0]);
    s->balance += index == 0 ? 0 : index <= s->head[0] ? value : -value;
}

/* How many cells a line such as 0110 or 0 1 1 0 has, or else 0. */
static int64_t count_bits(scanner line) {
    size_t words = count_words(line), bits = 0;
    for (const char *at = line.at; at < line.end; at++) {
        if (*at != '0' && *at != '1' && !is_separator(*at))
            return 0;
        bits += !is_separator(*at);
    }
    return bits > 1 && (words == 1 || words == bits) ? (int64_t)bits : 0;
}

static shape shape_of(scanner in) {
    shape s = {.is_rectangle = true, .breaks_as_castle = true, .has_castle_counts = true};
    for (; scan_more(&in) && !is_mark_keyword(peek_word(&in)); s.lines++) {
        scanner line = scan_line(&in);
        int64_t before = s.numbers, bits = count_bits(line);
        s.bit_rows = !bits ? 0 : bits == s.bits ? s.bit_rows + 1 : 1;
        s.bits = bits;
        while (scan_more(&line))
            add_number(&s, scan_word(&line));
        int64_t width = s.numbers - before;
        if (s.lines < 2)
            s.widths[s.lines] = width;
        s.pairs += width == 2;
        s.is_rectangle &= width == s.widths[0];
        s.breaks_as_castle &= before <= 1 || before == s.head[0] + 1;
    }
    return s;
}

/* Advice for another problem's input, or NULL. Each must give the right answer if followed. */
static const char *other_reading(const shape *s) {
    bool has_size = s->widths[0] <= 2 && s->head[0] == s->lines - 1;
    if (s->bit_rows >= MAX(s->lines - has_size, 2) && !(s->has_castle_counts && s->balance == 0))
        return N_("a matrix of 0 and 1. If so, put a line above it that names its free cells, free "
                  "0 or free 1, and for a path that goes only right and down, moves monotone");
    bool lists_cells =
        s->widths[0] == 3 && s->head[2] == s->pairs &&
        (s->pairs == s->lines - 1 ? s->pairs > 0 : s->pairs == s->lines - 2 && s->widths[1] == 4);
    if (lists_cells)
        return N_("another contest's input, with a list of walls");
    return NULL;
}

/* A text that is laid out as a castle or a pawn board goes to that reader even if a number is
 * amiss, since the reader says which. */
gw_format format_of_numbers(scanner in) {
    shape s = shape_of(in);
    const char *other = other_reading(&s);
    bool is_table = s.is_rectangle && s.lines > 1 && s.widths[0] > 1;
    bool adds_up = s.has_castle_counts && !s.balance;
    bool is_castle = s.numbers == 2 * s.head[0] + 1 && !is_table &&
                     (s.breaks_as_castle || s.is_rectangle || adds_up);
    if (other) {
        scan_fail(&in, in.at, "these numbers could be %s", tr(in.job, other));
    } else if (is_castle || (s.widths[0] == 1 && s.widths[1] > 1)) {
        job_note(in.job, "read as a castle: N, the column counts, then the row counts");
        return GW_FORMAT_CASTLE;
    } else if (s.numbers == PAWN_NUMBERS || (s.numbers < PAWN_NUMBERS && s.lines == 1)) {
        job_note(in.job, "read as a pawn board: the goal, then the knight");
        return GW_FORMAT_PAWN;
    } else if (s.lines > 1 || check_commas(in)) {
        scan_fail(
            &in, in.at,
            "these numbers are neither one castle (N, then two lines of N counts) nor one "
            "pawn board (four numbers). For a puzzle, put a line such as genre numbrix above them");
    }
    in.job->context->reason = "unclear-format";
    return GW_FORMAT_AUTO;
}
