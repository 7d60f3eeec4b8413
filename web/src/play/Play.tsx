/** The Play view: where puzzles come from. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { FORMATS, sourceOf, type Recipe, type Source } from "../engine/protocol";
import { freshSeed, useTask } from "../engine/task";
import type { Link } from "../link";
import { Select, TextBox } from "../ui/controls";
import { InputError, Status } from "../ui/Status";
import { useWords } from "../words/words";
import { Book } from "./Book";
import { newGame, savedGame, saveGame, type Game } from "./game";
import { SIDES, type Kind } from "./kinds";
import { Table } from "./Table";

const PUZZLE_BOX = "puzzle-text";
const LONGEST_SIDE = 60;

export function Play({ link, shown }: { link: Link; shown: boolean }): JSX.Element {
  const words = useWords();
  const [game, setGame] = useState<Game | null>(savedGame);
  const [isSaved, setSaved] = useState(true);
  const [choice, setChoice] = useState({ kind: "tracks" as Kind, side: 8, grade: 0 });
  const recipe = { ...choice, kind: FORMATS.indexOf(choice.kind) };
  const [order, setOrder] = useState<Recipe | null>(() =>
    game || link.text ? null : { ...recipe, seed: freshSeed() },
  );
  const [pasted, setPasted] = useState("");
  // A text replaces the game only once it has been read as one puzzle.
  const [offer, setOffer] = useState<(Source & { text: string }) | null>(null);
  const making = useTask("generate", order);
  const trying = useTask("read", offer);
  const offered = trying.reply?.board;
  const playable =
    offered?.drawn &&
    Math.max(offered.rows, offered.cols) <= LONGEST_SIDE &&
    trying.reply?.count === 1 &&
    !trying.reply.error;
  const source = useMemo(
    () => game && { text: game.text, format: game.format, index: 0 },
    [game?.text, game?.format],
  );
  const reading = useTask("read", source);
  const board = reading.reply?.board;

  useEffect(() => {
    if (link.text === null) return;
    setPasted(link.text);
    setOffer({ ...sourceOf(link.text, link.format), text: link.text });
    // Else a reload would bring this puzzle back over a later game.
    history.replaceState(null, "", "#view=play");
  }, [link]);
  useEffect(() => {
    if (making.reply) setGame(newGame(making.reply.text));
  }, [making.reply]);
  useEffect(() => {
    if (!playable || !offer) return;
    if (offer.text !== game?.text) setGame(newGame(offer.text, offer.format));
    setOffer(null);
  }, [playable, offer]);
  // A plain effect waits for the next frame, and a reload before it would lose the last move.
  useLayoutEffect(() => {
    if (game) setSaved(saveGame(game));
  }, [game]);

  return (
    <div class="columns playroom">
      {game && source && board?.drawn ? (
        <Table
          source={source}
          board={board}
          game={game}
          shown={shown}
          onChange={(change) => setGame((before) => before && change(before))}
        />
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
              options={(Object.keys(SIDES) as Kind[]).map((kind) => [kind, words.formats[kind]])}
              onChange={(kind) =>
                setChoice({
                  ...choice,
                  kind,
                  side: SIDES[kind].includes(choice.side) ? choice.side : 8,
                })
              }
            />
            <Select
              label={words.size}
              value={choice.side}
              options={SIDES[choice.kind].map((side) => [side, `${side} × ${side}`])}
              onChange={(side) => setChoice({ ...choice, side })}
            />
            <Select
              label={words.grade}
              value={choice.grade}
              options={words.grades.map((name, grade) => [grade, name])}
              onChange={(grade) => setChoice({ ...choice, grade })}
            />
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
            onInput={setPasted}
          />
          <button
            disabled={!pasted.trim()}
            onClick={() => setOffer({ ...sourceOf(pasted), text: pasted })}
          >
            {words.playPasted}
          </button>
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
          {!isSaved && <p class="notice warn">{words.notSaved}</p>}
        </section>
        <Book
          recipe={recipe}
          title={`${words.formats[choice.kind]} · ${words.grades[choice.grade] ?? ""}`}
        />
      </div>
    </div>
  );
}
