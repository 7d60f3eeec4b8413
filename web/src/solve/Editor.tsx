/** Drawing on the board. Each finished gesture is written back into the text. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { cellsOf, contains, hasFact } from "../board/cells";
import { Surface, type Gestures } from "../board/Surface";
import { ALL_CELLS, NO_BOUND, type Board, type Source } from "../engine/protocol";
import { useTask } from "../engine/task";
import { NumberField, Segments, Select, Switch } from "../ui/controls";
import { Status } from "../ui/Status";
import { useWords } from "../words/words";
import type { Draft } from "./Input";
import { applied, factFor, painted, recounted, resized, TOOLS, type Tool } from "./tools";

const LONGEST_SIDE = 250;
const STEP_RULES = ["any", "all", "exact", "range"] as const;

function stepRuleOf({ least, most }: Board): (typeof STEP_RULES)[number] {
  if (least === most) return least === ALL_CELLS ? "all" : "exact";
  return least === 0 && most === NO_BOUND ? "any" : "range";
}

function Rules({
  board,
  onChange,
}: {
  board: Board;
  onChange: (board: Board) => void;
}): JSX.Element {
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
    <div class="row">
      <NumberField
        label={words.rows}
        value={board.rows}
        least={1}
        most={LONGEST_SIDE}
        onChange={(rows) => onChange(resized(board, rows, board.cols))}
      />
      <NumberField
        label={words.columns}
        value={board.cols}
        least={1}
        most={LONGEST_SIDE}
        onChange={(cols) => onChange(resized(board, board.rows, cols))}
      />
      <Select
        label={words.stepsHeading}
        value={rule}
        options={STEP_RULES.map((name) => [name, words.stepRules[name]])}
        onChange={(name) => setSteps(ranges[name][0], ranges[name][1])}
      />
      {rule === "exact" && (
        <NumberField
          label={words.stepRules.exact}
          value={board.least}
          least={0}
          most={NO_BOUND}
          onChange={(steps) => setSteps(steps, steps)}
        />
      )}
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
    </div>
  );
}

export function Editor({
  source,
  board: written,
  draft,
  onChange,
}: {
  source: Source;
  board: Board;
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element {
  const words = useWords();
  const [tool, setTool] = useState<Tool>("block");
  const [number, setNumber] = useState(1);
  const [history, setHistory] = useState<Draft[]>([]);
  const [edit, setEdit] = useState<(Source & { board: Board }) | null>(null);
  const writing = useTask("edit", edit);
  const solving = useTask("solve", source);
  // The board runs ahead of its text while a stroke or a request is under way.
  const ahead = useRef<{ board: Board; adds?: boolean } | null>(null);
  const [, refresh] = useState({});
  const current = (): Board => ahead.current?.board ?? written;
  const caughtUp = writing.failure ?? (writing.reply && source.text === writing.reply.text);
  if (caughtUp && ahead.current?.board === edit?.board) ahead.current = null;

  useEffect(() => {
    if (!writing.reply) return;
    setHistory([...history, draft]);
    onChange({ shown: writing.reply.text, format: 0, index: source.index });
  }, [writing.reply]);

  function commit(board: Board): void {
    ahead.current = { board };
    setEdit({ ...source, board });
  }

  const gestures: Gestures = {
    tap(cell, { across, secondary }) {
      if (!contains(written, cell))
        commit(recounted(current(), cell, tool === "erase" ? 0 : secondary ? -1 : 1));
      else commit(applied(current(), secondary ? "erase" : tool, cell, across, number));
      if (tool === "number" && !secondary && contains(written, cell)) setNumber(number + 1);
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
  const former = history.at(-1);
  return (
    <>
      <div class="row">
        <Segments
          label={words.tool}
          value={tool}
          options={TOOLS.map((name) => [name, words.tools[name]])}
          onChange={setTool}
        />
        {tool === "number" && (
          <NumberField
            label={words.tools.number}
            value={number}
            least={1}
            most={LONGEST_SIDE ** 2}
            onChange={setNumber}
          />
        )}
        <button
          disabled={!former}
          onClick={() => {
            setHistory(history.slice(0, -1));
            if (former) onChange({ ...former, typed: false });
          }}
        >
          {words.undo}
        </button>
      </div>
      <Surface
        roomy
        board={board}
        path={ahead.current ? undefined : path}
        label={words.tabs.edit}
        help={words.editHelp}
        gestures={gestures}
      />
      <Rules board={board} onChange={commit} />
      <Status task={writing.failure ? writing : solving} />
    </>
  );
}
