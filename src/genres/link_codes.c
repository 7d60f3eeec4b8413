#include "genres/link_codes.h"

int take_digit(scanner *in, int base) {
    int c = in->at < in->end ? (unsigned char)*in->at : 0;
    int digit = c >= '0' && c <= '9' ? c - '0' : c >= 'a' && c <= 'z' ? c - 'a' + 10 : base;
    if (digit < base) {
        in->at++;
        return digit;
    }
    if (in->at == in->end)
        scan_fail(in, in->at, "the link ends before its board is full; was it cut short?");
    else
        scan_fail(in, in->at, "%s is no clue in this kind of link",
                  quote_character(in, in->at).text);
    return -1;
}

int take_hexadecimal(scanner *in, int digits) {
    int number = 0;
    for (; digits > 0 && number >= 0; digits--) {
        int digit = take_digit(in, 16);
        number = digit < 0 ? -1 : 16 * number + digit;
    }
    return number;
}

void put_digit(buffer *out, int digit) {
    buffer_append(out, &"0123456789abcdefghijklmnopqrstuvwxyz"[digit], 1);
}

void put_gap(buffer *out, int squares, int first) {
    for (int longest = 36 - first; squares > 0; squares -= longest)
        put_digit(out, first + MIN(squares, longest) - 1);
}

_Static_assert(WHITE_PEARL == 1 && BLACK_PEARL == 2, "as pzprjs numbers its circles");

bool read_circles(scanner *in, gw_problem *problem, circle_fn *take) {
    for (int index = 0, digits = 0; index < squares_of(problem); index++) {
        digits = index % 3 ? digits % 9 * 3 : take_digit(in, 27);
        if (digits < 0 || (digits / 9 && !take(in, problem, square_at(problem, index),
                                               (symbol_kind)(digits / 9))))
            return false;
    }
    return true;
}

void write_circles(buffer *out, const gw_problem *problem, const uint8_t *kinds) {
    for (int index = 0; index < squares_of(problem); index += 3)
        put_digit(out, 9 * kinds[index] + 3 * kinds[index + 1] + kinds[index + 2]);
}
