#include "instance/incumbent.h"

/* The value that the board's own limits allow, at one extreme. */
static int64_t extreme_of(const incumbent *incumbent, int sign) {
    const board *board = incumbent->board;
    if (is_by_length(incumbent))
        return sign > 0 ? board->max_steps : board->min_steps;
    return sign > 0 ? board->max_total : board->min_total;
}

static int stride_of(const incumbent *incumbent) {
    return is_by_length(incumbent) ? board_length_stride(incumbent->board) : 1;
}

bool incumbent_init(job *job, const board *board, const weights *weights, aim aim,
                    incumbent *incumbent) {
    *incumbent = (struct incumbent){board, weights, .aim = aim};
    incumbent->bound = extreme_of(incumbent, aim);
    return route_init(job, board, &incumbent->best);
}

int64_t incumbent_target(const incumbent *incumbent) {
    return incumbent->best.steps ? incumbent->value + incumbent->aim * stride_of(incumbent)
                                 : extreme_of(incumbent, -incumbent->aim);
}

void incumbent_offer(incumbent *incumbent, const route *route) {
    if (!board_allows_steps(incumbent->board, route->steps))
        return;
    int64_t value = route_weight(incumbent->board, route, incumbent->weights);
    if (incumbent->aim * (value - incumbent_target(incumbent)) >= 0) {
        route_copy(&incumbent->best, route);
        incumbent->value = value;
    }
}

void incumbent_limit(incumbent *incumbent, int64_t bound) {
    if ((bound - incumbent->bound) % stride_of(incumbent))
        bound -= incumbent->aim;
    if (incumbent->aim * (bound - incumbent->bound) < 0)
        incumbent->bound = bound;
}

bool board_aimed_at(job *job, const incumbent *incumbent, int64_t target, board *view) {
    int64_t least = MIN(target, incumbent->bound), most = MAX(target, incumbent->bound);
    if (is_by_length(incumbent))
        return board_with_steps(job, incumbent->board, (int)least, (int)most, view);
    *view = *incumbent->board;
    view->min_total = least;
    view->max_total = most;
    view->features |= FEATURE_TOTAL;
    return true;
}
