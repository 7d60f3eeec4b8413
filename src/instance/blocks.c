/* A path crosses the same chain of blocks (biconnected parts) whichever way it goes. Cells in other
 * blocks are useless, and the balance of colours in each block bounds the length. */
#include "instance/blocks.h"

typedef struct search_tree {
    int *order;     /* by cell: when it was reached, from 1 */
    int *low;       /* by cell: the earliest order that its subtree touches */
    int *by_order;  /* the cells as they were reached, from 1 */
    uint8_t *entry; /* by cell: the direction in which it was entered */
    int reached;
} search_tree;

static int parent_of(const board *board, const search_tree *tree, int cell) {
    return cell - board->step[tree->entry[cell]];
}

static bool grow_tree(job *job, const board *board, search_tree *tree) {
    uint8_t *untried = tree->entry + board->size;
    int cell = board->start;
    for (uint64_t turn = 0; job_running_at(job, turn); turn++) {
        if (!tree->order[cell]) {
            tree->order[cell] = tree->low[cell] = ++tree->reached;
            tree->by_order[tree->reached] = cell;
            untried[cell] = board->open[cell];
        }
        unsigned sides = untried[cell];
        int low = tree->low[cell];
        for (int seen;
             sides && (seen = tree->order[cell + board->step[first_direction(sides)]]) != 0;
             sides &= sides - 1)
            low = MIN(low, seen);
        tree->low[cell] = low;
        if (sides) {
            untried[cell] = (uint8_t)(sides & (sides - 1));
            cell += board->step[first_direction(sides)];
            tree->entry[cell] = (uint8_t)first_direction(sides);
        } else if (cell == board->start) {
            return true;
        } else {
            int parent = parent_of(board, tree, cell);
            tree->low[parent] = MIN(tree->low[parent], tree->low[cell]);
            cell = parent;
        }
    }
    return false;
}

/* Replaces `low` by the block of each cell's entry step. A block is named by its first cell. */
static const int *label_blocks(const board *board, search_tree *tree) {
    int *block = tree->low;
    for (int i = 2; i <= tree->reached; i++) {
        int cell = tree->by_order[i], parent = parent_of(board, tree, cell);
        block[cell] = tree->low[cell] >= tree->order[parent] ? cell : block[parent];
    }
    return block;
}

/* The most steps from a cell to one in a block that has `same` further cells of the first's colour
 * and `other` of the other. */
static int alternating_steps(int same, int other, bool ends_alike) {
    return ends_alike ? 2 * MIN(same, other) : 2 * MIN(same + 1, other) - 1;
}

static int keep_chain(job *job, board *board, search_tree *tree) {
    const int *block = label_blocks(board, tree);
    int *link_of = tree->order; /* by block: 1 + its place in the chain, or 0 */
    int links = 0;
    for (int i = 1; i <= tree->reached; i++)
        link_of[tree->by_order[i]] = 0;
    for (int cell = board->goal; cell != board->start; cell = parent_of(board, tree, block[cell]))
        link_of[block[cell]] = ++links;
    int(*colours)[2] = job_alloc(job, (size_t)links + 1, sizeof *colours);
    if (!colours)
        return -1;
    board->usable = 1;
    for (gw_cell at = {0, 0}; at.row < board->rows; at.row++) {
        for (at.col = 0; at.col < board->cols; at.col++) {
            int cell = board_index(board, at);
            if (cell == board->start)
                continue;
            int link = link_of[block[cell]];
            colours[link][board_colour(board, at)]++;
            board->usable += link > 0;
            if (!link)
                board_close_cell(board, cell);
        }
    }
    int longest = 0;
    for (int exit = board->goal, entrance; exit != board->start; exit = entrance) {
        entrance = parent_of(board, tree, block[exit]);
        int colour = board_colour(board, board_cell(board, entrance));
        const int *cells = colours[link_of[block[exit]]];
        longest += alternating_steps(cells[colour], cells[!colour],
                                     colour == board_colour(board, board_cell(board, exit)));
        board->required[entrance] |= MUST_VISIT | UNAVOIDABLE;
    }
    return longest;
}

int trim_to_blocks(job *job, board *board) {
    struct job scope = job_nested(job);
    size_t size = (size_t)board->size;
    int *memory = job_alloc(&scope, size, 3 * sizeof(int) + 2), longest = -1;
    search_tree tree = {0};
    if (memory) /* in one piece, since small boards come by the thousand */
        tree = (search_tree){memory, memory + size, memory + 2 * size,
                             (uint8_t *)(memory + 3 * size), 0};
    if (memory && grow_tree(&scope, board, &tree) && tree.order[board->goal])
        longest = keep_chain(&scope, board, &tree);
    job_end(&scope);
    return longest;
}
