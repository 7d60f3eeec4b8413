#include "contest/trial.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "contest/advice.h"

static const struct {
    const char *words, *key;
} OUTCOMES[] = {
    [PASSED] = {N_("accepted"), ""},
    [WRONG_ANSWER] = {N_("wrong answer"), "wrong-answer"},
    [CRASH] = {N_("crash"), "crash"},
    [TIME_OUT] = {N_("time-out"), "time-out"},
    [TOO_MUCH_OUTPUT] = {N_("too much output"), "output-limit"},
};

const char *outcome_words(outcome outcome) {
    return tr(OUTCOMES[outcome].words);
}

const char *outcome_key(outcome outcome) {
    return OUTCOMES[outcome].key;
}

static bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '-';
}

/* Whether a name stands in a file by itself: as a string of a program, or in a script's quotes. */
static bool is_whole_name(blob file, const char *at, size_t length) {
    return (at == file.bytes || !is_name_character(at[-1])) && strchr("\"'", at[length]);
}

static bool has_name(blob file, const char *name) {
    size_t length = strlen(name);
    for (const char *at = file.bytes; at + length <= file.bytes + file.size; at++)
        if (*at == *name && memcmp(at, name, length) == 0 && is_whole_name(file, at, length))
            return true;
    return false;
}

/* NAME.in beside NAME.out, as NOIP has them, or input.txt beside output.txt. */
static bool find_file_names(blob file, tester *t) {
    for (const char *dot = file.bytes; dot + 3 <= file.bytes + file.size; dot++) {
        const char *name = dot;
        if (memcmp(dot, ".in", 3) != 0)
            continue;
        while (name > file.bytes && dot - name < FILE_NAME_SIZE / 2 && is_name_character(name[-1]))
            name--;
        snprintf(t->input_name, FILE_NAME_SIZE, "%.*s.in", (int)(dot - name), name);
        snprintf(t->output_name, FILE_NAME_SIZE, "%.*s.out", (int)(dot - name), name);
        if (name < dot && is_whole_name(file, name, strlen(t->input_name)) &&
            has_name(file, t->output_name))
            return true;
    }
    snprintf(t->input_name, FILE_NAME_SIZE, "input.txt");
    snprintf(t->output_name, FILE_NAME_SIZE, "output.txt");
    return has_name(file, t->input_name) && has_name(file, t->output_name);
}

static bool opens_files(const options *options, tester *t) {
    if (has_option(options, OPT_FILES)) {
        snprintf(t->input_name, FILE_NAME_SIZE, "%s.in", options->text[OPT_FILES]);
        snprintf(t->output_name, FILE_NAME_SIZE, "%s.out", options->text[OPT_FILES]);
        return true;
    }
    bool found = false;
    for (int i = options->word_count - 1; i >= 0 && !found; i--) {
        char program[PATH_SIZE];
        blob file = {0};
        snprintf(program, sizeof program, "%s%s", options->words[i],
                 is_plain_file(options->words[i]) ? "" : SHELL.executable_suffix);
        found = is_plain_file(program) && strcmp(program, "-") != 0 && load_file(program, &file) &&
                find_file_names(file, t);
        free(file.bytes);
    }
    return found;
}

/* Words that name files here must still name them from another folder. */
static bool copy_command(const options *options, tester *t) {
    t->command = calloc((size_t)options->word_count + 1, sizeof *t->command + PATH_SIZE);
    for (int i = 0; t->command && i < options->word_count; i++) {
        const char *word = options->words[i];
        bool is_searched_for =
            i == 0 && !strpbrk(word, PATH_SEPARATORS) && !*SHELL.executable_suffix;
        char program[PATH_SIZE];
        snprintf(program, sizeof program, "%s%s", word, i == 0 ? SHELL.executable_suffix : "");
        t->command[i] = (char *)(t->command + options->word_count + 1) + (size_t)i * PATH_SIZE;
        if (is_searched_for || !(path_exists(word) || path_exists(program)) ||
            !full_path(word, t->command[i]))
            snprintf(t->command[i], PATH_SIZE, "%s", word);
    }
    return t->command;
}

