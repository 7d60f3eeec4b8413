/** The page's own words. The library's messages come translated from its catalogue. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ENGLISH } from "./en";

/** Another language must have every key, which the type checker sees to. */
export type Words = typeof ENGLISH;

export const WordsContext = createContext(ENGLISH);

export function useWords(): Words {
  return useContext(WordsContext);
}
