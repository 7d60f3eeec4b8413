#include <string.h>

#include "commands/commands.h"

enum { MOST_PER_SHEET = 100, CAPTION_SIZE = 256 };

typedef struct sheet {
    gw_problem *problems[MOST_PER_SHEET];
    gw_path *paths[MOST_PER_SHEET];
    size_t numbers[MOST_PER_SHEET];
    size_t count, capacity, sheets_done;
} sheet;

static void clear_sheet(sheet *page) {
    for (; page->count > 0; page->count--) {
        gw_problem_free(page->problems[page->count - 1]);
        gw_path_free(page->paths[page->count - 1]);
    }
}

static int emit_svg(session *s, size_t number, char *text) {
    const options *options = &s->options;
    char path[PATH_SIZE];
    if (!has_option(options, OPT_OUT)) {
        fputs(text, stdout);
        return EXIT_ANSWERED;
    }
    bool saved = make_directory(options->text[OPT_OUT]) &&
                 numbered_path(path, options->text[OPT_OUT], number, number, "svg") &&
                 save_file(path, (blob){text, strlen(text)}, has_option(options, OPT_FORCE));
    return saved ? EXIT_ANSWERED : EXIT_BAD;
}

static int print_sheet(session *s, sheet *page) {
    const char *title = s->options.text[OPT_TITLE], *captions[MOST_PER_SHEET];
    char numbered[MOST_PER_SHEET][CAPTION_SIZE], *text = NULL;
    for (size_t i = 0; i < page->count; i++) {
        snprintf(numbered[i], CAPTION_SIZE, "%.200s %zu", title ? title : "", page->numbers[i]);
        captions[i] = s->number > 1 ? numbered[i] : title;
    }
    gw_status status =
        gw_draw_svg(s->context, page->count, (const gw_problem *const *)page->problems,
                    (const gw_path *const *)page->paths, captions, &text);
    int code =
        status == GW_OK ? emit_svg(s, ++page->sheets_done, text) : complain_of_problem(s, status);
    gw_text_free(text);
    clear_sheet(page);
    s->stop = code != EXIT_ANSWERED;
    return code;
}

/* Takes over the problem and the path, unless it fails. */
static int add_to_sheet(session *s, gw_problem *problem, gw_path *path) {
    sheet *page = s->state;
    if (page->count == page->capacity) {
        int code = has_option(&s->options, OPT_OUT)
                       ? print_sheet(s, page)
                       : complain("a file holds %zu board%s, and there are more; add --out DIR",
                                  page->capacity, plural(page->capacity));
        s->stop = code != EXIT_ANSWERED;
        if (s->stop)
            return code;
    }
    page->problems[page->count] = problem;
    page->paths[page->count] = path;
    page->numbers[page->count++] = s->number;
    s->keeps_problem = true;
    return EXIT_ANSWERED;
}

static int draw(session *s, gw_problem *problem) {
    gw_path *path = NULL;
    gw_status status =
        has_option(&s->options, OPT_SOLVED) ? gw_solve(s->context, problem, NULL, &path) : GW_OK;
    report_stats(s);
    int code = status == GW_OK ? EXIT_ANSWERED : complain_of_problem(s, status);
    if (has_option(&s->options, OPT_SVG)) {
        code = worse(code, add_to_sheet(s, problem, path));
    } else {
        fputs(s->number > 1 ? "\n" : "", stdout);
        code = worse(code, put_picture(s, problem, path));
    }
    if (!s->keeps_problem)
        gw_path_free(path);
    return code;
}

int run_draw(session *s) {
    const options *options = &s->options;
    option_set svg_only =
        OPTION(CROP) | OPTION(TITLE) | OPTION(PER_SHEET) | OPTION(OUT) | OPTION(FORCE);
    bool crops = has_option(options, OPT_CROP);
    if ((!has_option(options, OPT_SVG) &&
         !only_options(options, ~svg_only, tr("draw without --svg"))) ||
        (crops && !only_options(options, ~OPTION(PER_SHEET), "--crop")))
        return EXIT_BAD;
    uint64_t usual = has_option(options, OPT_OUT) ? 6 : MOST_PER_SHEET;
    sheet page = {.capacity = crops ? 1 : (size_t)option_or(options, OPT_PER_SHEET, usual)};
    s->state = &page;
    int code = for_each_problem(s, draw);
    if (page.count > 0 && goes_on(s))
        code = worse(code, print_sheet(s, &page));
    clear_sheet(&page);
    return code;
}
