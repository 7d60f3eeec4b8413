/** The three lessons' methods, mistakes and samples. The first sample is the one that is explained. */
import type { Board } from "../engine/protocol";
import { CASTLE_MISTAKES, castleMethod } from "./castle";
import { MAZE_MISTAKES, mazeMethod, PRUNING_SAMPLES, USUAL_PRUNING } from "./maze";
import { PAWN_MISTAKES, pawnMethod } from "./pawn";
import type { Method, Mistake, Moment } from "./timeline";

export interface Lesson {
  samples: [string, ...string[]];
  mistakes: Record<string, Mistake>;
  method(board: Board, mistake?: Mistake): Method<Moment>;
}

export const KINDS = ["castle", "pawn", "maze"] as const;
export type Kind = (typeof KINDS)[number];

export const LESSONS: Record<Kind, Lesson> = {
  castle: {
    samples: ["4\n2 4 3 4\n4 3 3 3\n", "7\n5 6 6 4 4 4 2\n3 6 5 1 4 6 6\n"],
    mistakes: CASTLE_MISTAKES,
    method: castleMethod,
  },
  pawn: { samples: ["6 6 3 3\n", "20 20 4 0\n"], mistakes: PAWN_MISTAKES, method: pawnMethod },
  maze: {
    samples: ["3 4 5\nS.X.\n..X.\n...D\n0 0 0\n", ...Object.values(PRUNING_SAMPLES)],
    mistakes: MAZE_MISTAKES,
    method: (board, mistake) => mazeMethod(board, USUAL_PRUNING, mistake),
  },
};
