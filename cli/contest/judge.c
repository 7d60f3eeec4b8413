#include "contest/judge.h"

#include <string.h>
#include <strings.h>

static bool has_name(const gw_contest *contest, const char *name) {
    for (const char *at = gw_describe_contest(contest)->names; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        if (length == strlen(name) && strncasecmp(at, name, length) == 0)
            return true;
        at += length;
    }
    return false;
}

gw_status find_contest(gw_context *context, const char *name, gw_contest **contest) {
    gw_status status = GW_OK;
    for (size_t index = 0;
         (status = gw_contest_at(context, index, contest)) == GW_OK && !has_name(*contest, name);
         index++)
        gw_contest_free(*contest);
    return status;
}

gw_status open_test(gw_context *context, const gw_contest *contest, gw_format format, blob input,
                    gw_reader **reader) {
    return contest ? gw_contest_reader(context, contest, input.bytes, input.size, reader)
                   : gw_reader_new(context, input.bytes, input.size, format, reader);
}

/* `kept` holds the last one, since problems in a row mostly share it. */
static gw_status find_contest_of(gw_context *context, const gw_problem *problem,
                                 gw_contest **kept) {
    gw_format format = gw_problem_format(problem);
    format = format == GW_FORMAT_PAWN || format == GW_FORMAT_MAZE ? format : GW_FORMAT_CASTLE;
    if (*kept && gw_describe_contest(*kept)->format == format)
        return GW_OK;
    gw_contest_free(*kept);
    return find_contest(context, gw_describe_format(format)->name, kept);
}

gw_status answer_test(gw_context *context, const gw_contest *contest, gw_format format, blob input,
                      blob *answers) {
    draft out = {0};
    gw_reader *reader = NULL;
    gw_contest *of_format = NULL;
    gw_problem *problem = NULL;
    gw_status status = open_test(context, contest, format, input, &reader);
    for (size_t number = 1;
         status == GW_OK && (status = gw_read(context, reader, &problem)) == GW_OK; number++) {
        char *text = NULL;
        status = contest ? GW_OK : find_contest_of(context, problem, &of_format);
        if (status == GW_OK)
            status = gw_contest_answer(context, contest ? contest : of_format, problem, number,
                                       NULL, &text);
        draft_put(&out, text ? text : "");
        gw_text_free(text);
        gw_problem_free(problem);
    }
    gw_reader_free(reader);
    gw_contest_free(of_format);
    if (!draft_close(&out))
        status = GW_MEMORY_LIMIT;
    *answers = out.text;
    return status == GW_END ? GW_OK : status;
}
