/* The clues that a puzzle may give about its solution, and the choice of as few as will do. */
#ifndef GW_PUZZLE_CLUES_H
#define GW_PUZZLE_CLUES_H

#include "puzzle/grade.h"

typedef enum clue_kind { CLUE_WAYPOINT, CLUE_NUMBER, CLUE_MARK, CLUE_COUNT } clue_kind;

typedef struct clue {
    clue_kind kind;
    gw_cell cell; /* for a count, its axis and its line */
    int value;    /* the number, mark bits or count */
    int turn;     /* lower ones are dropped first, and KEPT ones never */
    bool dropped;
} clue;

enum { KEPT = -1, TURNS = 2 };

/* Waypoints must come in their order. Gives the problem clues that are within the grade, and none
 * that it can spare. False if even all are not enough. */
bool choose_clues(job *job, gw_problem *problem, const route *solution, gw_difficulty grade,
                  clue *clues, int count);

#endif
