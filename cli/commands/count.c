#include <inttypes.h>
#include <string.h>

#include "commands/commands.h"

enum { BAR_WIDTH = 30 };

static int put_moduli(session *s, gw_problem *problem) {
    uint64_t *moduli = NULL;
    size_t count = 0;
    gw_status status = gw_plan_moduli(s->context, problem, &moduli, &count);
    report_stats(s);
    if (status != GW_OK)
        return report_failure(s, status);
    if (s->json) {
        gw_record_moduli(begin_json(s, "planned"), moduli, count);
        end_json(s);
    } else {
        erase_progress();
        fputs(s->number > 1 ? "---\n" : "", stdout);
        for (size_t i = 0; i < count; i++)
            printf("%" PRIu64 "\n", moduli[i]);
    }
    gw_moduli_free(moduli);
    return EXIT_ANSWERED;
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
    bool bars = is_terminal(stdout) && !has_option(&s->options, OPT_MOD);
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
    uint64_t fingerprint = 0, bits = 0;
    bool is_residue = s->json && has_option(&s->options, OPT_MOD);
    gw_status status = is_residue ? gw_fingerprint(s->context, problem, &fingerprint) : GW_OK;
    if (is_residue && status == GW_OK)
        status = gw_count_bound(in_time(s), problem, &bits);
    if (status == GW_OK)
        status = gw_count(in_time(s), problem, &tally);
    report_stats(s);
    if (status != GW_OK)
        return report_failure(s, status);
    erase_progress();
    if (s->json) {
        gw_record_tally(begin_json(s, "counted"), tally);
        if (is_residue)
            gw_record_identity(s->record, fingerprint, bits);
        end_json(s);
    } else if (gw_tally_has_lengths(tally)) {
        put_table(s, tally);
    } else {
        puts(gw_tally_total(tally));
    }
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
