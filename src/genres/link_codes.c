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
