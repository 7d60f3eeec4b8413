/** A genre's symbols, as they are printed. */
import type { JSX } from "preact";

export const ARROWS = "^>v<";

const GLYPHS: Partial<Record<string, string>> = {
  w: "○",
  b: "●",
  "^": "↑",
  ">": "→",
  v: "↓",
  "<": "←",
};

export function glyphOf(text: string): string {
  return text.replace(/\D/, (letter) => GLYPHS[letter] ?? letter);
}

/** Around the origin, in a square of side 40. An arrow lies along the top or right side. */
export function shapeOf(text: string): JSX.Element | null {
  if (text === "w" || text === "b")
    return <circle class={`pearl ${text === "w" ? "white" : "black"}`} r="14" />;
  const [number, direction] = [parseInt(text), ARROWS.indexOf(text.slice(-1))];
  if (direction < 0) return isNaN(number) ? null : <text font-size="24">{number}</text>;
  const isLevel = direction % 2 === 1;
  return (
    <>
      <path
        class="arrow"
        transform={`translate(${isLevel ? "0 -12" : "12 0"})rotate(${90 * direction})`}
        d="M0-15l4 9h-3v20h-2v-20h-3z"
      />
      <text x={isLevel ? 0 : -5} y={isLevel ? 5 : 0} font-size={number < 10 ? 24 : 18}>
        {number}
      </text>
    </>
  );
}
