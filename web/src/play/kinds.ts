/** The sides at which every grade is made quickly. */
export const SIDES = {
  tracks: [6, 8, 10, 12, 15, 20],
  castle: [6, 7, 8, 10],
  zip: [6, 7, 8, 10, 12],
  numbrix: [6, 7, 8, 9, 10],
  snake: [6, 7, 8, 10, 12],
  "simple-loop": [7, 8, 10, 12, 15],
};
export type Kind = keyof typeof SIDES;
