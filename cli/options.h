/* The command line, parsed. */
#ifndef GW_CLI_OPTIONS_H
#define GW_CLI_OPTIONS_H

#include "draft.h"
#include "language.h"

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof *(array))

typedef enum option_id {
    OPT_FIRST,
    OPT_LONGEST,
    OPT_SHORTEST,
    OPT_HEAVIEST,
    OPT_LIGHTEST,
    OPT_UP_TO,
    OPT_MOD,
    OPT_MODULI,
    OPT_BY_LENGTH,
    OPT_CHECKPOINT,
    OPT_CHECKPOINT_EVERY,
    OPT_LIMIT,
    OPT_COUNT,
    OPT_SEED,
    OPT_SIZE,
    OPT_FILL,
    OPT_SHAPE,
    OPT_UNIQUE,
    OPT_YES,
    OPT_DIFFICULTY,
    OPT_SYMMETRIC,
    OPT_PROTOCOL,
    OPT_TESTSET,
    OPT_GROUP,
    OPT_OVERVIEW,
    OPT_MARKUP,
    OPT_CASE,
    OPT_CASE_FILE,
    OPT_ALL,
    OPT_MARKS,
    OPT_SOLVED,
    OPT_SVG,
    OPT_CROP,
    OPT_TITLE,
    OPT_PER_SHEET,
    OPT_TO,
    OPT_OUT,
    OPT_PACKAGE,
    OPT_FORCE,
    OPT_TESTS,
    OPT_FILES,
    OPT_JSON,
    OPT_FORMAT,
    OPT_TIME_LIMIT,
    OPT_MEMORY_LIMIT,
    OPT_THREADS,
    OPT_STATS,
    OPT_SELF_CHECK,
    OPT_PORTABLE,
    OPT_LANG,
    OPT_HELP,
    OPTION_IDS
} option_id;

typedef uint64_t option_set;

#define OPTION(name) ((option_set)1 << OPT_##name)

/* Every command takes these. */
#define COMMON_OPTIONS                                                                             \
    (OPTION(JSON) | OPTION(FORMAT) | OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(THREADS) | \
     OPTION(STATS) | OPTION(LANG) | OPTION(HELP))

#define AIM_OPTIONS (OPTION(LONGEST) | OPTION(SHORTEST) | OPTION(HEAVIEST) | OPTION(LIGHTEST))
#define JUDGE_OPTIONS (OPTION(PROTOCOL) | OPTION(TESTSET) | OPTION(GROUP) | OPTION(OVERVIEW))
#define CASE_OPTIONS (OPTION(MARKUP) | OPTION(CASE) | OPTION(CASE_FILE))

enum { PROTOCOL_TESTLIB = 1, PROTOCOL_KATTIS };

typedef struct options {
    option_set given;
    const char *text[OPTION_IDS];
    uint64_t value[OPTION_IDS]; /* a number, a choice's index, or 1 for a switch */
    int32_t rows, cols;         /* of --size */
    char **words;               /* what is not an option */
    int word_count;
    int words_before_dashes; /* those that come before "--" */
} options;

static inline bool has_option(const options *options, option_id id) {
    return options->given >> id & 1;
}

static inline uint64_t option_or(const options *options, option_id id, uint64_t otherwise) {
    return has_option(options, id) ? options->value[id] : otherwise;
}

/* Removes each valid --lang from the words, since help and errors need it first. Returns the last
 * one's language, or else the locale's. */
gw_language take_language(char **words);

/* `argv[0]` is the command's name. Prints what is wrong and returns false on bad usage. The words
 * are moved to the front of argv, and end with NULL. */
bool parse_options(char **argv, option_set allowed, options *options);

/* Prints an error and returns false if an option outside `allowed` was given. */
bool only_options(const options *options, option_set allowed, const char *command);

/* False if none was given. */
bool aim_of(const options *options, gw_aim *aim);

void print_option_help(option_set shown);

/* Passes on the options that the library has too. */
gw_status apply_options(const options *options, gw_context *context);

/* GW_FORMAT_AUTO if there is no such format. */
gw_format format_named(const char *name);
const char *format_name(gw_format format);

enum { NAMES_SIZE = 256 };
/* From this format on, as a list for people. */
const char *format_names(gw_format first, char room[NAMES_SIZE]);

#endif
