import { version } from "../releases/version.js";
import type { Entry } from "./entry.js";
import { isGeneric, similarity, wordsOf } from "./wording.js";

export interface Lookalike {
  entry: Entry;
  score: number;
}

/** Upstream patches three or four branches at a time. */
const MAX_BRANCHES_APART = 4;
/** PR numbers are the changelogs' only clock. This many is about eight months. */
const MAX_PRS_APART = 6000;
/** A lookalike shares most of a text's words, so it has one of these many rarest. */
const PROBES = 4;

export function prsApart(a: Entry, b: Entry): number {
  return a.prs[0] === undefined || b.prs[0] === undefined ? 0 : Math.abs(a.prs[0] - b.prs[0]);
}

function inSamePeriod(a: Entry, b: Entry): boolean {
  if (a.project !== b.project || prsApart(a, b) > MAX_PRS_APART) return false;
  const [x, y] = [version(a.version), version(b.version)];
  return x.major === y.major && Math.abs(x.minor - y.minor) <= MAX_BRANCHES_APART;
}

/** Finds the entries of one period that read like a text, without comparing every pair. */
export class Lookalikes {
  private readonly words = new Map<Entry, Set<string>>();
  private readonly byWord = new Map<string, Entry[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      const words = wordsOf(entry.text);
      if (isGeneric(entry.text, words)) continue;
      this.words.set(entry, words);
      for (const word of words) {
        const list = this.byWord.get(word);
        if (list) list.push(entry);
        else this.byWord.set(word, [entry]);
      }
    }
  }

  /** Best first. `text` may be a part of the entry's text. */
  find(entry: Entry, minScore: number, text: string = entry.text): Lookalike[] {
    const words = (text === entry.text && this.words.get(entry)) || wordsOf(text);
    if (isGeneric(text, words)) return [];
    const lists = [...words].map((word) => this.byWord.get(word) ?? []).filter((list) => list.length > 1);
    const candidates = new Set<Entry>();
    for (const list of lists.sort((a, b) => a.length - b.length).slice(0, PROBES)) {
      for (const other of list) if (other !== entry && inSamePeriod(entry, other)) candidates.add(other);
    }
    return [...candidates]
      .map((other) => ({ entry: other, score: similarity(words, this.words.get(other) ?? new Set()) }))
      .filter(({ score }) => score >= minScore)
      .sort((a, b) => b.score - a.score);
  }
}
