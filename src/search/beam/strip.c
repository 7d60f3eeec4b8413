#include "search/beam/strip.h"

#include <string.h>

/* Weights of a step along a row within the strip, of one out of it, and of a free end. */
static const double INNER_STEP = 0.8, OUTER_STEP = 0.8, FREE_END = 0.02;

enum { MOST_TIPS = TIPS * TIPS * TIPS * TIPS };

/* One way to fill a row of the strip. */
typedef struct filling {
    int from, to;     /* the tips before and after, as digits with the first column's highest */
    unsigned visited; /* a set of columns */
    double weight;
} filling;

/* Linear between powers of 2, which is near enough, and the same on every machine. */
static int prospect_of(double weight) {
    enum { EXPONENT_BIAS = 1023, MANTISSA_BITS = 52 };
    uint64_t bits = 0;
    memcpy(&bits, &weight, sizeof bits);
    int scaled = (int)(bits / (((uint64_t)1 << MANTISSA_BITS) / PROSPECT_UNIT));
    return weight > 0 ? scaled - EXPONENT_BIAS * PROSPECT_UNIT : HOPELESS;
}

static double row_odds(const frontier *f, int clue) {
    return clue == GW_NO_CLUE ? 1 : (clue + 1.0) / (f->frame.cols - clue + 1.0);
}

/* Cells come in runs, so their sum varies more than a binomial one, whose logarithm is halved. */
void row_prospects(const frontier *f, int clue, row_table out) {
    double odds = row_odds(f, clue), of_none = 1;
    for (int undecided = 0; undecided <= f->frame.cols; undecided++) {
        double chance = of_none;
        of_none /= 1 + odds;
        for (int lacking = 0; lacking <= f->frame.cols; lacking++) {
            out[undecided][lacking] = (int16_t)(chance > 0 ? prospect_of(chance) / 2 : HOPELESS);
            chance *= odds * (undecided - lacking) / (lacking + 1);
        }
    }
}

static int usages(const strip *s, int swept) {
    int count = 1;
    for (int i = 0; i < s->width; i++)
        count *= usage_of(s, i, swept).count;
    return count;
}

static strip outline(const frontier *f, int first, int width) {
    strip s = {first, width, f->frame.rows, .clues = {0}};
    for (int i = 0; i < width; i++)
        s.clues[i] = frontier_cell(f, first + i).column_clue;
    return s;
}

double strip_size(const frontier *f, int first, int width) {
    strip s = outline(f, first, width);
    double size = 0;
    for (int swept = 0; swept <= s.rows; swept++)
        size += (double)usages(&s, swept) * tip_states(width);
    return size;
}

/* Of giving a cell the steps that it lacks through its sides out of the strip. */
static double outer_weight(int lacking, int sides) {
    if (lacking < 0 || lacking > sides)
        return 0;
    return lacking == 0 ? 1 : OUTER_STEP * (lacking == 1 ? sides : OUTER_STEP);
}

/* Whether two by two cells are all visited, or like a chessboard. */
static bool square_touches(const tip *upper, const tip *lower, bool corners) {
    return !upper[0] == !lower[1] && !upper[1] == !lower[0] &&
           (corners ? lower[0] || lower[1] : lower[0] && lower[1]);
}

static double weigh_filling(const frontier *f, const strip *s, const sweep_cell *cells,
                            const tip *from, const tip *to) {
    double weight = 1;
    bool corners = board_has(f->frame.board, FEATURE_APART_CORNERS);
    bool may_be_square = board_has(f->frame.board, FEATURE_LOOP) && f->frame.board->min_steps == 4;
    for (int i = 0; i < s->width && weight > 0; i++) {
        site site = cells[i].site;
        bool has_right = i + 1 < s->width, left = i > 0 && to[i - 1],
             right = has_right && to[i + 1];
        if (has_right && !may_be_square && square_touches(from + i, to + i, corners))
            return 0;
        if (!to[i]) {
            weight *= from[i] != TIP_OPEN && !site.required;
            continue;
        }
        if (!site.usable || from[i] == TIP_CLOSED ||
            (to[i] == TIP_OPEN && site.down == STEP_CLOSED) || (right && site.right == STEP_CLOSED))
            return 0;
        int sides = (i == 0 && cells[i].col > 0) + (!has_right && site.right != STEP_CLOSED);
        int lacking = 2 - site.is_end - (from[i] == TIP_OPEN) - (to[i] == TIP_OPEN) - left - right;
        double as_end =
            board_free_ends(f->frame.board) ? FREE_END * outer_weight(lacking - 1, sides) : 0;
        weight *= row_odds(f, cells[i].row_clue) * (right ? INNER_STEP : 1) *
                  (outer_weight(lacking, sides) + as_end);
    }
    return weight;
}