bool begin_trials(session *s, tester *t) {
    const options *options = &s->options;
    /* Here the time limit is the tested program's. */
    uint64_t milliseconds =
        option_or(options, OPT_TIME_LIMIT, gw_describe_contest(s->contest)->milliseconds);
    *t = (tester){s, .seconds = (double)milliseconds / 1000};
    s->time_limit = 0;
    gw_set(s->context, GW_OPTION_TIME_LIMIT_MS, 0);
    const char *stem = has_option(options, OPT_FILES) ? options->text[OPT_FILES] : "";
    if (strpbrk(stem, "/\\:") || strlen(stem) >= FILE_NAME_SIZE / 2) {
        complain("--files takes a short name without a folder, such as maze");
        return false;
    }
    if (!opens_files(options, t))
        return true;
    if (!copy_command(options, t) || !make_scratch_folder(t->folder)) {
        *t->folder = '\0';
        complain("cannot make a folder for the program's files: %s", describe_error(errno));
        return false;
    }
    complain("note: the program runs in a folder of its own, with the files %s and %s",
             t->input_name, t->output_name);
    return true;
}

static const char *path_in(const tester *t, const char *name,
                           char path[PATH_SIZE + FILE_NAME_SIZE]) {
    snprintf(path, PATH_SIZE + FILE_NAME_SIZE, "%s/%.*s", t->folder, FILE_NAME_SIZE - 1, name);
    return path;
}

static void remove_own_file(void *t, const char *name) {
    remove_file(path_in(t, name, (char[PATH_SIZE + FILE_NAME_SIZE]){0}));
}

void end_trials(tester *t) {
    if (*t->folder) {
        list_folder(t->folder, remove_own_file, t);
        remove_folder(t->folder);
    }
    free(t->command);
}

/* Standard input and output serve as well, for a program that opens its files only on the judge. */
static int run_with_files(tester *t, trial *trial) {
    char input[PATH_SIZE + FILE_NAME_SIZE], output[PATH_SIZE + FILE_NAME_SIZE];
    remove_file(path_in(t, t->output_name, output));
    if (!save_file(path_in(t, t->input_name, input), trial->input, true))
        return EIO;
    process_result *run = &trial->run;
    int error = run_process(t->command, t->folder, trial->input, t->seconds, run);
    blob written;
    if (!error && is_plain_file(output) && load_file(output, &written)) {
        free(run->output.bytes);
        run->output = written;
        run->end = written.size > PROCESS_OUTPUT_LIMIT ? PROCESS_FLOODED : run->end;
    }
    return error;
}

void trial_free(trial *trial) {
    free(trial->input.bytes);
    process_result_free(&trial->run);
}

static outcome assess(tester *t, trial *trial) {
    const process_result *run = &trial->run;
    char *message = trial->message;
    size_t size = sizeof trial->message;
    if (run->end == PROCESS_TIMED_OUT) {
        snprintf(message, size, tr("no answer after %g s"), t->seconds);
        return TIME_OUT;
    }
    if (run->end == PROCESS_FLOODED) {
        snprintf(message, size, tr("more than %d bytes"), PROCESS_OUTPUT_LIMIT);
        return TOO_MUCH_OUTPUT;
    }
    if (run->end == PROCESS_KILLED || run->code != 0) {
        if (run->end == PROCESS_KILLED)
            snprintf(message, size, tr("killed by %s"), run->cause);
        else
            snprintf(message, size, tr("exit code %d"), run->code);
        return CRASH;
    }
    ruling ruling = rule_on(t->session, trial->input, run->output);
    snprintf(message, size, "%s", ruling.message);
    if (ruling.verdict != RULING_FAULT)
        return ruling.verdict == RULING_RIGHT ? PASSED : WRONG_ANSWER;
    if (!was_interrupted())
        complain("%s: %s", t->session->file, message);
    t->trouble = EXIT_UNKNOWN;
    return TROUBLE;
}

trial try_input(tester *t, blob input) {
    const session *s = t->session;
    trial trial = {.input = input, .seconds = clock_seconds(), .outcome = TROUBLE};
    int error = *t->folder ? run_with_files(t, &trial)
                           : run_process(s->options.words, NULL, input, t->seconds, &trial.run);
    trial.seconds = clock_seconds() - trial.seconds;
    if (was_interrupted()) {
        t->trouble = EXIT_UNKNOWN;
    } else if (error) {
        t->trouble = complain("cannot run %s: %s", s->options.words[0], describe_error(error));
        advise_on_program(s->kind, s->options.words[0]);
    } else {
        trial.outcome = assess(t, &trial);
    }
    return trial;
}
