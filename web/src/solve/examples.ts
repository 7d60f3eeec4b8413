import castle from "../../../examples/castle.txt";
import maze from "../../../examples/maze.txt";
import pawn from "../../../examples/pawn.txt";
import tracks from "../../../examples/tracks.txt";

export const EXAMPLES = {
  castle,
  largeCastle: `20
5 6 7 6 11 12 14 14 11 12 15 16 12 12 9 11 12 16 9 9
5 13 19 9 14 11 14 9 16 13 9 8 9 10 15 10 11 8 8 8
`,
  pawn,
  maze,
  tracks,
  zip: `genre zip
wall 3 4 3 5
wall 3 4 4 4
wall 4 2 4 3
wall 5 1 5 2
 .  .  5  2  .  .  .
 .  .  .  .  .  1  .
 .  .  .  .  3 10  .
 .  .  4  .  .  .  .
 .  .  6  .  .  . 11
 .  .  .  9  8  .  .
 .  .  .  7  .  .  .
`,
  numbrix: `genre numbrix
 .  .  . 28  .  . 35
 .  . 20  .  .  .  .
 . 22  .  .  .  .  .
 4  .  . 17  .  .  .
 .  .  . 16  .  .  .
 .  .  .  . 42  .  .
 .  . 11  .  . 48  .
`,
  snake: `genre snake
size 7 7
start 6 0
goal 4 3
rows 0 ? 3 2 ? 4 ?
cols 1 ? 2 4 ? ? ?
visit 1 2
visit 1 3
visit 1 4
`,
  loop: `genre simple-loop
#...#..
.......
.#.....
...#..#
.......
..#....
#......
`,
  slitherlink: `genre slitherlink
. 2 . 3 . 2 2
. 2 . 1 . 1 2
2 . . 3 1 2 .
3 . . 2 . . 2
. 2 3 1 . . 1
1 2 . 1 . 3 .
3 3 . 2 . 3 .
`,
  masyu: `genre masyu
. . w b . . .
. . . . b w b
w . . . w . .
. . . . . . .
. . w . . . b
w w w . . . .
. . . w b . .
`,
  yajilin: `genre yajilin
 .  .  .  . 0v  .  #
0v  .  .  .  .  .  .
 .  .  #  .  .  .  .
 .  . 1>  # 0<  .  .
 .  .  .  .  #  .  .
 .  .  .  .  .  . 0^
 #  . 0^  .  .  .  .
`,
};
