/** The Play view: where puzzles come from. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { formatNamed, FORMATS, sourceOf, squaresOf } from "../engine/formats";
import { type Recipe, type Source } from "../engine/protocol";
import { freshSeed, useTask } from "../engine/task";
import { pastedLink, type Link } from "../link";
import { openItem, store } from "../store/desk";
import { Recent, UndoRedo } from "../store/Recent";
import { Select, Switch, TextBox } from "../ui/controls";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Book } from "./Book";
import { Table } from "./Table";

const PUZZLE_BOX = "puzzle-text";
const LONGEST_SIDE = 60;
const KINDS = FORMATS.filter((name) => formatNamed(name).sides.length > 0);

export function Play({ link, shown }: { link: Link; shown: boolean }): JSX.Element {
  const words = useWords();
  const game = store.item("play") && store.work("play");
  const pasted = store.work("paste").text;
  const [choice, setChoice] = useState({ kind: "tracks", side: 8, grade: 0 });
  const [symmetric, setSymmetric] = useState(false);
  const hasSymbols = !!formatNamed(choice.kind).symbols;
  const recipe = {
    ...choice,
    kind: FORMATS.indexOf(choice.kind),
    symmetric: symmetric && hasSymbols,
  };
  const [order, setOrder] = useState<Recipe | null>(() =>
    game || link.text ? null : { ...recipe, seed: freshSeed() },
  );
  // A text becomes a game only once it has been read as one puzzle.
  const [offer, setOffer] = useState<(Source & { text: string }) | null>(null);
  const making = useTask("generate", order);
  const trying = useTask("read", offer);
  const offered = trying.reply?.board;
  const playable =
    offered?.drawn &&
    Math.max(...Object.values(squaresOf(offered))) <= LONGEST_SIDE &&
    trying.reply?.count === 1 &&
    !trying.reply.error;
  const source = useMemo(
    () => (game ? sourceOf(game.text, game.format) : null),
    [game?.text, game?.format],
  );
  const reading = useTask("read", source);
  const board = reading.reply?.board;

  const tryOut = ({ text, format }: { text: string; format?: string }): void =>
    setOffer({ ...sourceOf(text, format), text });

  // Messages about the last attempt end with it.
  useLayoutEffect(() => {
    if (!trying.working) setOffer(null);
    if (!making.working) setOrder(null);
  }, [source]);
  useLayoutEffect(() => {
    if (link.text !== null) tryOut({ text: link.text, format: link.format });
  }, [link]);
  useLayoutEffect(() => {
    if (!making.reply || !order) return;
    openItem("play", { text: making.reply.text, kind: FORMATS[order.kind] ?? "auto" });
  }, [making.reply]);
  useLayoutEffect(() => {
    if (!trying.reply || !offer) return;
    const work = { text: offer.text, format: FORMATS[offer.format] ?? "auto" };
    if (playable) openItem("play", { ...work, kind: FORMATS[offered.format] ?? "auto" });
    else store.edit("paste", { text: offer.text }); // where its fault can be mended
  }, [trying.reply === undefined, offer]);
  return (
    <div class="columns playroom">
      {source && board?.drawn ? (
        <Table key={game?.text} source={source} board={board} shown={shown} />
      ) : (
        <section class="card">
          <p class="empty">
            {making.working || reading.working ? words.working : words.pickPuzzle}
          </p>
        </section>
      )}
      <div class="stack">
        <section class="card" aria-label={words.newPuzzle}>
          <h2>{words.newPuzzle}</h2>
          <div class="row">
            <Select
              label={words.kind}
              value={choice.kind}
              options={KINDS.map((kind) => [kind, words.format(kind).title])}
              onChange={(kind) =>
                setChoice({
                  ...choice,
                  kind,
                  side: formatNamed(kind).sides.includes(choice.side) ? choice.side : 8,
                })
              }
            />
            <Select
              label={words.size}
              value={choice.side}
              options={formatNamed(choice.kind).sides.map((side) => [side, `${side} × ${side}`])}
              onChange={(side) => setChoice({ ...choice, side })}
            />
            <Select
              label={words.grade}
              value={choice.grade}
              options={words.grades.map((name, grade) => [grade, name])}
              onChange={(grade) => setChoice({ ...choice, grade })}
            />
            {hasSymbols && (
              <Switch checked={symmetric} onChange={setSymmetric}>
                {words.symmetric}
              </Switch>
            )}
          </div>
          <button class="primary" onClick={() => setOrder({ ...recipe, seed: freshSeed() })}>
            {words.generate}
          </button>
          <Status task={making} />
          <TextBox
            id={PUZZLE_BOX}
            label={words.pastePuzzle}
            placeholder={words.pastePuzzle}
            rows={2}
            value={pasted}
            onInput={(text) => store.edit("paste", { text }, true)}
          />
          <div class="row">
            <button
              disabled={!pasted.trim()}
              onClick={() => tryOut(pastedLink(pasted) ?? { text: pasted })}
            >
              {words.playPasted}
            </button>
            {store.item("paste") && <UndoRedo slot="paste" />}
          </div>
          {trying.reply?.error && offer ? (
            <InputError failure={trying.reply.error} text={offer.text} box={PUZZLE_BOX} />
          ) : (
            trying.reply &&
            !playable && (
              <p class="notice bad" role="alert">
                {words.onePuzzle(LONGEST_SIDE)}
              </p>
            )
          )}
          <Status task={trying} />
          <Recent slot="play" />
          {store.item("paste") && <Recent slot="paste" />}
        </section>
        <Book
          recipe={recipe}
          title={`${words.format(choice.kind).title} · ${words.grades[choice.grade] ?? ""}`}
        />
      </div>
    </div>
  );
}
