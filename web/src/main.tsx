import { render, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Learn } from "./learn/Learn";
import { VIEWS, type Link, type View } from "./link";
import { Play } from "./play/Play";
import { Solve } from "./solve/Solve";
import { openDesk, store } from "./store/desk";
import { LOCAL } from "./store/storage";
import { CHINESE } from "./words/zh";
import { ENGLISH } from "./words/en";
import { WordsContext, type Words } from "./words/words";

declare const VERSION: string;
declare const LICENCES: string;

function preferredWords(): Words {
  const wanted = [LOCAL.get("language") ?? "", ...navigator.languages].find((tag) =>
    /^(zh|en)\b/.test(tag),
  );
  return wanted?.startsWith("zh") ? CHINESE : ENGLISH;
}

/** A view is made on its first visit, and then keeps its state while hidden. */
type Visits = Partial<Record<View, Link>>;

function App(): JSX.Element {
  const [words, setWords] = useState(preferredWords);
  const [, refresh] = useState({});
  const [{ link, visits }, setPlace] = useState<{ link: Link; visits: Visits }>(() => {
    const first = openDesk((next) => {
      if (!next) refresh({});
      else
        setPlace(({ visits: before }) => ({
          link: next,
          visits:
            next.text === null && before[next.view] ? before : { ...before, [next.view]: next },
        }));
    });
    return { link: first, visits: { [first.view]: first } };
  });
  const [showsLicences, setShowsLicences] = useState(false);
  const other = words === ENGLISH ? CHINESE : ENGLISH;

  useEffect(() => {
    document.documentElement.lang = words.tag;
    document.title = `gridwalk · ${words.views[link.view]}`;
  }, [words, link]);

  return (
    <WordsContext.Provider value={words}>
      <header>
        <div class="brand">
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect width="32" height="32" rx="7" />
            <path d="M8 8v8h8V8h8v16H8" />
          </svg>
          <h1>gridwalk</h1>
          <p>{words.tagline}</p>
        </div>
        <nav>
          {VIEWS.map((view) => (
            <a href={`#view=${view}`} aria-current={view === link.view ? "page" : undefined}>
              {words.views[view]}
            </a>
          ))}
        </nav>
        <button
          lang={other.tag}
          onClick={() => {
            setWords(other);
            LOCAL.set("language", other.tag);
          }}
        >
          {other.name}
        </button>
      </header>
      <main>
        {link.tooNew && (
          <p class="notice bad" role="alert">
            {words.linkTooNew}
          </p>
        )}
        {!store.isSaved && (
          <p class="notice warn" role="alert">
            {words.notSaved}
          </p>
        )}
        <div hidden={link.view !== "solve"}>{visits.solve && <Solve />}</div>
        <div hidden={link.view !== "learn"}>
          {visits.learn && <Learn link={visits.learn} shown={link.view === "learn"} />}
        </div>
        <div hidden={link.view !== "play"}>
          {visits.play && <Play link={visits.play} shown={link.view === "play"} />}
        </div>
      </main>
      <footer>
        <details onToggle={({ currentTarget }) => setShowsLicences(currentTarget.open)}>
          <summary>
            gridwalk {VERSION} · {words.footer}
          </summary>
          {showsLicences && (
            <pre lang="en" tabIndex={0}>
              {LICENCES}
            </pre>
          )}
        </details>
      </footer>
    </WordsContext.Provider>
  );
}

render(<App />, document.body.appendChild(document.createElement("div")));
