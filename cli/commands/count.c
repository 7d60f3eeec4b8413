#include <gmp.h>
#include <inttypes.h>
#include <string.h>

#include "commands/commands.h"

enum { BAR_WIDTH = 30, MODULUS_BITS = 62 };

/* What combine needs to tell that residues belong together and are enough. */
typedef struct identity {
    uint64_t fingerprint, bits;
} identity;

/* The fingerprint is FNV-1a of the problem in the grid format. Saved results depend on it. */
static gw_status identify(session *s, const gw_problem *problem, identity *identity) {
    char *text = NULL;
    gw_format format = gw_problem_size(problem, GW_ROW) ? GW_FORMAT_GRID : GW_FORMAT_CASTLE;
    gw_status status = gw_write(s->context, problem, format, &text);
    identity->fingerprint = 0xcbf29ce484222325U;
    for (const char *at = text; at && *at; at++)
        identity->fingerprint = (identity->fingerprint ^ (unsigned char)*at) * 0x100000001b3U;
    gw_text_free(text);
    return status == GW_OK ? gw_count_bound(s->context, problem, &identity->bits) : status;
}

/* The primes above 2^62, which are large and still suit the fastest kernel. */
static int put_moduli(session *s, gw_problem *problem) {
    uint64_t bits = 0;
    gw_status status = gw_count_bound(s->context, problem, &bits);
    if (status != GW_OK)
        return report_failure(s, status);
    mpz_t prime;
    mpz_init(prime);
    mpz_setbit(prime, MODULUS_BITS);
    if (s->json)
        begin_json(s, "planned");
    else if (s->number > 1)
        puts("---");
    for (uint64_t i = 0; i <= (bits + MODULUS_BITS - 1) / MODULUS_BITS && !was_interrupted(); i++) {
        mpz_nextprime(prime, prime);
        if (s->json)
            printf("%s\"%lu\"", i ? "," : ",\"moduli\":[", mpz_get_ui(prime));
        else
            printf("%lu\n", mpz_get_ui(prime));
    }
    if (s->json)
        puts("]}");
    mpz_clear(prime);
    return EXIT_ANSWERED;
}

static void put_json(const session *s, const gw_tally *tally, identity identity) {
    const options *options = &s->options;
    begin_json(s, "counted");
    printf(",\"count\":\"%s\"", gw_tally_total(tally));
    if (has_option(options, OPT_BY_LENGTH)) {
        int64_t steps = 0;
        const char *ways = NULL;
        fputs(",\"by_length\":{", stdout);
        for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++)
            printf("%s\"%" PRId64 "\":\"%s\"", i ? "," : "", steps, ways);
        putchar('}');
    }
    if (has_option(options, OPT_UP_TO))
        printf(",\"up_to\":\"%" PRIu64 "\"", options->value[OPT_UP_TO]);
    if (options->value[OPT_MOD] == GW_MODULUS_2_64)
        fputs(",\"modulus\":\"18446744073709551616\"", stdout);
    else if (has_option(options, OPT_MOD))
        printf(",\"modulus\":\"%" PRIu64 "\"", options->value[OPT_MOD]);
    if (has_option(options, OPT_MOD))
        printf(",\"fingerprint\":\"%016" PRIx64 "\",\"bound_bits\":%" PRIu64, identity.fingerprint,
               identity.bits);
    end_json();
}

/* A number as a share of 10^width. */
static double scaled(const char *digits, size_t width) {
    double value = 0;
    for (size_t i = strlen(digits), place = 0; place < width; place++)
        value = (value + (i > 0 ? digits[--i] - '0' : 0)) / 10;
    return value;
}

static void put_bar(double share) {
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    bool blocks = output_style() == GW_STYLE_COLOR;
    int eighths = (int)(share * BAR_WIDTH * 8 + 0.5);
    fputs(eighths >= (blocks ? 1 : 8) ? "  " : "", stdout);
    for (int i = 0; i < eighths / 8; i++)
        fputs(blocks ? "█" : "#", stdout);
    fputs(blocks ? EIGHTHS[eighths % 8] : "", stdout);
}

static void put_table(const session *s, const gw_tally *tally) {
    size_t width = strlen("paths");
    int64_t steps = 0;
    const char *ways = gw_tally_total(tally);
    for (size_t i = 0; ways; ways = gw_tally_length(tally, i++, &steps))
        width = strlen(ways) > width ? strlen(ways) : width;
    double largest = 0;
    for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++)
        largest = scaled(ways, width) > largest ? scaled(ways, width) : largest;
    bool bars = output_is_terminal() && !has_option(&s->options, OPT_MOD);
    printf("%ssteps  %*s\n", s->number > 1 ? "\n" : "", (int)width, "paths");
    for (size_t i = 0; (ways = gw_tally_length(tally, i, &steps)) != NULL; i++) {
        printf("%5" PRId64 "  %*s", steps, (int)width, ways);
        if (bars)
            put_bar(scaled(ways, width) / largest);
        putchar('\n');
    }
    printf("total  %*s\n", (int)width, gw_tally_total(tally));
}

static int count(session *s, gw_problem *problem) {
    gw_tally *tally = NULL;
    identity identity = {0};
    gw_status status =
        s->json && has_option(&s->options, OPT_MOD) ? identify(s, problem, &identity) : GW_OK;
    if (status == GW_OK)
        status = gw_count(s->context, problem, &tally);
    report_stats(s);
    if (status != GW_OK)
        return report_failure(s, status);
    erase_progress();
    if (s->json)
        put_json(s, tally, identity);
    else if (has_option(&s->options, OPT_BY_LENGTH))
        put_table(s, tally);
    else
        puts(gw_tally_total(tally));
    gw_tally_free(tally);
    return EXIT_ANSWERED;
}

int run_count(session *s) {
    const options *options = &s->options;
    if (has_option(options, OPT_MODULI))
        return only_options(options, ~(OPTION(UP_TO) | OPTION(MOD)), "--moduli")
                   ? for_each_problem(s, put_moduli)
                   : EXIT_BAD;
    if (has_option(options, OPT_UP_TO) &&
        !only_options(options, ~(OPTION(MOD) | OPTION(BY_LENGTH)), "--up-to"))
        return EXIT_BAD;
    return for_each_problem(s, count);
}