static unsigned spell_tips(int state, int width, tip *tips) {
    unsigned visited = 0;
    for (int i = width - 1; i >= 0; i--, state /= TIPS) {
        tips[i] = (tip)(state % TIPS);
        visited = 2 * visited + (tips[i] != TIP_EMPTY);
    }
    return visited;
}

static int list_fillings(const frontier *f, const strip *s, int row, filling *out) {
    sweep_cell cells[WIDEST_STRIP];
    tip tips[MOST_TIPS][WIDEST_STRIP];
    unsigned visited[MOST_TIPS];
    int states = tip_states(s->width), count = 0;
    for (int i = 0; i < s->width; i++)
        cells[i] = frontier_cell(f, row * f->frame.cols + s->first + i);
    for (int state = 0; state < states; state++)
        visited[state] = spell_tips(state, s->width, tips[state]);
    for (int to = 0; to < states; to++) {
        for (int from = 0; from < states; from++) {
            out[count] =
                (filling){from, to, visited[to], weigh_filling(f, s, cells, tips[from], tips[to])};
            count += out[count].weight > 0;
        }
    }
    return count;
}

/* For each set of columns visited in this row, the usage that follows, or -1. */
static void list_next_usages(const strip *s, int row, int index, int *next) {
    int place = 1;
    assert(s->width >= 0 && s->width <= WIDEST_STRIP);
    unsigned sets = 1U << s->width;
    memset(next, 0, sets * sizeof *next);
    for (int i = s->width - 1; i >= 0; i--) {
        usage before = usage_of(s, i, row), after = usage_of(s, i, row + 1);
        int used = before.least + index % before.count - after.least;
        for (unsigned set = 0; set < sets; set++) {
            int digit = used + ((set >> i & 1) && s->clues[i] != GW_NO_CLUE);
            next[set] =
                next[set] < 0 || digit < 0 || digit >= after.count ? -1 : next[set] + digit * place;
        }
        index /= before.count;
        place *= after.count;
    }
}

/* From the ways to go on below a row to those above it. */
static void step_up(const strip *s, int row, const filling *fillings, int count,
                    const double *below, double *above) {
    int states = tip_states(s->width), next[1 << WIDEST_STRIP];
    for (int index = 0, end = usages(s, row); index < end; index++, above += states) {
        list_next_usages(s, row, index, next);
        for (const filling *f = fillings; f < fillings + count; f++)
            if (next[f->visited] >= 0)
                above[f->from] += f->weight * below[next[f->visited] * states + f->to];
    }
}

bool strip_init(job *job, const frontier *f, int first, int width, strip *s) {
    *s = outline(f, first, width);
    struct job scope = job_nested(job);
    int states = tip_states(width);
    filling *fillings = NEW_ARRAY(&scope, filling, states * states + 1);
    double *below = NULL;
    for (int row = s->rows; row >= 0 && job_running(&scope); row--) {
        int size = usages(s, row) * states;
        double *ways = NEW_ARRAY(&scope, double, size);
        s->prospects[row] = NEW_ARRAY(job, int16_t, size);
        if (!ways || !s->prospects[row])
            break;
        if (below)
            step_up(s, row, fillings, list_fillings(f, s, row, fillings), below, ways);
        for (int i = 0; i < size; i++) {
            ways[i] += !below;
            s->prospects[row][i] = (int16_t)prospect_of(ways[i]);
        }
        job_release(&scope, below);
        below = ways;
    }
    return job_end(&scope) == GW_OK && !job_failed(job);
}
