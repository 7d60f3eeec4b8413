/** Drawing on the board. Each finished gesture is written back into the text. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellsOf, contains, hasFact } from "../board/cells";
import { Surface, type Gestures } from "../board/Surface";
import { ARROWS, glyphOf } from "../board/symbols";
import { FORMATS, squaresOf } from "../engine/formats";
import { ALL_CELLS, NO_BOUND, type Board, type Fields, type Source } from "../engine/protocol";
import { useTask } from "../engine/task";
import { store } from "../store/desk";
import { UndoRedo } from "../store/Recent";
import { NumberField, Segments, Select, Switch } from "../ui/controls";
import { Status } from "../ui/Status";
import { useWords, type Words } from "../words/words";
import { completed, KINDS, takes, textOf, toolsFor } from "./drawing";
import {
  applied,
  factFor,
  painted,
  recounted,
  resized,
  symbolFor,
  TOOLS,
  type Tool,
} from "./tools";

const LONGEST_SIDE = 250;
const MOST_WEIGHT = 1e9;
const STEP_RULES = ["any", "all", "exact", "range"] as const;

function stepRuleOf({ least, most }: Board): (typeof STEP_RULES)[number] {
  if (least === most) return least === ALL_CELLS ? "all" : "exact";
  return least === 0 && most === NO_BOUND ? "any" : "range";
}

interface Controls {
  board: Board;
  onChange: (board: Board) => void;
}

function Size({ board, onChange }: Controls): JSX.Element {
  const words = useWords();
  const squares = squaresOf(board);
  const margin = board.rows - squares.rows;
  return (
    <>
      <NumberField
        label={words.rows}
        value={squares.rows}
        least={1}
        most={LONGEST_SIDE - margin}
        onChange={(rows) => onChange(resized(board, rows + margin, board.cols))}
      />
      <NumberField
        label={words.columns}
        value={squares.cols}
        least={1}
        most={LONGEST_SIDE - margin}
        onChange={(cols) => onChange(resized(board, board.rows, cols + margin))}
      />
    </>
  );
}

function ExactSteps({ board, onChange }: Controls): JSX.Element {
  return (
    <NumberField
      label={useWords().stepsHeading}
      value={board.least}
      least={0}
      most={NO_BOUND}
      onChange={(steps) => onChange({ ...board, least: steps, most: steps })}
    />
  );
}

function Rules({ board, onChange }: Controls): JSX.Element {
  const words = useWords();
  const rule = stepRuleOf(board);
  const distance = board.rows + board.cols - 2;
  const ranges = {
    any: [0, NO_BOUND],
    all: [ALL_CELLS, ALL_CELLS],
    exact: [distance, distance],
    range: [distance, 2 * distance + 1],
  } as const;
  const setSteps = (least: number, most: number): void => onChange({ ...board, least, most });
  return (
    <>
      <Select
        label={words.stepsHeading}
        value={rule}
        options={STEP_RULES.map((name) => [name, words.stepRules[name]])}
        onChange={(name) => setSteps(ranges[name][0], ranges[name][1])}
      />
      {rule === "exact" && <ExactSteps board={board} onChange={onChange} />}
      {rule === "range" && (
        <NumberField
          label={words.atLeast}
          value={board.least}
          least={0}
          most={board.most}
          onChange={(least) => setSteps(least, board.most)}
        />
      )}
      {rule === "range" && (
        <NumberField
          label={words.atMost}
          value={board.most}
          least={board.least}
          most={NO_BOUND}
          onChange={(most) => setSteps(board.least, most)}
        />
      )}
      <Select
        label={words.touching}
        value={board.apart}
        options={words.apartRules.map((text, apart) => [apart, text])}
        onChange={(apart) => onChange({ ...board, apart })}
      />
      <Switch checked={board.monotone} onChange={(monotone) => onChange({ ...board, monotone })}>
        {words.monotone}
      </Switch>
      <Switch
        checked={board.loop}
        onChange={(loop) =>
          onChange({ ...board, loop, start: [0, 0], goal: [board.rows - 1, board.cols - 1] })
        }
      >
        {words.loop}
      </Switch>
    </>
  );
}

function labelOf(tool: Tool, tools: Tool[], words: Words): string {
  const named = TOOLS.find((name) => name === tool);
  if (!named) return tool === "symbol #" ? words.blankClue : glyphOf(symbolFor(tool, ""));
  return words.tools[named === "waypoint" && !tools.includes("number") ? "number" : named];
}

export function Editor({ source, board: written }: { source: Source; board: Board }): JSX.Element {
  const words = useWords();
  const meant = store.work("solve").kind;
  const kind = meant === "auto" ? (FORMATS[written.format] ?? "grid") : meant;
  const [tools, hasCounts] = [toolsFor(kind), takes(kind, "rows")];
  const [picked, setTool] = useState<Tool>();
  const tool = tools.find((name) => name === picked) ?? tools[0] ?? "erase";
  const isArrow = ARROWS.includes(tool.split(" ")[1] ?? tool);
  const [number, setNumber] = useState(1);
  const [edit, setEdit] = useState<{ board: Board; fields: Fields<"edit"> } | null>(null);
  const writing = useTask("edit", edit?.fields ?? null);
  const [weight, setWeight] = useState(1);
  const solving = useTask("solve", source);
  // The board runs ahead of its text while a stroke or a request is under way.
  const ahead = useRef<{ board: Board; adds?: boolean } | null>(null);
  const editedSource = useRef<Source | null>(null);
  const [, refresh] = useState({});
  const current = (): Board => ahead.current?.board ?? written;
  const caughtUp = writing.failure ?? (writing.reply && source !== editedSource.current);
  if (caughtUp && ahead.current?.board === edit?.board) ahead.current = null;

  useLayoutEffect(() => {
    if (!writing.reply) return;
    const { text, format } = writing.reply;
    if (text === source.text) editedSource.current = null;
    store.edit("solve", { text, format: FORMATS[format] ?? "auto", kind });
    refresh({});
  }, [writing.reply]);

  function commit(drawn: Board): void {
    const board = completed(drawn, kind);
    ahead.current = { board };
    editedSource.current = source;
    setEdit({ board, fields: { ...source, drawn: textOf(board), kind: FORMATS.indexOf(kind) } });
  }

  const gestures: Gestures = {
    tap(cell, { across, secondary }) {
      const before = current();
      const after = contains(written, cell)
        ? applied(
            before,
            secondary ? "erase" : tool,
            cell,
            across,
            tool === "weight" ? weight : number,
          )
        : recounted(before, cell, tool === "erase" && tools.length > 1 ? 0 : secondary ? -1 : 1);
      const gone = before.numbers.find((each) => !after.numbers.includes(each));
      setNumber(gone?.number ?? number + after.numbers.length - before.numbers.length);
      commit(after);
    },
    drag(from, to) {
      let board = current();
      let adds = ahead.current?.adds;
      for (const [cell, across] of [
        [from, to],
        [to, from],
      ] as const) {
        const fact = factFor(tool, cell, across);
        adds ??= !fact || !hasFact(board.facts, fact);
        if (fact) board = painted(board, fact, adds);
        else if (tool === "erase") board = applied(board, tool, cell, across, number);
        else if (tool === "start" || tool === "goal") board = { ...board, loop: false, [tool]: to };
      }
      ahead.current = { board, adds: !!adds };
      refresh({});
    },
    lift() {
      commit(current());
    },
  };

  const board = current();
  const path = useMemo(() => solving.reply && cellsOf(solving.reply.path), [solving.reply]);
  return (
    <>
      <div class="row">
        {tools.length > 1 && (
          <Segments
            label={words.tool}
            value={tool}
            options={tools.map((name) => [name, labelOf(name, tools, words)])}
            onChange={setTool}
          />
        )}
        {(tool === "number" || isArrow) && (
          <NumberField
            label={words.tools.number}
            value={number}
            least={isArrow ? 0 : 1}
            most={isArrow ? LONGEST_SIDE : LONGEST_SIDE ** 2}
            isEager
            onChange={setNumber}
          />
        )}
        {tool === "weight" && (
          <NumberField
            label={words.tools.weight}
            value={weight}
            least={-MOST_WEIGHT}
            most={MOST_WEIGHT}
            isEager
            onChange={setWeight}
          />
        )}
        <UndoRedo slot="solve" />
      </div>
      <Surface
        roomy={hasCounts}
        onSquares={takes(kind, "symbol")}
        board={board}
        path={ahead.current ? undefined : path}
        label={words.tabs.edit}
        help={[words.editHelp, hasCounts && words.countsHelp, words.editKeys]
          .filter(Boolean)
          .join(" ")}
        gestures={gestures}
      />
      <div class="row">
        <Select
          label={words.kind}
          value={kind}
          options={KINDS.filter((name) =>
            [kind, "grid", FORMATS[written.format]].includes(name),
          ).map((name) => [name, name === "grid" ? words.anyRules : words.format(name).title])}
          onChange={(name) => store.edit("solve", { kind: name })}
        />
        <Size board={board} onChange={commit} />
        {takes(kind, "steps") && <ExactSteps board={board} onChange={commit} />}
        {kind === "grid" && <Rules board={board} onChange={commit} />}
      </div>
      <Status task={writing.failure && source === editedSource.current ? writing : solving} />
    </>
  );
}
