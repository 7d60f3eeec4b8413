/* The lightest path between the corners of a matrix, by Dijkstra's method with a binary heap.
 * Reads "ROWS COLS" and the weights, none negative. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t *heap; /* a distance above a cell, from index 1 */
static size_t size;

static void push(uint64_t item) {
    size_t at = ++size;
    for (; at > 1 && heap[at / 2] > item; at /= 2)
        heap[at] = heap[at / 2];
    heap[at] = item;
}

static uint64_t pop(void) {
    uint64_t least = heap[1], last = heap[size--];
    size_t at = 1;
    for (size_t child = 2; child <= size; at = child, child *= 2) {
        child += child < size && heap[child + 1] < heap[child];
        if (last <= heap[child])
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return least;
}

static int read_number(void) {
    int number = 0, c = getchar();
    while (c == ' ' || c == '\n')
        c = getchar();
    for (; c >= '0'; c = getchar())
        number = 10 * number + c - '0';
    return number;
}

int main(void) {
    static int *weights, *distances;
    int rows = read_number(), cols = read_number(), cells = rows * cols;
    weights = calloc((size_t)cells + 1, sizeof *weights);
    distances = calloc((size_t)cells + 1, sizeof *distances);
    heap = calloc((size_t)cells + 2, sizeof *heap);
    if (!weights || !distances || !heap || rows < 1 || cols < 1)
        return 1;
    for (int cell = 0; cell < cells; cell++) {
        weights[cell] = read_number();
        distances[cell] = INT32_MAX;
    }
    distances[0] = weights[0];
    for (push((uint64_t)weights[0] << 32); size > 0;) {
        uint64_t item = pop();
        int cell = (int)(uint32_t)item, distance = (int)(item >> 32);
        for (int i = 0; i < 4 && distance == distances[cell]; i++) {
            int row = cell / cols + (i == 0) - (i == 1), col = cell % cols + (i == 2) - (i == 3);
            int next = row * cols + col;
            if (row >= 0 && row < rows && col >= 0 && col < cols &&
                distance + weights[next] < distances[next]) {
                distances[next] = distance + weights[next];
                push((uint64_t)distances[next] << 32 | (unsigned)next);
            }
        }
    }
    printf("%d\n", distances[cells - 1]);
    return 0;
}
