/* Rebuilds a count from its residues by the Chinese remainder theorem. */
#include <gmp.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"

enum { LONGEST_RESIDUE = 20, LARGEST_BOUND = 1 << 26 }; /* digits; bits */

typedef struct combiner {
    json_t *results; /* one object for each line */
    mp_bitcnt_t bits;
} combiner;

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool is_small_number(const char *text) {
    return text && *text && strlen(text) <= LONGEST_RESIDUE && !text[strspn(text, "0123456789")];
}

/* What keeps a result from being combined with the first, or NULL. */
static const char *fault_in(json_t *result, const json_t *first) {
    const char *status = text_of(result, "status"), *modulus = text_of(result, "modulus"),
               *key = NULL;
    json_t *lengths = json_object_get(result, "by_length"), *ways = NULL;
    json_int_t bits = json_integer_value(json_object_get(result, "bound_bits"));
    if (status && strcmp(status, "unknown") == 0)
        return "this count did not finish";
    if (!is_small_number(text_of(result, "count")) || !is_small_number(modulus) ||
        strtoull(modulus, NULL, 10) < 2 || !text_of(result, "fingerprint") || bits < 1 ||
        bits > LARGEST_BOUND)
        return "expected a result of 'count --mod M --json'";
    json_object_foreach(lengths, key, ways) {
        if (!is_small_number(key) || !is_small_number(json_string_value(ways)))
            return "\"by_length\" must map lengths to counts";
    }
    if (first && strcmp(text_of(result, "fingerprint"), text_of(first, "fingerprint")) != 0)
        return "this result is for a different problem than the first";
    if (first && !lengths != !json_object_get(first, "by_length"))
        return "only some of the results were counted --by-length";
    return NULL;
}

static bool take_line(combiner *c, const char *file, size_t number, const char *line, size_t size) {
    json_error_t error;
    json_t *result = json_loadb(line, size, JSON_REJECT_DUPLICATES, &error);
    const char *fault =
        result ? fault_in(result, json_array_get(c->results, 0)) : "this is not valid JSON";
    if (!fault && json_array_append(c->results, result) != 0)
        fault = "out of memory";
    if (fault)
        fprintf(stderr, "%s:%zu:%d: %s\n", file, number,
                !result && error.column > 0 ? error.column : 1, fault);
    /* Releases may bound a count differently, and every bound holds. */
    mp_bitcnt_t bits = (mp_bitcnt_t)json_integer_value(json_object_get(result, "bound_bits"));
    c->bits = c->bits && c->bits < bits ? c->bits : bits;
    json_decref(result);
    return !fault;
}

