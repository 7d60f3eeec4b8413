#include <string.h>

#include "commands/commands.h"

typedef struct printer {
    session *session;
    gw_context *painter; /* the session's context is busy while hints arrive */
    size_t hints, deductions, trials;
    gw_difficulty grade;
} printer;

static void put_board(printer *l, const gw_problem *board) {
    char *text = NULL;
    if (fits_terminal(board) && gw_draw(l->painter, board, NULL, output_style(), &text) == GW_OK)
        fputs(text, stdout);
    gw_text_free(text);
}

static void put_marks(const char *marks) {
    for (const char *end; (end = strchr(marks, '\n')) != NULL; marks = end + 1)
        printf("    %.*s\n", (int)(end - marks), marks);
}

/* A trial's numbered steps get a line each. */
static void put_explanation(const gw_hint *hint) {
    const char *rest = hint->explanation;
    printf("%s:", hint->rule);
    for (size_t i = 0; i < hint->chain_length; i++) {
        printf("\n  <%zu> %s", i + 1, hint->chain[i]->explanation);
        rest = strstr(rest, hint->chain[i]->explanation) + strlen(hint->chain[i]->explanation) + 1;
    }
    printf("%s%s\n", hint->chain_length ? "\n  " : " ", rest);
}

static bool put_hint(void *user, const gw_hint *hint) {
    printer *l = user;
    bool all = has_option(&l->session->options, OPT_ALL);
    bool is_deduction =
        strcmp(hint->rule, "several-solutions") != 0 && strcmp(hint->rule, "wrong-mark") != 0;
    l->deductions += is_deduction;
    l->trials += hint->chain_length > 0;
    l->grade = hint->grade > l->grade ? hint->grade : l->grade;
    erase_progress();
    if (l->session->json) {
        gw_record_hint(begin_json(l->session, "hint"), hint);
        end_json(l->session);
    } else {
        if (all && is_deduction)
            printf("%zu. ", l->deductions);
        put_explanation(hint);
        put_marks(hint->marks);
        if (!all || !is_deduction || hint->chain_length > 0)
            put_board(l, hint->board);
    }
    l->hints++;
    return (all || !is_deduction) && !output_is_broken();
}

static int add_marks(session *s, gw_problem *problem) {
    const char *path = s->options.text[OPT_MARKS];
    if (s->number > 1)
        return complain("--marks goes with one puzzle, and %s has more", s->file);
    gw_reader *reader = NULL;
    int code = open_reader(s, path, GW_FORMAT_GRID, &reader);
    gw_status status = reader ? gw_read_marks(s->context, reader, problem) : GW_OK;
    if (status != GW_OK)
        complain_about(s->context, display_name(path));
    gw_reader_free(reader);
    return worse(code, exit_code_of(status));
}

/* Where the deductions lead, if the puzzle has one solution. */
static int put_solution(session *s, const gw_problem *problem, const printer *l) {
    static const char *const GRADES[] = {N_("easy"), N_("tricky"), N_("hard"), N_("beyond-rules")};
    gw_path *path = NULL;
    gw_status status = gw_solve(in_time(s), problem, NULL, &path);
    int code = status == GW_OK ? EXIT_ANSWERED : report_failure(s, status);
    if (path && s->json) {
        gw_record *record = begin_json(s, "solved");
        gw_record_path(record, path);
        gw_record_number(record, "trials", l->trials);
        add_json(s, "grade", GRADES[l->grade]);
        end_json(s);
    } else if (path) {
        code = fits_terminal(problem) ? put_picture(s, problem, path) : code;
        if (l->hints > 0)
            printf(tr("grade: %s\n"), tr(GRADES[l->grade]));
        if (l->trials > 0)
            printf(tr("trials: %zu\n"), l->trials);
        fputs(tr("solved: "), stdout);
        put_moves(stdout, problem, path);
    }
    gw_path_free(path);
    return code;
}

static int hint(session *s, gw_problem *problem) {
    int code = has_option(&s->options, OPT_MARKS) ? add_marks(s, problem) : EXIT_ANSWERED;
    s->stop = code != EXIT_ANSWERED;
    if (s->stop)
        return code;
    if (!s->json && s->number > 1)
        putchar('\n');
    printer l = {s, s->state, 0, 0, 0, GW_EASY};
    gw_status status = gw_explain(s->context, problem, put_hint, &l);
    report_stats(s);
    if (status != GW_OK)
        return status == GW_WRONG ? EXIT_NO : report_failure(s, status);
    bool finished = l.hints == l.deductions && (l.hints == 0 || has_option(&s->options, OPT_ALL));
    return finished ? put_solution(s, problem, &l) : EXIT_ANSWERED;
}

int run_hint(session *s) {
    gw_context *painter = gw_context_new();
    s->state = painter;
    int code = painter ? for_each_problem(s, hint) : out_of_memory();
    gw_context_free(painter);
    return code;
}
