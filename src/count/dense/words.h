/* A frontier's word is its plugs without the gaps between them. There are few words compared with
 * states, so what a step of the sweep does to them can be tabulated. */
#ifndef GW_COUNT_DENSE_WORDS_H
#define GW_COUNT_DENSE_WORDS_H

#include "base/job.h"

enum { MAX_WIDTH = 30 };

/* Which words can occur. */
typedef struct grammar {
    int loose;   /* ends passed. With two, the empty word stands for a finished path */
    int nested;  /* how many loose plugs may lie inside brackets: one for each inner end */
    int longest; /* plugs */
} grammar;

typedef struct vocabulary {
    uint64_t *words[MAX_WIDTH + 3]; /* by length, in rising order */
    uint32_t count[MAX_WIDTH + 3];
} vocabulary;

typedef enum word_change {
    INSERT_PAIR,  /* a new piece */
    JOIN_PAIR,    /* two neighbouring plugs meet */
    INSERT_LOOSE, /* an end starts a piece */
    END_PLUG      /* a plug arrives at an end */
} word_change;

/* The words that survive a change, and what they become. Neighbours often stay neighbours, and
 * those form spans. */
typedef struct word_map {
    struct word_pair {
        uint32_t from, to;
    } * pairs;
    struct word_span {
        uint32_t from, to, count;
    } * spans;
    uint32_t pair_count, span_count;
} word_map;

/* By the length of the word before, and the position of the change. */
typedef word_map word_maps[MAX_WIDTH + 3][MAX_WIDTH + 1];

/* The number of words of each length up to `longest`, for any width. */
void count_words_by_length(grammar grammar, double *counts);

bool vocabulary_build(job *job, grammar grammar, vocabulary *vocabulary);
bool find_word(const vocabulary *vocabulary, int length, uint64_t word, uint32_t *index);
bool word_maps_build(job *job, word_change change, const vocabulary *from, const vocabulary *to,
                     word_maps maps);

/* Wider frontiers than this have their number of states extrapolated. */
enum { MAX_ESTIMATED_WIDTH = 64 };

/* How many frontiers of `width` positions have a word of the grammar. */
double count_states(grammar grammar, int width);

#endif
