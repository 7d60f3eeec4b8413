#include "kinds.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "contest/judge.h"

/* GW_END if the word is neither a name nor a file. Other failures are reported. */
static gw_status load_contest(session *s, const char *word, gw_contest **contest) {
    gw_status status = find_contest(s->context, word, contest);
    blob text;
    if (status == GW_END && !path_exists(word))
        return status;
    if (status == GW_END) {
        if (!load_file(word, &text))
            return GW_BAD_INPUT;
        status = gw_contest_new(s->context, text.bytes, text.size, contest);
        free(text.bytes);
    }
    if (status != GW_OK)
        complain_about(s->context, word);
    return status;
}

bool take_format(session *s) {
    const char *word = s->options.text[OPT_FORMAT];
    if (!word || strcasecmp(word, "auto") == 0 ||
        (s->format = format_named(word)) != GW_FORMAT_AUTO)
        return true;
    gw_status status = load_contest(s, word, &s->contest);
    if (status == GW_END)
        complain("--format takes one of %s, a name from 'gridwalk contests', or a contest's file, "
                 "not '%s'",
                 format_names(GW_FORMAT_AUTO, (char[NAMES_SIZE]){0}), word);
    if (status == GW_OK)
        s->format = gw_describe_contest(s->contest)->format;
    return status == GW_OK;
}

static bool fits_format_option(const session *s, gw_format format, const gw_contest *contest) {
    if (has_own_layout(s->contest) && contest)
        return strcmp(gw_describe_contest(s->contest)->text, gw_describe_contest(contest)->text) ==
               0;
    return !has_own_layout(s->contest) && (!s->format || s->format == format);
}

bool take_kind(session *s, const char *command, bool allows_puzzles) {
    options *options = &s->options;
    const char *word = options->words_before_dashes ? options->words[0] : "";
    gw_format format = format_named(word);
    gw_contest *contest = NULL;
    gw_status status =
        allows_puzzles && is_puzzle(format) ? GW_OK : load_contest(s, word, &contest);
    if (status == GW_END)
        complain("%s needs the kind of problem first: %s, another name from 'gridwalk contests', "
                 "or a contest's file",
                 command,
                 allows_puzzles ? format_names(GW_FORMAT_CASTLE, (char[NAMES_SIZE]){0})
                                : tr("castle, pawn, maze"));
    if (status != GW_OK)
        return false;
    format = contest ? gw_describe_contest(contest)->format : format;
    bool fits = fits_format_option(s, format, contest);
    if (!fits)
        complain("--format contradicts '%s %s'", command, word);
    gw_contest_free(s->contest);
    s->contest = contest;
    s->format = format;
    s->kind = word;
    options->words++;
    options->word_count--;
    options->words_before_dashes--;
    return fits;
}

bool names_contest(session *s, const char *word) {
    gw_contest *contest = NULL;
    blob text = {0};
    gw_status status = !path_exists(word) ? find_contest(s->context, word, &contest)
                       : is_plain_file(word) && load_file(word, &text)
                           ? gw_contest_new(s->context, text.bytes, text.size, &contest)
                           : GW_END;
    free(text.bytes);
    gw_contest_free(contest);
    return status == GW_OK ||
           (status == GW_BAD_INPUT && strcmp(gw_reason(s->context), "no-contest") != 0);
}
