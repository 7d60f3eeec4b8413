#include "instance/legs.h"

unsigned leg_obstacle_at(const leg *leg, gw_cell cell) {
    size_t low = 0, high = leg->obstacle_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (comes_before(leg->obstacles[middle].cell, cell))
            low = middle + 1;
        else
            high = middle;
    }
    bool found = low < leg->obstacle_count && same_cell(leg->obstacles[low].cell, cell);
    return found ? leg->obstacles[low].bits : 0;
}
