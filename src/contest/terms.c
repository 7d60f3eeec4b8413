#include "contest/terms.h"

span name_at(span text) {
    span name = {text.begin, text.begin};
    while (name.end < text.end && (is_letter(*name.end) || *name.end == '_' ||
                                   (is_digit(*name.end) && name.end > name.begin)))
        name.end++;
    return name;
}

int take_offset(span *text) {
    if (span_length(*text) < 2 || !strchr("+-", *text->begin) || !is_digit(text->begin[1]))
        return 0;
    int sign = *text->begin++ == '-' ? -1 : 1, size = 0;
    for (; text->begin < text->end && is_digit(*text->begin) && size < LARGEST_VALUE / 10;
         text->begin++)
        size = 10 * size + *text->begin - '0';
    return sign * size;
}

bool parse_term(const scanner *in, const gw_contest *contest, span word, term *term) {
    span name = name_at(word), rest = {name.end, word.end};
    int64_t constant = 0;
    if (!span_length(name)) {
        parse_number(in, word, "a number or a variable", -LARGEST_VALUE, LARGEST_VALUE, &constant);
        *term = (struct term){NO_VARIABLE, (int)constant};
        return !job_failed(in->job);
    }
    *term = (struct term){find_variable(contest, name), take_offset(&rest)};
    if (term->variable < TABLES)
        return scan_fail(in, word.begin, "no input line above has the variable %s",
                         quote(in->job, name).text);
    return !span_length(rest) ||
           scan_fail(in, rest.begin, "only a number can be added to a variable, as in n+1 or x-1");
}

bool take_next_term(const gw_contest *contest, span *rest, span *before, term *term) {
    *before = (span){rest->begin, rest->begin};
    while (rest->begin < rest->end) {
        span name = name_at(*rest);
        rest->begin += MAX(span_length(name), 1);
        term->variable = span_length(name) ? find_variable(contest, name) : NO_VARIABLE;
        if (term->variable >= TABLES) {
            term->offset = take_offset(rest);
            return true;
        }
        before->end = rest->begin;
    }
    return false;
}
