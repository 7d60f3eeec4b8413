/* Contests by name, and their answers to whole tests. The page shares this with the command. */
#ifndef GW_CLI_CONTEST_JUDGE_H
#define GW_CLI_CONTEST_JUDGE_H

#include "draft.h"
#include "gridwalk/gridwalk.h"

/* A built-in one, in any letter case. GW_END if there is none. */
gw_status find_contest(gw_context *context, const char *name, gw_contest **contest);

/* By the contest if it is not NULL, and else by the format. */
gw_status open_test(gw_context *context, const gw_contest *contest, gw_format format, blob input,
                    gw_reader **reader);

/* Without a contest, each problem gets the answer of its format's, and a puzzle that of a castle.
 * The caller frees the answers, whatever the result. */
gw_status answer_test(gw_context *context, const gw_contest *contest, gw_format format, blob input,
                      blob *answers);

/* Whether its input is none of the formats, whose answers gw_check knows. */
static inline bool has_own_layout(const gw_contest *contest) {
    return contest && !gw_describe_contest(contest)->format;
}

#endif