static bool take_file(combiner *c, const char *path) {
    blob contents;
    if (!load_file(path, &contents))
        return false;
    bool good = contents.size <= GW_MAX_INPUT_BYTES;
    if (!good)
        complain("%s is larger than the limit of 64 MiB", display_name(path));
    const char *end = contents.bytes + contents.size;
    const char *line = contents.bytes + (strncmp(contents.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    for (size_t number = 1; good && line < end; number++) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        size_t size = (size_t)((newline ? newline : end) - line);
        good =
            strspn(line, " \t\r") >= size || take_line(c, display_name(path), number, line, size);
        line += size + 1;
    }
    free(contents.bytes);
    return good;
}

/* Makes `value`, known modulo `product`, fit one more residue. The moduli need not be coprime.
 * False if the two contradict each other. */
static bool absorb(mpz_t value, mpz_t product, const char *residue, const char *modulus_text) {
    mpz_t modulus, gap, common, inverse;
    mpz_init_set_str(modulus, modulus_text, 10);
    mpz_init_set_str(gap, residue ? residue : "0", 10);
    mpz_inits(common, inverse, NULL);
    mpz_sub(gap, gap, value);
    mpz_gcdext(common, inverse, NULL, product, modulus);
    bool agrees = mpz_divisible_p(gap, common);
    if (agrees) {
        mpz_divexact(gap, gap, common);
        mpz_divexact(modulus, modulus, common);
        mpz_mul(gap, gap, inverse);
        mpz_mod(gap, gap, modulus);
        mpz_addmul(value, gap, product);
        mpz_mul(product, product, modulus);
    }
    mpz_clears(modulus, gap, common, inverse, NULL);
    return agrees;
}

typedef struct rebuilt {
    bool agrees;
    size_t bits_known; /* the moduli pin down numbers below 2^bits_known */
    size_t spares;     /* results beyond those that were needed */
} rebuilt;

/* The count of one length, or with NULL the total. A wrong residue almost always throws the value
 * past the bound once there is a spare. */
static rebuilt rebuild(const combiner *c, const char *length, mpz_t value) {
    rebuilt outcome = {.agrees = true};
    mpz_t product;
    mpz_init_set_ui(product, 1);
    mpz_set_ui(value, 0);
    for (size_t i = 0; i < json_array_size(c->results) && outcome.agrees; i++) {
        const json_t *result = json_array_get(c->results, i);
        const char *residue = length ? text_of(json_object_get(result, "by_length"), length)
                                     : text_of(result, "count");
        outcome.agrees = absorb(value, product, residue, text_of(result, "modulus"));
        size_t bits_known = mpz_sizeinbase(product, 2) - 1;
        outcome.spares += outcome.bits_known >= c->bits && bits_known > outcome.bits_known;
        outcome.bits_known = bits_known;
    }
    outcome.agrees &= mpz_sizeinbase(value, 2) <= c->bits;
    mpz_clear(product);
    return outcome;
}

/* The shortest length above `*steps` in any result. A residue of 0 leaves its length out. */
static bool next_length(const combiner *c, long long *steps) {
    long long next = -1;
    for (size_t i = 0; i < json_array_size(c->results); i++) {
        json_t *lengths = json_object_get(json_array_get(c->results, i), "by_length");
        for (void *at = json_object_iter(lengths); at; at = json_object_iter_next(lengths, at)) {
            long long length = strtoll(json_object_iter_key(at), NULL, 10);
            next = length > *steps && (next < 0 || length < next) ? length : next;
        }
    }
    *steps = next;
    return next >= 0;
}

typedef enum printing { SILENTLY, AS_TABLE, AS_JSON } printing;

/* Returns whether all lengths agree. */
static bool rebuild_lengths(const combiner *c, printing printing, mpz_t value) {
    bool agrees = true;
    const char *comma = "";
    for (long long steps = -1; agrees && next_length(c, &steps); comma = ",") {
        char length[24];
        snprintf(length, sizeof length, "%lld", steps);
        agrees = rebuild(c, length, value).agrees;
        if (printing == AS_JSON)
            gmp_printf("%s\"%s\":\"%Zd\"", comma, length, value);
        else if (printing == AS_TABLE)
            gmp_printf("%5s  %Zd\n", length, value);
    }
    return agrees;
}

static void put_result(session *s, const combiner *c, const mpz_t total, size_t spares,
                       mpz_t scratch) {
    bool by_length = json_object_get(json_array_get(c->results, 0), "by_length");
    s->number = 1;
    if (s->json) {
        begin_json(s, "counted");
        gmp_printf(",\"count\":\"%Zd\",\"spares\":%zu%s", total, spares,
                   by_length ? ",\"by_length\":{" : "");
        rebuild_lengths(c, AS_JSON, scratch);
        puts(by_length ? "}}" : "}");
    } else {
        fputs(by_length ? "steps  paths\n" : "", stdout);
        rebuild_lengths(c, AS_TABLE, scratch);
        gmp_printf("%s%Zd\n", by_length ? "total  " : "", total);
    }
    if (spares == 0)
        complain("note: with one more modulus the result would be checked");
}

static int combine(session *s, const combiner *c) {
    if (json_array_size(c->results) == 0)
        return complain("there are no results to combine");
    mpz_t total, scratch;
    mpz_inits(total, scratch, NULL);
    rebuilt outcome = rebuild(c, NULL, total);
    int code = EXIT_ANSWERED;
    if (!outcome.agrees || !rebuild_lengths(c, SILENTLY, scratch)) {
        complain("the results contradict each other, so at least one is wrong");
        code = EXIT_NO;
    } else if (outcome.bits_known < c->bits) {
        code = complain(
            "too few moduli to be certain: they cover %zu of %lu bits; see 'count --moduli'",
            outcome.bits_known, c->bits);
    } else {
        put_result(s, c, total, outcome.spares, scratch);
    }
    mpz_clears(total, scratch, NULL);
    return code;
}

int run_combine(session *s) {
    combiner c = {json_array(), 0};
    bool good = s->options.word_count > 0 || take_file(&c, "-");
    for (int i = 0; i < s->options.word_count && good; i++)
        good = take_file(&c, s->options.words[i]);
    int code = good ? combine(s, &c) : EXIT_BAD;
    json_decref(c.results);
    return code;
}
