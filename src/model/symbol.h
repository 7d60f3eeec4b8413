/* A clue as it is printed in a puzzle's square. Its genre says what it means. */
#ifndef GW_MODEL_SYMBOL_H
#define GW_MODEL_SYMBOL_H

#include "model/direction.h"
#include "model/names.h"

typedef enum symbol_kind {
    NUMBER_SYMBOL,
    WHITE_PEARL,
    BLACK_PEARL,
    ARROW_SYMBOL, /* with a number */
    BLANK_SYMBOL  /* its square belongs to the clues, and says nothing */
} symbol_kind;

typedef struct symbol {
    gw_cell cell; /* where the board is the squares' corners, the top left one */
    symbol_kind kind;
    int number, direction;
} symbol;

#define ARROW_LETTERS "^>v<" /* by direction */

/* As a map has it. */
static inline name spell_symbol(symbol symbol) {
    name name = {{"?wb?#"[symbol.kind]}};
    if (symbol.kind == NUMBER_SYMBOL || symbol.kind == ARROW_SYMBOL)
        snprintf(name.text, sizeof name.text, "%d%.*s", symbol.number, symbol.kind == ARROW_SYMBOL,
                 &ARROW_LETTERS[symbol.direction]);
    return name;
}

/* As it is printed. It takes as many columns. */
static inline name print_symbol(symbol symbol) {
    static const char *const ARROWS[] = {"↑", "→", "↓", "←"};
    name name = spell_symbol(symbol);
    if (symbol.kind == ARROW_SYMBOL)
        snprintf(name.text, sizeof name.text, "%d%s", symbol.number, ARROWS[symbol.direction]);
    else if (symbol.kind == WHITE_PEARL || symbol.kind == BLACK_PEARL)
        snprintf(name.text, sizeof name.text, "%s", symbol.kind == WHITE_PEARL ? "○" : "●");
    return name;
}

/* What one of a genre's rules means to a player. A hint begins with one of the two sentences, in
 * which %s is the symbol. */
typedef struct sense {
    const char *needs_all, *allows_no_more;
    const char *name; /* if the rule has no symbol */
} sense;

#endif
