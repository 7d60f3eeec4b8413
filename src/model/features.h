/* The kinds of rule that a problem states, an instance still has, and an engine or format takes. */
#ifndef GW_MODEL_FEATURES_H
#define GW_MODEL_FEATURES_H

typedef enum feature {
    FEATURE_OTHER_ENDS = 1 << 0, /* than the top left and the bottom right */
    FEATURE_MONOTONE = 1 << 1,
    FEATURE_MIN_STEPS = 1 << 2,
    FEATURE_MAX_STEPS = 1 << 3,
    FEATURE_COUNTS = 1 << 4,
    FEATURE_BLOCKS = 1 << 5,
    FEATURE_VISITS = 1 << 6,
    FEATURE_LINKS = 1 << 7,
    FEATURE_WALLS = 1 << 8,
    FEATURE_FREE_ENDS = 1 << 9, /* one or both */
    FEATURE_LOOP = 1 << 10,
    FEATURE_ORDER = 1 << 11,
    FEATURE_NUMBERS = 1 << 12,
    FEATURE_APART_SIDES = 1 << 13,
    FEATURE_APART_CORNERS = 1 << 14, /* never without the former */
    FEATURE_AMONG = 1 << 15,
    FEATURE_MIN_TURNS = 1 << 16,
    FEATURE_MAX_TURNS = 1 << 17,
    FEATURE_WEIGHTS = 1 << 18, /* they bind nothing, so no instance has this */
    FEATURE_TOTAL = 1 << 19,

    FEATURE_STEPS = FEATURE_MIN_STEPS | FEATURE_MAX_STEPS,
    FEATURE_REQUIRED = FEATURE_VISITS | FEATURE_LINKS,
    FEATURE_UNPINNED = FEATURE_FREE_ENDS | FEATURE_LOOP,
    FEATURE_STOPS = FEATURE_ORDER | FEATURE_NUMBERS,
    FEATURE_APART = FEATURE_APART_SIDES | FEATURE_APART_CORNERS,
    FEATURE_TURNS = FEATURE_MIN_TURNS | FEATURE_MAX_TURNS,
    FEATURE_QUOTAS = FEATURE_AMONG | FEATURE_TURNS,
    /* All that a compiled board can have. */
    FEATURE_ALL = FEATURE_MONOTONE | FEATURE_STEPS | FEATURE_COUNTS | FEATURE_REQUIRED |
                  FEATURE_UNPINNED | FEATURE_STOPS | FEATURE_APART | FEATURE_QUOTAS | FEATURE_TOTAL
} feature;

#endif
