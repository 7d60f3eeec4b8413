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
    static int *weights; /* -1 once a cell is reached, and on a ring around them */
    int rows = read_number(), cols = read_number(), stride = cols + 2, cells = (rows + 2) * stride;
    weights = malloc((size_t)cells * sizeof *weights);
    heap = malloc((size_t)cells * sizeof *heap);
    if (!weights || !heap || rows < 1 || cols < 1)
        return 1;
    for (int cell = 0; cell < cells; cell++) {
        int row = cell / stride, col = cell % stride;
        weights[cell] = row >= 1 && row <= rows && col >= 1 && col <= cols ? read_number() : -1;
    }
    const int steps[] = {1, stride, -1, -stride};
    uint64_t item = (uint64_t)weights[stride + 1] << 32 | (unsigned)(stride + 1);
    weights[stride + 1] = -1;
    for (; (int)(uint32_t)item != rows * stride + cols; item = pop()) {
        for (int i = 0; i < 4; i++) {
            int next = (int)(uint32_t)item + steps[i];
            if (weights[next] >= 0)
                push(((item >> 32) + (uint64_t)weights[next]) << 32 | (unsigned)next);
            weights[next] = -1;
        }
    }
    printf("%u\n", (unsigned)(item >> 32));
    return 0;
}
