#include "instance/record.h"

bool record_init(job *job, const board *board, aim aim, record *record) {
    *record =
        (struct record){board, aim, .bound = aim == LONGEST ? board->max_steps : board->min_steps};
    return route_init(job, board, &record->best);
}

int record_target(const record *record) {
    if (record->best.steps)
        return record->best.steps + record->aim * board_length_stride(record->board);
    return record->aim == LONGEST ? record->board->min_steps : record->board->max_steps;
}

void record_offer(record *record, const route *route) {
    if (board_allows_steps(record->board, route->steps) &&
        record->aim * (route->steps - record_target(record)) >= 0)
        route_copy(&record->best, route);
}

void record_limit(record *record, int bound) {
    if ((bound - record->bound) % board_length_stride(record->board))
        bound -= record->aim;
    if (record->aim * (bound - record->bound) < 0)
        record->bound = bound;
}
