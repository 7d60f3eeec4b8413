/* Holds a test file to its contest byte by byte. The library's readers forgive; this does not. */
#include <stdarg.h>
#include <string.h>

#include "contest/contest.h"

typedef struct cursor {
    const char *begin, *at, *end;
    validation *result;
    bool is_luogus;
} cursor;

PRINTF_LIKE(3) static bool reject(cursor *c, const char *place, const char *format, ...) {
    validation *result = c->result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->message, sizeof result->message, tr(format), arguments);
    va_end(arguments);
    result->status = GW_WRONG;
    result->line = result->column = 1;
    for (const char *at = c->begin; at < place; at++) {
        result->line += *at == '\n';
        result->column = *at == '\n' ? 1 : result->column + 1;
    }
    return false;
}

static bool reject_here(cursor *c, const char *expected) {
    unsigned char found = (unsigned char)*c->at;
    const char *name = c->at == c->end ? N_("the end of the file") : NULL;
    if (!name && (found == '\n' || found == '\r' || found == ' '))
        name = found == ' '    ? N_("a space")
               : found == '\n' ? N_("the end of the line")
                               : N_("a carriage return");
    if (name)
        return reject(c, c->at, "expected %s, found %s", tr(expected), tr(name));
    return reject(c, c->at,
                  found > ' ' && found <= '~' ? N_("expected %s, found '%c'")
                                              : N_("expected %s, found byte 0x%02x"),
                  tr(expected), found);
}

static bool expect(cursor *c, char wanted) {
    if (c->at == c->end || *c->at != wanted)
        return reject_here(c, wanted == ' ' ? N_("a space") : N_("the end of the line"));
    c->at++;
    return true;
}

static void note_bounds(variable *variables, const char *name, bool at_least, bool at_most) {
    while (variables->name && strcmp(variables->name, name) != 0)
        variables++;
    *variables = (variable){name, variables->at_least || at_least, variables->at_most || at_most};
}

/* A number and the one character after it. */
static bool expect_number(cursor *c, const char *name, int least, int most, char after,
                          int *value) {
    const char *first = c->at;
    for (*value = 0; c->at < c->end && *c->at >= '0' && *c->at <= '9' && *value <= most; c->at++)
        *value = *value * 10 + *c->at - '0';
    if (c->at == first)
        return reject_here(c, name);
    if (*first == '0' && c->at > first + 1)
        return reject(c, first, "%s has a leading zero", tr(name));
    if (*value < least || *value > most)
        return reject(c, first, "%s must be from %d to %d", tr(name), least, most);
    note_bounds(c->result->variables, name, *value == least, *value == most);
    return expect(c, after);
}

static bool expect_castle(cursor *c) {
    int side = 0, count = 0;
    if (!expect_number(c, "N", c->is_luogus, c->is_luogus ? LUOGU_CASTLE_SIDE : CASTLE_MOST_SIDE,
                       '\n', &side))
        return false;
    for (int i = 1; i <= 2 * side; i++)
        if (!expect_number(c, i <= side ? N_("a column count") : N_("a row count"), 1, side,
                           i == side || i == 2 * side ? '\n' : ' ', &count))
            return false;
    return true;
}

static bool expect_pawn(cursor *c) {
    int side = 0, x = 0, y = 0;
    if (!expect_number(c, "n", 1, PAWN_MOST, ' ', &side) ||
        !expect_number(c, "m", 1, PAWN_MOST, ' ', &side))
        return false;
    const char *knight = c->at;
    if (!expect_number(c, "x", 0, PAWN_MOST, ' ', &x) ||
        !expect_number(c, "y", 0, PAWN_MOST, '\n', &y))
        return false;
    return (x + y != 0 && x * y != 2) ||
           reject(c, knight, "the knight controls the start, and the statement promises otherwise");
}

static bool expect_maze(cursor *c) {
    const char *first = c->at;
    int rows = 0, cols = 0, steps = 0, starts = 0, doors = 0;
    if (!expect_number(c, "N", MAZE_LEAST_SIDE, MAZE_MOST_SIDE, ' ', &rows) ||
        !expect_number(c, "M", MAZE_LEAST_SIDE, MAZE_MOST_SIDE, ' ', &cols) ||
        !expect_number(c, "T", 1, MAZE_MOST_STEPS, '\n', &steps))
        return false;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++, c->at++) {
            if (!*c->at || !strchr(".XSD", *c->at))
                return reject_here(c, N_("one of . X S D"));
            starts += *c->at == 'S';
            doors += *c->at == 'D';
        }
        if (!expect(c, '\n'))
            return false;
    }
    return (starts == 1 && doors == 1) ||
           reject(c, first, "a maze needs one S and one D, and this has %d and %d", starts, doors);
}

static bool expect_mazes(cursor *c) {
    static const char CLOSING[] = "0 0 0";
    while (strncmp(c->at, CLOSING, sizeof CLOSING - 1) != 0)
        if (c->at == c->end ? !reject_here(c, N_("the closing 0 0 0")) : !expect_maze(c))
            return false;
    c->at += sizeof CLOSING - 1;
    return expect(c, '\n');
}

typedef struct first_two {
    char moves[2][CASTLE_MOST_SIDE * CASTLE_MOST_SIDE];
    int count;
} first_two;

static bool keep_path(void *user, const gw_path *path) {
    first_two *found = user;
    memcpy(found->moves[found->count], gw_path_moves(path), gw_path_steps(path) + 1);
    return ++found->count < 2;
}

static void expect_one_path(cursor *c, gw_context *context, blob text) {
    validation *result = c->result;
    gw_reader *reader = NULL;
    first_two found = {0};
    gw_status status = gw_reader_new(context, text.bytes, text.size, GW_FORMAT_CASTLE, &reader);
    if (status == GW_OK)
        status = gw_read(context, reader, &result->castle);
    gw_reader_free(reader);
    if (status == GW_OK && gw_problem_size(result->castle, GW_ROW) > 0)
        status = gw_list(context, result->castle, keep_path, &found);
    for (int i = 0; i < 2 && found.count == 2 && status == GW_OK; i++)
        status = gw_path_new(context, (gw_cell){0, 0}, found.moves[i], &result->paths[i]);
    result->status = status;
    if (status == GW_NONE)
        reject(c, c->begin, "the castle has no path: %s", gw_message(context));
    else if (result->paths[1])
        reject(c, c->begin, "the castle has more than one path, and the statement promises one");
}

validation validate_test(gw_context *context, gw_format kind, bool is_luogus, blob text) {
    validation result = {.status = GW_OK};
    cursor c = {text.bytes, text.bytes, text.bytes + text.size, &result, is_luogus};
    bool (*expect_test)(cursor *) = kind == GW_FORMAT_PAWN ? expect_pawn : expect_mazes;
    if (kind == GW_FORMAT_CASTLE)
        expect_test = expect_castle;
    if (text.size > GW_MAX_INPUT_BYTES)
        reject(&c, c.at, "the input is larger than the limit of 64 MiB");
    else if (expect_test(&c) && (c.at == c.end || reject_here(&c, N_("the end of the file"))) &&
             kind == GW_FORMAT_CASTLE)
        expect_one_path(&c, context, text);
    return result;
}

void validation_free(validation *result) {
    gw_problem_free(result->castle);
    gw_path_free(result->paths[0]);
    gw_path_free(result->paths[1]);
}
