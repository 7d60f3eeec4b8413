/* Lists the built-in contests, or prints one's description. */
#include "commands/commands.h"

static void put_contest(const session *s, const gw_contest_info *about, bool is_whole) {
    if (s->json) {
        gw_record_begin(s->record, 0, "contest");
        add_json(s, "name", about->name);
        add_json(s, "title", about->title);
        add_json(s, "text", about->text);
        end_json(s);
    } else if (is_whole) {
        fputs(about->text, stdout);
    } else {
        put_line(stdout, "%-22s%s", about->names, about->title);
    }
}

int run_contests(session *s) {
    if (s->options.word_count > 1)
        return complain("contests takes at most one name");
    if (s->options.word_count == 1) {
        if (!take_kind(s, "contests", false))
            return EXIT_BAD;
        put_contest(s, gw_describe_contest(s->contest), true);
        return EXIT_ANSWERED;
    }
    gw_contest *contest = NULL;
    gw_status status = GW_OK;
    for (size_t i = 0; (status = gw_contest_at(s->context, i, &contest)) == GW_OK; i++) {
        put_contest(s, gw_describe_contest(contest), false);
        gw_contest_free(contest);
    }
    return status == GW_END ? EXIT_ANSWERED : out_of_memory();
}
