#include "format/pieces.h"

#include "base/utf8.h"

static const struct {
    unsigned sides;
    const char *spellings;
} PIECES[] = {
    {1 << LEFT | 1 << RIGHT, "-─━═"},  {1 << UP | 1 << DOWN, "|│┃║"},
    {1 << DOWN | 1 << RIGHT, "F┌┏╔╭"}, {1 << DOWN | 1 << LEFT, "7┐┓╗╮"},
    {1 << UP | 1 << RIGHT, "L└┗╚╰"},   {1 << UP | 1 << LEFT, "J┘┛╝╯"},
};

unsigned piece_sides(span text) {
    const char *next = text.begin;
    char character[8] = {0};
    if (!span_length(text) || utf8_take(&next, text.end) == NOT_UTF8 || next != text.end)
        return 0;
    memcpy(character, text.begin, span_length(text));
    for (size_t i = 0; i < ARRAY_LENGTH(PIECES) && *character; i++)
        if (strstr(PIECES[i].spellings, character))
            return PIECES[i].sides;
    return 0;
}

bool is_piece_line(scanner line) {
    bool is_numbers = true;
    for (const char *at = line.at, *next = at; at < line.end; at = next) {
        utf8_take(&next, line.end);
        if (!is_separator(*at) && !is_picture_mark(at) && !piece_sides((span){at, next}))
            return false;
        is_numbers &= is_separator(*at) || *at == '7' || *at == '-';
    }
    return !is_numbers;
}

bool place_piece(const scanner *in, const char *place, gw_problem *problem, gw_cell cell,
                 unsigned sides, exits *exits) {
    problem_add_mark(in->job, problem, (mark){cell, MARK_PIECE});
    for (; sides; sides &= sides - 1) {
        int direction = first_direction(sides);
        if (problem_contains(problem, cell_towards(cell, direction)))
            problem_add_mark(in->job, problem, step_mark(GW_LINK, cell, direction));
        else if (exits->count < 2 && problem->ends != GW_LOOP)
            exits->items[exits->count++] = (struct exit){cell, 1U << direction, place};
        else
            return scan_fail(in, place,
                             exits->count
                                 ? N_("this piece leads off the board, but two others are the ends")
                                 : N_("this piece leads off the board, but a loop has no ends"));
    }
    return !job_failed(in->job);
}

bool place_exits(const scanner *in, picture *picture, const exits *exits) {
    gw_problem *problem = picture->problem;
    bool placed[2] = {false, false};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < exits->count; i++) {
            struct exit exit = exits->items[i];
            for (int end = 0; end < 2 && !placed[i]; end++) {
                bool given = end ? picture->has_goal : picture->has_start;
                bool is_here = end ? is_goal(problem, exit.cell) : is_start(problem, exit.cell);
                placed[i] = !problem->exits[end] && (given ? is_here : pass == 1) &&
                            place_end(in, exit.place, picture, end, exit.cell);
                problem->exits[end] |= (uint8_t)(placed[i] ? exit.side : 0);
            }
            if (pass == 1 && !placed[i])
                return scan_fail(in, exit.place,
                                 "this piece leads off the board, but the ends are elsewhere");
        }
    }
    return exits->count == 0 || picture->has_start == picture->has_goal ||
           problem->ends != GW_FIXED_ENDS ||
           scan_fail(in, exits->items[0].place,
                     "this piece leads off the board, so it is one end; give the other too");
}
