const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const left = (count: number): string =>
  `${plural(count, "step")} ${count === 1 ? "is" : "are"} left`;
const so = (back: boolean): string => (back ? "so turn back." : "so go on.");

export const LEARN_ENGLISH = {
  chapter: "Part of the lesson",
  chapters: {
    problem: "Problem",
    method: "Method",
    watch: "Watch",
    mistakes: "Mistakes",
    program: "Code",
  },
  input: "Input:",
  output: "Output:",
  nothing: "(nothing)",
  yourInput: "Your input",
  tooLarge: (side: number): string =>
    `Lessons take boards with sides from 1 to ${side}. For this one, go to`,
  run: "Play",
  pause: "Pause",
  step: "Step",
  stepBack: "Back",
  toTheEnd: "End",
  speed: "Speed",
  position: "Position in the run",
  code: "Code",
  table: "The table of ways",
  calls: (count: string): string => `Calls of dfs: ${count}`,
  depth: (count: number): string => `Cells on the path: ${count}`,
  stepsLeft: (count: number): string => `Steps left: ${count}`,
  searchKey: {
    route: "path so far",
    head: "this call",
    focus: "tried next",
    fault: "turning back",
  },
  tableKey: {
    route: "this cell",
    focus: "its two terms",
    block: "controlled",
    fault: "too large for an int",
  },
  pruning: {
    none: "No pruning",
    distance: "Distance",
    parity: "Parity",
    room: "Cell count",
    all: "All three",
  },
  wholeSearch: "Calls in the whole search, by pruning rule",
  inVain: (calls: string): string =>
    `This search is hopeless: it makes ${calls} calls, and finds no path.`,
  endless: (calls: string): string =>
    `This search has not ended after ${calls} calls, and may run for years. Prune more, or take a smaller board.`,
  overflowAt: (cell: string, value: string, wrapped: string): string =>
    `At ${cell}, ${value} is above 2147483647, so an int would wrap to ${wrapped}. Use long long.`,
  smallestInput: "The smallest input on which it goes wrong",
  itPrints: "It prints",
  itShouldPrint: "It should print",
  watchMistake: "Watch it go wrong",
  mistakeIsOn: "A mistake is switched on: the red line.",
  mend: "Switch it off",
  programHelp: "A complete program in C, to copy. It also compiles as C++.",

  castle: {
    source: "Castle (Luogu P8642)",
    task: "A knight walks from the top left of an N×N board to the bottom right. Each step goes up, down, left or right, and no cell is entered twice. You are told how many cells of the path lie in each column and in each row. Find the path. There is exactly one.",
    lines: [
      "N: the board has 4 rows and 4 columns",
      "the path's cells in each column, from left to right",
      "the path's cells in each row, from top to bottom",
    ],
    output:
      "The path's cells, in order. Cells are numbered from 0, row by row: row r and column c give r × N + c.",
    figure:
      "The small numbers name the cells. The large ones are the counts: column 0 has 2 cells of the path, 0 and 4.",
    method: [
      [
        "Depth-first search (dfs)",
        "extends one path a cell at a time. One call of dfs handles one cell: it tries each neighbour in turn, by calling itself on it.",
      ],
      [
        "Backtracking",
        "is what a call does when no neighbour works: it undoes its changes and returns, so that its caller can try the next neighbour on a clean board.",
      ],
      [
        "Count down.",
        "On entering a cell, take 1 from its row's count and 1 from its column's. A count then says how many more cells that line needs. At the goal, the path is right exactly if all counts are 0.",
      ],
      [
        "Pruning",
        "means giving up on a path that can no longer succeed. If a count is already 0, one more cell in that line is one too many, whatever follows.",
      ],
      [
        "Why it works.",
        "The search tries every path, except those that begin with a line that is overfull. The answer is not among those, so it is found.",
      ],
    ],
    methodFigure:
      "Column 0 allows 2 cells, and cells 0 and 4 use them up. So cell 8 is refused, and with it every path that begins 0, 4, 8.",
    samples: ["Sample", "Much backtracking"],
    mistakes: [
      [
        "Rows are read before columns",
        "The input gives the columns first. Swapping them mirrors the path in the diagonal.",
      ],
      [
        "The counts are not checked at the goal",
        "Pruning only sees to it that no line has too many cells. A short cut reaches the goal with too few.",
      ],
      [
        "The path may end anywhere",
        "The same cells can often be walked in another order, which passes through the goal and ends elsewhere.",
      ],
      [
        "The counts are not given back",
        "After a dead end, the lines that it used look fuller than they are, and the right path is pruned.",
      ],
    ],
  },
  pawn: {
    source: "Pawn (Luogu P1002)",
    task: "A pawn goes from (0,0) to (n,m), and each step goes right or down. An enemy knight stands still at (x,y). It controls its own cell, and each cell that it could jump to: two cells one way and one cell across. The pawn may not enter a controlled cell. Count its paths.",
    lines: [
      "n m x y: the goal is (6,6), and the knight is at (3,3). Rows and columns count from 0, so the board is 7×7",
    ],
    output: "The number of paths.",
    figure:
      "Each cell is named by its row and column. The dark cells are controlled. The line is one of the 6 paths.",
    method: [
      [
        "Ask about every cell.",
        "Let f[i][j] be the number of paths from the start to (i,j). The answer is f[n][m].",
      ],
      [
        "The last step",
        "into a cell comes from above or from the left, and never from both. So f[i][j] = f[i−1][j] + f[i][j−1]: each path is counted once.",
      ],
      [
        "The exceptions.",
        "No path ends on a controlled cell, so f is 0 there. One path ends at the start: the one without steps. A term off the board is 0.",
      ],
      [
        "Dynamic programming",
        "means filling such a table in an order in which each term is ready when it is needed: here, row by row. That takes at most 441 sums. Walking each path instead could take billions of steps.",
      ],
      [
        "Overflow.",
        "An int holds up to 2147483647, and the answer can pass 100 billion. Use long long.",
      ],
    ],
    methodFigure:
      "The finished table. Each number is the sum of the one above it and the one to its left.",
    samples: ["Sample", "Overflow"],
    mistakes: [
      [
        "The table holds int",
        "The sample passes, but on large boards a sum no longer fits in 32 bits.",
      ],
      [
        "The knight's own cell is open",
        "The knight controls nine cells, not just the eight that it jumps to.",
      ],
      [
        "The first row and column are all 1",
        "That is true only up to the first controlled cell. Behind it, the edge cannot be reached.",
      ],
      [
        "x and y are swapped",
        "x goes with n, and y with m. On a square board the swap changes nothing, so the sample passes.",
      ],
    ],
  },
  maze: {
    source: "Maze (HDU 1010)",
    task: "A dog starts at S. The door D opens at second T, and only then. Each second the dog must step up, down, left or right, to a cell that is no wall and that it has not been on. Can it be at the door after exactly T steps?",
    lines: [
      "N M T: 3 rows, 4 columns, and exactly 5 steps",
      "S is the start, and X a wall",
      "a dot is a free cell",
      "D is the door",
      "the end of the input. More mazes may come before it",
    ],
    output: "YES or NO, on one line for each maze.",
    figure: "Each cell is named by its row and column. The line has exactly 5 steps.",
    method: [
      [
        "Depth-first search (dfs)",
        "tries every path. One call marks its cell, calls itself on each free neighbour with one step less, and unmarks the cell if none works. A shortest path is of no use here, since arriving early is a failure too.",
      ],
      [
        "Pruning",
        "means giving up on a path that can no longer succeed. It never changes the answer, only the time. Three rules do it.",
      ],
      [
        "Distance.",
        "Count the rows and the columns between a cell and the door. Even without walls, the door takes that many steps. If fewer are left, turn back.",
      ],
      [
        "Parity",
        "is whether a number is even or odd. Colour a cell light if row + column is even, and dark if it is odd, like a chessboard. Each step changes the sum by 1, and so the colour. Between equal colours, every path has an even number of steps; between different ones, an odd number. So T minus the distance must be even.",
      ],
      [
        "Cell count.",
        "T steps take T + 1 different cells. If the maze has fewer that are not walls, the answer is NO.",
      ],
    ],
    methodFigure:
      "The small numbers are row + column. S has the sum 0 and is light. D has the sum 5 and is dark. So every path between them has an odd number of steps, and T = 6 is NO without any search.",
    samples: ["Sample", "Distance", "Parity", "Cell count"],
    mistakes: [
      [
        "Arriving early counts",
        "The door opens at second T only. Reaching it sooner is a dead end.",
      ],
      ["The start is not marked", "The dog can then step back on S, and waste two steps."],
      [
        "Cells are never unmarked",
        "That is right when asking whether the door can be reached at all. Here, another path may need the same cell at another time.",
      ],
    ],
  },

  steps: {
    tryNeighbour: (here: string, direction: number, next: string): string =>
      `From ${here}, try going ${["up", "right", "down", "left"][direction] ?? ""}: call dfs on ${next}.`,
    noNeighbour: (here: string): string => `${here} has no free neighbour left to try.`,
    beginCastle: "The search begins with dfs on cell 0. The numbers beside the board count down.",
    lineFull: (here: string, isRow: boolean, line: number): string =>
      `Cell ${here} is in ${isRow ? "row" : "column"} ${line}, whose count is down to 0, so turn back.`,
    linesOpen: (here: string, row: number, col: number): string =>
      `At cell ${here}, the row still needs ${row} and the column ${col}. Neither is 0, so go on.`,
    enterCastle: (here: string, row: number, col: number): string =>
      `Enter cell ${here}. Its row's count goes down to ${row}, and its column's to ${col}.`,
    atGoal: (here: string, counts: number, found: boolean): string =>
      `At cell ${here}, ${counts ? `the counts still add up to ${counts}` : "every count is 0"}, ${found ? "and the search ends." : "so this is not the path."}`,
    leaveCastle: (here: string, row: number, col: number, isLast: boolean): string =>
      `Nothing works from cell ${here}, so leave it. Its row's count is now ${row}, and its column's ${col}.${isLast ? " No path was found." : ""}`,
    beginMaze: (here: string, steps: number): string =>
      `The search begins at ${here}, and ${left(steps)}.`,
    atDoor: (steps: number, found: boolean): string =>
      `This is the door, and ${left(steps)}${found ? ", so the search ends." : ": too early, so turn back."}`,
    notDoor: (here: string, steps: number): string =>
      `${here} is not the door, and ${left(steps)}, ${so(steps === 0)}`,
    distance: (steps: number, distance: number, back: boolean): string =>
      `${left(steps)} and the door is ${distance} away, ${so(back)}`,
    parity: (steps: number, distance: number, back: boolean): string =>
      `${left(steps)} and the door is ${distance} away. ${steps} − ${distance} is ${back ? "odd" : "even"}, ${so(back)}`,
    room: (steps: number, cells: number, back: boolean): string =>
      `${left(steps)}, which takes ${steps + 1} cells with this one. ${cells} are unused, ${so(back)}`,
    mark: (here: string, isMarked: boolean): string =>
      isMarked
        ? `Mark ${here}, so that the path cannot return to it.`
        : `${here} stays unmarked, so the path can return to it.`,
    leaveMaze: (here: string, isMarked: boolean, isLast: boolean): string =>
      `Nothing works from ${here}. ${isMarked ? "It stays marked." : "Unmark it."} ${isLast ? "No path was found." : "Turn back."}`,
    beginPawn:
      "The table is filled row by row. Each cell gets the number of paths that lead to it.",
    controlled: (here: string): string => `The knight controls ${here}, so 0 paths lead to it.`,
    oneWay: (here: string): string => `${here} is set to 1 path, with nothing to add.`,
    sum: (here: string, above: string, beside: string, sum: string): string =>
      `${here} is entered from above or from the left: ${above} + ${beside} = ${sum}.`,
    lastCell: (here: string, value: string): string =>
      `The goal is ${here}, and ${value} paths lead to it.`,
  },
};
