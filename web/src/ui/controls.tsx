/** Small controls that all views use. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../words/words";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => void;
}

export function Segments<T>({
  label,
  value,
  options,
  onChange,
  kind = "segments",
}: ChoiceProps<T> & { kind?: "segments" | "tabs" }): JSX.Element {
  return (
    <div class={kind} role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option value={index}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function NumberField({
  label,
  value,
  least,
  most,
  isEager = false,
  onChange,
}: {
  label: string;
  value: number;
  least: number;
  most: number;
  /** Reports each keystroke, since a touch on the board does not end the typing. */
  isEager?: boolean;
  onChange: (value: number) => void;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={least}
        max={most}
        value={value}
        onInput={({ currentTarget }) => {
          if (isEager && currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
        }}
        onChange={({ currentTarget }) => {
          if (currentTarget.reportValidity()) onChange(currentTarget.valueAsNumber);
        }}
      />
    </label>
  );
}

export function Switch({
  children,
  checked,
  onChange,
}: {
  children: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function TextBox({
  label,
  value,
  rows,
  placeholder,
  onInput,
  id,
  readOnly,
}: {
  label: string;
  value: string;
  rows: number;
  placeholder?: string;
  id?: string;
  readOnly?: boolean;
  onInput: (text: string) => void;
}): JSX.Element {
  return (
    <textarea
      id={id}
      aria-label={label}
      rows={rows}
      value={value}
      placeholder={placeholder}
      readOnly={readOnly}
      spellcheck={false}
      autocapitalize="off"
      wrap="off"
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}

export function Pager({
  text,
  index,
  hasNext,
  onChange,
}: {
  text: string;
  index: number;
  hasNext: boolean;
  onChange: (index: number) => void;
}): JSX.Element {
  const words = useWords();
  return (
    <div class="pager" role="group" aria-label={text}>
      <button
        aria-label={words.previous}
        disabled={index === 0}
        onClick={() => onChange(index - 1)}
      >
        ‹
      </button>
      <span aria-live="polite">{text}</span>
      <button aria-label={words.next} disabled={!hasNext} onClick={() => onChange(index + 1)}>
        ›
      </button>
    </div>
  );
}

export function CopyButton({ label, text }: { label: string; text: () => string }): JSX.Element {
  const words = useWords();
  const [result, setResult] = useState<"copied" | "refused" | null>(null);
  useEffect(() => {
    if (result !== "copied") return;
    const timer = setTimeout(setResult, 1500, null);
    return () => clearTimeout(timer);
  }, [result]);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setResult("copied");
    } catch {
      // A host without HTTPS has no clipboard.
      setResult("refused");
    }
  }
  if (result === "refused")
    return (
      <textarea
        class="to-copy"
        readOnly
        rows={2}
        aria-label={label}
        value={text()}
        ref={(box) => box?.select()}
        onBlur={() => setResult(null)}
      />
    );
  return (
    <button aria-live="polite" onClick={() => void copy()}>
      {result ? words.copied : label}
    </button>
  );
}

export function SaveButton({
  label,
  name,
  contents,
}: {
  label: string;
  name: string;
  contents: string | Blob;
}): JSX.Element {
  function save(): void {
    const href = URL.createObjectURL(new Blob([contents]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return <button onClick={save}>{label}</button>;
}

const LONGEST_SHOWN = 20_000;

/** Text to take away. Laying out millions of characters would freeze the page. */
export function Output({ title, text }: { title: string; text: string }): JSX.Element {
  const words = useWords();
  const cut = text.length > LONGEST_SHOWN;
  return (
    <div class="output">
      <div class="row spread">
        <h3>{title}</h3>
        <div class="row">
          {cut && <SaveButton label={words.save} name="answer.txt" contents={text} />}
          <CopyButton label={words.copy} text={() => text} />
        </div>
      </div>
      <pre tabIndex={0}>{cut ? `${text.slice(0, LONGEST_SHOWN)}…` : text}</pre>
      {cut && <p class="help">{words.cutShort(text.length)}</p>}
    </div>
  );
}
