/* Terms as a description spells them. */
#ifndef GW_CONTEST_TERMS_H
#define GW_CONTEST_TERMS_H

#include "contest/contest.h"

/* The letters, digits and underscores at the beginning of a text, unless that is a digit. */
span name_at(span text);

/* Takes "+1" or "-1" from the beginning of a text. 0 if neither is there. */
int take_offset(span *text);

/* Fails unless the whole word is a term. */
bool parse_term(const scanner *in, const gw_contest *contest, span word, term *term);

/* Moves `rest` past the next term in it that has a variable. `before` gets what it skips. */
bool take_next_term(const gw_contest *contest, span *rest, span *before, term *term);

#endif
