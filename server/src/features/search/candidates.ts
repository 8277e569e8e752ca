import type { Corpus } from "./corpus.js";
import { MAX_TYPED_WORDS, type Reading, Vocabulary } from "./readings.js";
import type { WordIndex } from "./word-index.js";

export interface Candidate {
  document: number;
  score: number;
}

const OUTSIDE_LEAD = 0.7;
/** In characters. An advisory is scored as if it had this length, whatever its detail and remedy add. */
const SHORT_TEXT = 70;

/** Scores documents by the rarity of the query's words in them, by the share of the query they cover, and by brevity. */
export class CandidateFinder {
  private readonly vocabulary: Vocabulary;
  private readonly brevity: Float32Array;

  constructor(private readonly corpus: Corpus, private readonly indexes: readonly WordIndex[]) {
    this.vocabulary = new Vocabulary(indexes);
    this.brevity = new Float32Array(corpus.documents.length);
    corpus.documents.forEach((match, document) => {
      const length = "note" in match ? match.note.text.length : SHORT_TEXT;
      this.brevity[document] = 1 / (1 + 0.16 * Math.log(1 + length / SHORT_TEXT) ** 1.5);
    });
  }

  /** The best `count` documents that `accepts` allows, best first, and the rarity of each word (0 if it is nowhere). */
  find(words: readonly string[], accepts: (document: number) => boolean, count: number): { candidates: Candidate[]; rarities: number[] } {
    const size = this.brevity.length;
    const scores = new Float32Array(size);
    const covered = new Float32Array(size);
    const rarities = words.map((_, position) => {
      const { fits, frequency } = this.fitsOf(this.vocabulary.readingsOf(words, position));
      if (fits.size === 0) return 0;
      const rarity = Math.log(1 + size / frequency);
      fits.forEach((fit, document) => {
        scores[document]! += rarity * fit;
        covered[document]! += Math.min(1, fit / OUTSIDE_LEAD);
      });
      return rarity;
    });

    // Most of a pasted message is in no note, so covering little of it says nothing.
    const strictness = words.length > MAX_TYPED_WORDS ? 0 : 0.5;
    let best = 0;
    for (let document = 0; document < size; document++) {
      if (scores[document] === 0) continue;
      scores[document]! *= accepts(document) ? this.brevity[document]! * (covered[document]! / words.length) ** strictness : 0;
      best = Math.max(best, scores[document]!);
    }
    const candidates: Candidate[] = [];
    scores.forEach((score, document) => {
      if (score > best / 4) candidates.push({ document, score });
    });
    return { candidates: candidates.sort((a, b) => b.score - a.score).slice(0, count), rarities };
  }

  /** How well each document has one word, from 0 to 1, and in how many the word's likely readings occur. */
  private fitsOf(readings: Reading[]): { fits: Map<number, number>; frequency: number } {
    const fits = new Map<number, number>();
    const likely = Math.max(...readings.map(({ trust }) => trust)) * 0.7;
    let frequency = 0;
    for (const { parts, trust } of readings.toSorted((a, b) => b.trust - a.trust)) {
      const [first, ...others] = parts.map((spellings) => this.documentsWith(spellings));
      first!.forEach((weight, document) => {
        let fit = trust * weight;
        for (const other of others) fit = Math.min(fit, trust * (other.get(document) ?? 0));
        if (fit > (fits.get(document) ?? 0)) fits.set(document, fit);
      });
      if (trust >= likely || frequency === 0) frequency = fits.size;
    }
    // An advisory is found by the words of its notes too.
    fits.forEach((fit, document) => {
      if (!this.corpus.isNote(document)) return;
      for (const advisory of this.corpus.twinsOf(document)) {
        fits.set(advisory, Math.max(fits.get(advisory) ?? 0, Math.min(fit, (fit * this.brevity[document]!) / this.brevity[advisory]!)));
      }
    });
    return { fits, frequency };
  }

  private documentsWith(spellings: string[]): Map<number, number> {
    const weights = new Map<number, number>();
    for (const index of this.indexes) {
      for (const spelling of spellings) {
        index.visit(spelling, (document, inLead) => {
          if (inLead || !weights.has(document)) weights.set(document, inLead ? 1 : OUTSIDE_LEAD);
        });
      }
    }
    return weights;
  }
}
