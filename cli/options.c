#include "options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "output.h"
#include "system/system.h"

typedef enum value_kind {
    SWITCH,
    TEXT,
    NUMBER,
    CHOICE,
    MODULUS,
    SECONDS,
    BYTES,
    BOARD_SIZE
} value_kind;

enum { CLI_ONLY = -1 };

static const char *const SHAPES[] = {"mixed", "tree", "walk", "staircase", "holes", NULL};
static const char *const GRADES[] = {"easy", "tricky", "hard", NULL};
static const char *const LANGUAGES[] = {"en", "zh", NULL};
static const char *const PROTOCOLS[] = {"plain", "testlib", "kattis", NULL};

static const char *const JUDGES[] = {"none", "luogu", "hydro", "kattis", "domjudge", NULL};

static const struct option_spec {
    const char *name, *placeholder, *help;
    value_kind kind;
    int library_option;
    uint64_t least, most;
    const char *const *choices;
} SPECS[OPTION_IDS] = {
    // clang-format off
    [OPT_FIRST] = {"first", "ORDER", N_("go by a depth-first search with this move order, such as URDL"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_LONGEST] = {"longest", NULL, N_("only the longest paths"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_SHORTEST] = {"shortest", NULL, N_("only the shortest paths"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_HEAVIEST] = {"heaviest", NULL, N_("only the paths of the greatest weight"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_LIGHTEST] = {"lightest", NULL, N_("only the paths of the least weight"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_UP_TO] = {"up-to", "K", N_("stop counting at K; 2 tests uniqueness"), NUMBER, GW_OPTION_UP_TO, 1, UINT64_MAX, NULL},
    [OPT_MOD] = {"mod", "M", N_("count modulo M, such as 1e9+7 or, at most, \"2^64\" with the quotes"), MODULUS, GW_OPTION_MODULUS, 0, 0, NULL},
    [OPT_MODULI] = {"moduli", NULL, N_("print the moduli that combine needs, and one spare"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_BY_LENGTH] = {"by-length", NULL, N_("count each length too"), SWITCH, GW_OPTION_BY_LENGTH, 0, 0, NULL},
    [OPT_CHECKPOINT] = {"checkpoint", "FILE", N_("save the work there, and go on from there when run again"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_CHECKPOINT_EVERY] = {"checkpoint-every", "SECONDS", N_("between checkpoints (default 600)"), SECONDS, CLI_ONLY, 0, 0, NULL},
    [OPT_LIMIT] = {"limit", "K", N_("stop after K paths"), NUMBER, CLI_ONLY, 1, UINT64_MAX, NULL},
    [OPT_COUNT] = {"count", "K", N_("how many"), NUMBER, CLI_ONLY, 1, UINT64_MAX, NULL},
    [OPT_SEED] = {"seed", "N", N_("the random seed (default 0)"), NUMBER, GW_OPTION_SEED, 0, UINT64_MAX, NULL},
    [OPT_SIZE] = {"size", "ROWSxCOLS", N_("the board, or N for a square; for pawn, the goal's n and m"), BOARD_SIZE, CLI_ONLY, 0, 0, NULL},
    [OPT_FILL] = {"fill", "PERCENT", N_("castle: the share of cells on the path"), NUMBER, GW_OPTION_FILL, 1, 100, NULL},
    [OPT_SHAPE] = {"shape", "SHAPE", N_("castle: mixed, tree, walk, staircase or holes"), CHOICE, GW_OPTION_SHAPE, 0, 0, SHAPES},
    [OPT_UNIQUE] = {"unique", NULL, N_("castle: exactly one solution"), SWITCH, GW_OPTION_UNIQUE, 0, 0, NULL},
    [OPT_YES] = {"yes", "PERCENT", N_("maze: the share of YES (default 50)"), NUMBER, GW_OPTION_YES_SHARE, 0, 100, NULL},
    [OPT_DIFFICULTY] = {"difficulty", "GRADE", N_("puzzles: easy (default), tricky or hard; a castle then is unique too"), CHOICE, GW_OPTION_DIFFICULTY, 0, 0, GRADES},
    [OPT_SYMMETRIC] = {"symmetric", NULL, N_("slitherlink, masyu, yajilin: clues that lie alike after a half turn"), SWITCH, GW_OPTION_SYMMETRIC, 0, 0, NULL},
    [OPT_PROTOCOL] = {"protocol", "NAME", N_("talk to a judge: testlib or kattis"), CHOICE, CLI_ONLY, 1, 0, PROTOCOLS},
    [OPT_TESTSET] = {"testset", "NAME", N_("ignored; testlib's judges pass it"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_GROUP] = {"group", "NAME", N_("ignored; testlib's judges pass it"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_OVERVIEW] = {"testOverviewLogFileName", "FILE", N_("validate: write there which bounds the test reaches"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_MARKUP] = {"testMarkupFileName", "FILE", N_("validate: write there the test, with its cases marked"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_CASE] = {"testCase", "K", N_("validate: write out this case of the test"), NUMBER, CLI_ONLY, 1, INT32_MAX, NULL},
    [OPT_CASE_FILE] = {"testCaseFileName", "FILE", N_("validate: where to write that case"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_ALL] = {"all", NULL, N_("every deduction, to the end"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_MARKS] = {"marks", "FILE", N_("your progress, as link, wall, visit and block lines"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_SOLVED] = {"solved", NULL, N_("with a solution"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_SVG] = {"svg", NULL, N_("as an SVG sheet to print"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_CROP] = {"crop", NULL, N_("with --svg, one board at its own size, and no sheet"), SWITCH, GW_OPTION_CROPPED, 0, 0, NULL},
    [OPT_TITLE] = {"title", "TEXT", N_("a caption for each board, numbered if there are several"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_PER_SHEET] = {"per-sheet", "K", N_("boards on each sheet in --out (default 6)"), NUMBER, CLI_ONLY, 1, 100, NULL},
    [OPT_TO] = {"to", "FORMAT", N_("grid, castle, pawn, maze, tracks, a genre, or puzzlink for an address"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_OUT] = {"out", "DIR", N_("write numbered files there"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_PACKAGE] = {"package", "JUDGE", N_("with --out, the layout and files for luogu, hydro, kattis or domjudge"), CHOICE, CLI_ONLY, 1, 0, JUDGES},
    [OPT_TESTS] = {"tests", "DIR", N_("run the program on each .in file there"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_FILES] = {"files", "NAME", N_("the program opens NAME.in and NAME.out (default: as its file says)"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_FORCE] = {"force", NULL, N_("let --out overwrite files"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_JSON] = {"json", NULL, N_("write one JSON object a line"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_FORMAT] = {"format", "FORMAT", N_("read grid, tracks, a genre or a contest's input, and do not guess"), TEXT, CLI_ONLY, 0, 0, NULL},
    [OPT_TIME_LIMIT] = {"time-limit", "SECONDS", N_("for each problem"), SECONDS, GW_OPTION_TIME_LIMIT_MS, 0, 0, NULL},
    [OPT_MEMORY_LIMIT] = {"memory-limit", "SIZE", N_("such as 256M or 4G (default: what the machine has)"), BYTES, GW_OPTION_MEMORY_LIMIT, 0, 0, NULL},
    [OPT_THREADS] = {"threads", "N", N_("how many to use (default 1)"), NUMBER, GW_OPTION_THREADS, 1, 256, NULL},
    [OPT_STATS] = {"stats", NULL, N_("report time, memory and work on standard error"), SWITCH, CLI_ONLY, 0, 0, NULL},
    [OPT_SELF_CHECK] = {"self-check", NULL, N_("check the search's reasoning against the solution (slow)"), SWITCH, GW_OPTION_SELF_CHECK, 0, 0, NULL},
    [OPT_PORTABLE] = {"portable", NULL, N_("do not use AVX2"), SWITCH, GW_OPTION_PORTABLE, 0, 0, NULL},
    [OPT_LANG] = {"lang", "LANGUAGE", N_("of messages: en or zh (default: the system's)"), CHOICE, CLI_ONLY, 0, 0, LANGUAGES},
    [OPT_HELP] = {"help", NULL, N_("show this help"), SWITCH, CLI_ONLY, 0, 0, NULL},
    // clang-format on
};

static bool find_choice(const char *const *choices, uint64_t first, const char *text,
                        uint64_t *index) {
    for (*index = first; choices[*index]; ++*index)
        if (strcasecmp(choices[*index], text) == 0)
            return true;
    return false;
}

gw_format format_named(const char *name) {
    for (gw_format format = GW_FORMAT_GRID; gw_describe_format(format); format++)
        if (strcasecmp(format_name(format), name) == 0)
            return format;
    return GW_FORMAT_AUTO;
}

const char *format_name(gw_format format) {
    return format ? gw_describe_format(format)->name : "auto";
}

const char *format_names(gw_format first, char room[NAMES_SIZE]) {
    int used = 0;
    for (gw_format format = first; !format || gw_describe_format(format); format++)
        used += snprintf(room + used, NAMES_SIZE - (size_t)used, "%s%s", used ? tr(", ") : "",
                         format_name(format));
    return room;
}

/* Returns what follows the digits, or NULL. */
static const char *read_number(const char *text, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && errno == 0 ? end : NULL;
}

static bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    const char *end = read_number(text, value);
    return end && !*end && *value >= least && *value <= most;
}

/* A number, or as statements write one: 1e9+7, 10^9+7, 2^61-1. */
static bool parse_modulus(const char *text, uint64_t *value) {
    __extension__ typedef unsigned __int128 wide;
    const wide most = (wide)1 << 64;
    uint64_t first = 0, exponent = 0, offset = 0;
    if (strcmp(text, "18446744073709551616") == 0)
        text = "2^64";
    const char *at = read_number(text, &first);
    bool is_power = at && *at == '^';
    if (at && *at && strchr("^eE", *at))
        at = read_number(at + 1, &exponent);
    if (!at || exponent > 64 ||
        (*at && !(strchr("+-", *at) && parse_number(at + 1, 0, UINT64_MAX, &offset))))
        return false;
    wide modulus = is_power ? 1 : first;
    for (; exponent > 0; exponent--) {
        if (modulus > most)
            return false;
        modulus *= is_power ? first : 10;
    }
    modulus = *at == '-' ? modulus - offset : modulus + offset;
    *value = modulus == most ? GW_MODULUS_2_64 : (uint64_t)modulus;
    return modulus >= 2 && modulus <= most;
}

/* cmd.exe drops the caret of 2^64 or 10^9+7. Returns the length of the base if that may have
 * happened, and else 0. Nobody writes 109+7, so that is suspect under any shell. */
static int base_of_eaten_power(const char *text) {
    int base = text[0] == '2' ? 1 : strncmp(text, "10", 2) == 0 ? 2 : 0;
    uint64_t exponent = 0;
    const char *end = base && text[base] != '0' ? read_number(text + base, &exponent) : NULL;
    bool is_power =
        end && (base == 1 ? exponent >= 8 && exponent <= 64 : exponent >= 3 && exponent <= 19);
    return is_power && (*end == '+' || *end == '-' || (!*end && SHELL.eats_carets)) ? base : 0;
}

/* Returns what follows a positive amount, or NULL. */
static const char *read_amount(const char *text, double *amount) {
    char *end = NULL;
    *amount = strtod(text, &end);
    return end != text && *amount > 0 && *amount < 1e15 ? end : NULL;
}

static bool parse_seconds(const char *text, uint64_t *milliseconds) {
    double seconds = 0;
    const char *end = read_amount(text, &seconds);
    if (!end || (*end && strcmp(end, "s") != 0))
        return false;
    *milliseconds = (uint64_t)(seconds * 1000 + 0.999999);
    return *milliseconds > 0;
}

static bool parse_bytes(const char *text, uint64_t *bytes) {
    static const char UNITS[] = "KkMmGgTt";
    double amount = 0;
    const char *end = read_amount(text, &amount), *unit = end && *end ? strchr(UNITS, *end) : NULL;
    if (!end)
        return false;
    if (unit) {
        amount *= (double)((uint64_t)1 << 10 * ((unit - UNITS) / 2 + 1));
        end += 1 + (end[1] == 'i');
    }
    *bytes = amount < 1e19 ? (uint64_t)amount : UINT64_MAX;
    return *bytes > 0 && (!*end || strcasecmp(end, "B") == 0);
}

static bool parse_size(const char *text, options *options) {
    uint64_t rows = 0;
    const char *end = read_number(text, &rows);
    uint64_t cols = rows;
    if (!end || rows < 1 || rows >= INT32_MAX ||
        (*end && !((*end == 'x' || *end == 'X') && parse_number(end + 1, 1, INT32_MAX - 1, &cols))))
        return false;
    options->rows = (int32_t)rows;
    options->cols = (int32_t)cols;
    return true;
}

/* Returns what the value should have been, or NULL if it is good. */
static const char *parse_value(option_id id, const char *text, options *options, char *room,
                               size_t size) {
    const struct option_spec *spec = &SPECS[id];
    uint64_t *value = &options->value[id];
    *value = 1;
    switch (spec->kind) {
    case NUMBER:
        snprintf(room, size, tr("a whole number from %" PRIu64 " to %" PRIu64), spec->least,
                 spec->most);
        return parse_number(text, spec->least, spec->most, value) ? NULL : room;
    case CHOICE:
        for (size_t i = (size_t)spec->least, used = 0; spec->choices[i]; i++)
            used += (size_t)snprintf(room + used, size - used, "%s%s",
                                     tr(used ? N_(", ") : N_("one of ")), spec->choices[i]);
        return find_choice(spec->choices, spec->least, text, value) ? NULL : room;
    case MODULUS:
        return parse_modulus(text, value) ? NULL
                                          : tr("a whole number from 2 to 2^64, such as 1e9+7");
    case SECONDS:
        if (id == OPT_CHECKPOINT_EVERY && parse_number(text, 0, 0, value))
            return NULL;
        return parse_seconds(text, value) ? NULL : tr("a positive number of seconds");
    case BYTES:
        return parse_bytes(text, value) ? NULL : tr("a size such as 256M or 4G");
    case BOARD_SIZE:
        return parse_size(text, options) ? NULL : tr("a size such as 10x12, or 10");
    default:
        return NULL;
    }
}

bool only_options(const options *options, option_set allowed, const char *command) {
    for (int id = 0; id < OPTION_IDS; id++) {
        if ((options->given & ~allowed) >> id & 1) {
            complain("--%s does not go with %s", SPECS[id].name, command);
            return false;
        }
    }
    return true;
}

static bool take_option(option_id id, const char *text, options *options) {
    char room[2 * NAMES_SIZE];
    options->given |= (option_set)1 << id;
    options->text[id] = text;
    const char *wanted = parse_value(id, text, options, room, sizeof room);
    if (wanted)
        complain("--%s takes %s, not '%s'", SPECS[id].name, wanted, text);
    int base = text && !wanted && id == OPT_MOD ? base_of_eaten_power(text) : 0;
    if (base)
        complain(
            "--mod %s may have lost a ^ to the shell; write \"%.*s^%s\" with the quotes, or 0%s "
            "for the number as it stands",
            text, base, text, text + base, text);
    return !wanted && !base;
}

/* Only a whole name counts, since a later option could make a shortened one ambiguous. */
static option_id option_named(const char *word) {
    size_t length = strcspn(word, "=");
    for (int id = 0; id < OPTION_IDS && word[1] == '-'; id++)
        if (length == 2 + strlen(SPECS[id].name) &&
            strncmp(word + 2, SPECS[id].name, length - 2) == 0)
            return SPECS[id].kind == SWITCH && word[length] ? OPTION_IDS : (option_id)id;
    return strcmp(word, "-h") == 0 ? OPT_HELP : OPTION_IDS;
}

/* It decides how the other words are read, wherever it stands. */
static uint64_t find_protocol(char **words) {
    uint64_t protocol = 0;
    for (; *words && strcmp(*words, "--") != 0; words++) {
        const char *equals = strchr(*words, '='), *name = equals ? equals + 1 : words[1];
        if (**words == '-' && option_named(*words) == OPT_PROTOCOL && name &&
            find_choice(PROTOCOLS, 1, name, &protocol))
            return protocol;
    }
    return 0;
}

gw_language take_language(char **words) {
    uint64_t language = language_of_locale(), named = 0;
    char **kept = words;
    while (*words && strcmp(*words, "--") != 0) {
        option_id id = **words == '-' ? option_named(*words) : OPTION_IDS;
        const char *equals = strchr(*words, '=');
        int length = 1 + (id != OPTION_IDS && SPECS[id].kind != SWITCH && !equals && words[1]);
        if (id == OPT_LANG &&
            find_choice(LANGUAGES, 0, equals ? equals + 1 : words[length - 1], &named))
            language = named;
        else
            for (int i = 0; i < length; i++)
                *kept++ = words[i];
        words += length;
    }
    while ((*kept++ = *words) != NULL)
        words++;
    return (gw_language)language;
}

/* Takes an option and its value. Returns the word after them, or NULL. */
static char **take_option_words(char **word, option_id id, options *options) {
    const char *equals = strchr(*word, '=');
    bool takes_next = SPECS[id].kind != SWITCH && !equals;
    if (takes_next && !word[1]) {
        complain("%s needs a value", *word);
        return NULL;
    }
    const char *value = equals ? equals + 1 : takes_next ? word[1] : NULL;
    return take_option(id, value, options) ? word + 1 + takes_next : NULL;
}

static const option_id AIMS[] = {[GW_SHORTEST] = OPT_SHORTEST,
                                 [GW_LONGEST] = OPT_LONGEST,
                                 [GW_LIGHTEST] = OPT_LIGHTEST,
                                 [GW_HEAVIEST] = OPT_HEAVIEST};

bool aim_of(const options *options, gw_aim *aim) {
    for (*aim = GW_SHORTEST; *aim < GW_HEAVIEST && !has_option(options, AIMS[*aim]);)
        ++*aim;
    return has_option(options, AIMS[*aim]);
}

static bool has_one_aim_at_most(const options *options) {
    gw_aim aim;
    char flag[16];
    if (!aim_of(options, &aim))
        return true;
    snprintf(flag, sizeof flag, "--%s", SPECS[AIMS[aim]].name);
    return only_options(options, ~AIM_OPTIONS | (option_set)1 << AIMS[aim], flag);
}

bool parse_options(char **argv, option_set allowed, options *options) {
    const char *command = argv[0];
    char **word = argv + 1;
    uint64_t protocol = allowed & OPTION(PROTOCOL) ? find_protocol(word) : 0;
    *options = (struct options){.words = word, .given = protocol ? OPTION(PROTOCOL) : 0};
    while (word && *word && strcmp(*word, "--") != 0) {
        bool is_option = **word == '-' && (*word)[1];
        option_id id = is_option ? option_named(*word) : OPTION_IDS;
        if (!is_option || (protocol == PROTOCOL_TESTLIB && strcasecmp(*word, "-appes") == 0)) {
            options->words[options->word_count++] = *word++;
        } else if (protocol == PROTOCOL_KATTIS && !((allowed & ~OPTION(LANG)) >> id & 1)) {
            /* A problem's own flag, and perhaps its value. */
            word += 1 + (!strchr(*word, '=') && word[1] && strncmp(word[1], "--", 2) != 0);
        } else if (id == OPTION_IDS) {
            complain("unknown option '%s'; see 'gridwalk %s --help'", *word, command);
            return false;
        } else {
            word = take_option_words(word, id, options);
        }
    }
    if (!word)
        return false;
    options->words_before_dashes = options->word_count;
    for (word += *word != NULL; *word; word++)
        options->words[options->word_count++] = *word;
    options->words[options->word_count] = NULL;
    return only_options(options, allowed, command) && has_one_aim_at_most(options);
}

void print_option_help(option_set shown) {
    for (int id = 0; id < OPTION_IDS; id++) {
        char usage[48];
        snprintf(usage, sizeof usage, "--%s %s", SPECS[id].name,
                 SPECS[id].placeholder ? SPECS[id].placeholder : "");
        if (shown >> id & 1)
            printf("  %-26s %s\n", usage, tr(SPECS[id].help));
    }
}

gw_status apply_options(const options *options, gw_context *context) {
    gw_status status = gw_set(context, GW_OPTION_LANGUAGE, language());
    gw_set(context, GW_OPTION_READS_WEIGHTS,
           (options->given & (OPTION(LIGHTEST) | OPTION(HEAVIEST))) != 0);
    gw_set(context, GW_OPTION_GRADED, has_option(options, OPT_DIFFICULTY));
    for (int id = 0; id < OPTION_IDS && status == GW_OK; id++)
        if (has_option(options, (option_id)id) && SPECS[id].library_option != CLI_ONLY)
            status = gw_set(context, (gw_option)SPECS[id].library_option, options->value[id]);
    return status;
}
