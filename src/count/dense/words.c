#include "count/dense/words.h"

#include <string.h>

#include "count/plugs.h"

enum { SHORTEST_SPAN = 8 };

/* Beginnings of words, by bracket depth, loose plugs, and those of them inside brackets. */
typedef double prefix_counts[MAX_ESTIMATED_WIDTH / 2 + 2][3][3];

static void extend_prefixes(grammar grammar, int deepest, prefix_counts counts) {
    prefix_counts next = {0};
    for (int depth = 0; depth <= deepest; depth++) {
        for (int loose = 0; loose <= grammar.loose; loose++) {
            for (int nested = 0; nested <= loose; nested++) {
                double ways = counts[depth][loose][nested];
                next[depth + 1][loose][nested] += ways;
                if (depth > 0)
                    next[depth - 1][loose][nested] += ways;
                if (loose < grammar.loose && nested + (depth > 0) <= grammar.nested)
                    next[depth][loose + 1][nested + (depth > 0)] += ways;
            }
        }
    }
    memcpy(counts, next, sizeof next);
}

void count_words_by_length(grammar grammar, double *counts) {
    prefix_counts prefixes = {{{1}}};
    for (int length = 0; length <= grammar.longest; length++) {
        const double *whole = prefixes[0][grammar.loose];
        counts[length] = whole[0] + whole[1] + whole[2] + (length == 0 && grammar.loose == 2);
        extend_prefixes(grammar, MIN(length, grammar.longest - length), prefixes);
    }
}

double count_states(grammar grammar, int width) {
    double words[MAX_ESTIMATED_WIDTH + 1], placings = 1, states = 0;
    int exact = MIN(width, MAX_ESTIMATED_WIDTH);
    grammar.longest = MIN(grammar.longest, exact);
    count_words_by_length(grammar, words);
    for (int length = 0; length <= grammar.longest; length++) {
        states += placings * words[length];
        placings = placings * (exact - length) / (length + 1);
    }
    for (; exact < width && grammar.longest > 0 && states < 1e100; exact++)
        states *= 3;
    return states;
}

typedef struct speller {
    job *job;
    grammar grammar;
    uint64_t *words;
    uint32_t count;
} speller;

/* Spells from the last plug to the first, which gives rising order. At most MAX_WIDTH deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static void spell(speller *s, uint64_t word, int left, int depth, int loose, int nested) {
    if (depth < 0 || loose < 0 || nested < 0 || depth + loose > left || job_failed(s->job))
        return;
    if (left == 0) {
        job_running_at(s->job, s->count);
        s->words[s->count++] = word;
        return;
    }
    spell(s, word << 2 | OPENING, left - 1, depth - 1, loose, nested);
    spell(s, word << 2 | CLOSING, left - 1, depth + 1, loose, nested);
    spell(s, word << 2 | LOOSE, left - 1, depth, loose - 1, nested - (depth > 0));
}

bool vocabulary_build(job *job, grammar grammar, vocabulary *vocabulary) {
    double counts[MAX_WIDTH + 1];
    count_words_by_length(grammar, counts);
    for (int length = 0; length <= grammar.longest && !job_failed(job); length++) {
        if (counts[length] == 0)
            continue;
        speller s = {job, grammar, NEW_ARRAY(job, uint64_t, counts[length]), 0};
        spell(&s, 0, length, 0, length ? grammar.loose : 0, grammar.nested);
        vocabulary->words[length] = s.words;
        vocabulary->count[length] = s.count;
    }
    return !job_failed(job);
}

static uint64_t splice(uint64_t word, int position, int removed, uint64_t plugs, int added) {
    uint64_t before = word & (((uint64_t)1 << 2 * position) - 1);
    return before | (word >> 2 * (position + removed) << 2 * added | plugs) << 2 * position;
}

/* The result may be no word of the grammar; so it is when a finished path has plugs left over. */
static bool change_word(word_change change, int position, uint64_t *word) {
    if (change == INSERT_PAIR) {
        *word = splice(*word, position, 0, OPENING | CLOSING << 2, 2);
    } else if (change == INSERT_LOOSE) {
        *word = splice(*word, position, 0, LOOSE, 1);
    } else if (change == END_PLUG) {
        tie(word, partner_of(word, position), -1);
        *word = splice(*word, position, 1, 0, 0);
    } else {
        int far = partner_of(word, position);
        if (far == position + 1) /* a loop */
            return false;
        tie(word, far, partner_of(word, position + 1));
        *word = splice(*word, position, 2, 0, 0);
    }
    return true;
}

bool find_word(const vocabulary *vocabulary, int length, uint64_t word, uint32_t *index) {
    const uint64_t *words = vocabulary->words[length];
    uint32_t count = vocabulary->count[length];
    *index = 0;
    for (; count > 1; count -= count / 2)
        *index += words[*index + count / 2] <= word ? count / 2 : 0;
    return count && words[*index] == word;
}

/* Moves the long stretches of its pairs to its spans. */
static void gather_spans(word_map *map) {
    uint32_t kept = 0;
    for (uint32_t first = 0, count; first < map->pair_count; first += count) {
        struct word_pair head = map->pairs[first];
        for (count = 1; first + count < map->pair_count; count++)
            if (map->pairs[first + count].from != head.from + count ||
                map->pairs[first + count].to != head.to + count)
                break;
        if (count >= SHORTEST_SPAN)
            map->spans[map->span_count++] = (struct word_span){head.from, head.to, count};
        for (uint32_t i = 0; i < count && count < SHORTEST_SPAN; i++)
            map->pairs[kept++] = map->pairs[first + i];
    }
    map->pair_count = kept;
}

bool word_maps_build(job *job, word_change change, const vocabulary *from, const vocabulary *to,
                     word_maps maps) {
    static const int GROWTH[] = {
        [INSERT_PAIR] = 2, [JOIN_PAIR] = -2, [INSERT_LOOSE] = 1, [END_PLUG] = -1};
    for (int length = 0; length <= MAX_WIDTH; length++) {
        int after = length + GROWTH[change], positions = MIN(length, after) + 1;
        size_t count = from->count[length];
        if (after < 0 || !count || !to->count[after])
            continue;
        /* A span takes less room than its pairs did, so each map can follow the last. */
        struct word_pair *room = NEW_ARRAY(job, struct word_pair, count * (size_t)positions);
        struct word_span *spans = NEW_ARRAY(job, struct word_span, count / SHORTEST_SPAN);
        for (int position = 0; position < positions && !job_failed(job); position++) {
            word_map map = {room, .spans = spans};
            for (uint32_t i = 0, found = 0; i < count && job_running_at(job, i); i++) {
                uint64_t word = from->words[length][i];
                if (change_word(change, position, &word) && find_word(to, after, word, &found))
                    map.pairs[map.pair_count++] = (struct word_pair){i, found};
            }
            gather_spans(&map);
            map.spans = memcpy(map.pairs + map.pair_count, spans, map.span_count * sizeof *spans);
            room += map.pair_count + 2 * (size_t)map.span_count;
            maps[length][position] = map;
        }
        job_release(job, spans);
    }
    return !job_failed(job);
}
