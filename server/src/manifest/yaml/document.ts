import { LimitError, LIMITS, withinLimits } from "../limits.js";
import { blank, lineEnd, lineStart } from "../lines.js";
import type { Node, Problem, Span, Tree } from "../node.js";
import { applyHole, type Hole } from "./holes.js";
import { PLACEHOLDER } from "./scalar.js";
import { parseTree } from "./tree.js";

const MOST_LINES_DROPPED = 4;
/** Each repair parses again, which a very large document cannot afford on every keystroke. */
const LARGEST_REPAIRED = 60_000;

/** kubectl splits on these lines before it parses, so a broken document cannot swallow its neighbours. */
export function splitDocuments(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const separator of text.matchAll(/^(?:---|\.\.\.)(?![^\s#])/gm)) {
    if (spans.push({ start, end: separator.index }) > LIMITS.documents)
      throw new LimitError("documents", LIMITS.documents);
    start = separator.index + 3;
  }
  return [...spans, { start, end: text.length }];
}

/** The documents of a text, or only those whose source is wanted; none if it is past our limits. */
export function rootsOf(text: string, isWanted: (source: string) => boolean = () => true): Node[] {
  const rootAt = ({ start, end }: Span): Node | [] => {
    const source = text.slice(start, end);
    return (isWanted(source) && parseDocument(source, [], start).root) || [];
  };
  return withinLimits(() => splitDocuments(text).flatMap(rootAt)) ?? [];
}

/**
 * Parses one document, and keeps going where a person is still typing: lines that do not parse become holes.
 * `error` is the first fault that would stop kubectl. `text` starts at offset `base`, which the holes and the result count in.
 */
export function parseDocument(text: string, holes: Hole[] = [], base = 0): Tree {
  let tree = parseTree(text, base);
  let error: Problem | undefined;
  const allHoles = [...holes];
  const withoutKey = tree.error && withoutHalfTypedKey(text, tree.error.offset - base);
  const retried = withoutKey ? parseTree(withoutKey, base) : undefined;
  if (retried && !retried.error) [tree, error] = [retried, tree.error];
  if (tree.error && text.length <= LARGEST_REPAIRED) {
    const tolerated = joinWrappedLines(
      text.replace(/\$\{[^{}\n]*\}/g, (variable) => PLACEHOLDER.repeat(variable.length)),
    );
    let repaired = text;
    if (tolerated !== text) {
      const joined = parseTree(tolerated, base);
      if (!joined.error) [tree, repaired] = [joined, tolerated];
    }
    error = tree.error;
    for (let dropped = 0; tree.error && dropped < MOST_LINES_DROPPED; dropped++) {
      const best = dropOneLine(repaired, tree.error.offset, base);
      if (!best) break;
      [tree, repaired] = [best.tree, best.text];
      allHoles.push(best.hole);
    }
  }
  if (tree.error) return { ...tree, root: undefined, error: error ?? tree.error };
  if (tree.root) for (const hole of allHoles) applyHole(tree.root, hole, text, base);
  return error ? { ...tree, error } : tree;
}

/** A word alone on its line, which has no colon yet, or no space after it. The dash of a new item may be joined to it. */
const HALF_TYPED_KEY = /^ *(?:["']?[\w./-]*\w[\w./-]*["']?(?::\S+)?|["']) *$/;

/**
 * Blanks the key that is being typed at a fault. It is no field yet, so it leaves no hole, and the findings around it
 * stay as they were. The parser reads it as one with the line above or below, and may blame either.
 */
function withoutHalfTypedKey(text: string, fault: number): string | undefined {
  const here = lineStart(text, Math.min(fault, text.length));
  const content = /^ *[^\s#]/gm;
  content.lastIndex = lineEnd(text, here);
  const below = content.exec(text)?.index ?? here;
  const above = lineStart(text, text.slice(0, here).trimEnd().length);
  const start = [here, below, above].find((line) => HALF_TYPED_KEY.test(text.slice(line, lineEnd(text, line))));
  if (start === undefined) return undefined;
  const end = lineEnd(text, start);
  return text.slice(0, start) + blank(text.slice(start, end)) + text.slice(end);
}

/** kubectl lets a quoted value or a flow collection go on at any indentation; YAML 1.2 does not. */
function joinWrappedLines(text: string): string {
  const opening = /^ *(?:- +)*(?:[\w./"'-]+: +)?(["'[{])/gm;
  const token = /"(?:[^"\\]|\\[^])*"|'[^']*'|(?<=\s)#.*|[[\]{}]/g;
  let [result, done] = ["", 0];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = (token.lastIndex = opening.lastIndex - 1);
    let depth = 0;
    let found: RegExpExecArray | null;
    while ((found = token.exec(text))) {
      if (found[0] === "[" || found[0] === "{") depth++;
      else if (found[0] === "]" || found[0] === "}") depth--;
      if (depth <= 0) break;
    }
    if (!found) break;
    const end = (opening.lastIndex = token.lastIndex);
    const value = text.slice(start, end).replace(token, (part) => (part.startsWith("#") ? blank(part) : part));
    // Inside a collection every offset must stay; a lone string can fold as it should, and be padded after.
    const joined = "[{".includes(value[0]!)
      ? value.replace(/[\r\n]/g, " ")
      : value
          .split(/\r?\n/)
          .map((line) => line.trim())
          .join(" ")
          .padEnd(value.length);
    result += text.slice(done, start) + joined;
    done = end;
  }
  return result + text.slice(done);
}

interface Attempt {
  text: string;
  tree: Tree;
  hole: Hole;
}

/** The parser often notices a fault some lines late, so try each likely line and keep what gets furthest. */
function dropOneLine(text: string, offset: number, base: number): Attempt | undefined {
  let best: Attempt | undefined;
  for (const start of suspectLines(text, Math.min(offset - base, text.length))) {
    const end = lineEnd(text, start);
    const line = text.slice(start, end);
    // A list item or a key keeps its place, so that the lines below it keep their parent.
    const kept = /^ *(?:- +)*(?:[\w./-]+:(?= +\S))?/.exec(line)![0];
    const isKeptUseful = kept.trim() !== "";
    for (const prefix of isKeptUseful ? [kept, ""] : [""]) {
      const attempt = text.slice(0, start) + prefix.padEnd(line.length) + text.slice(end);
      if (attempt === text) continue;
      const tree = parseTree(attempt, base);
      // Where the key is kept, only its value is unknown.
      const hole = { start: base + start + prefix.length, indent: prefix ? prefix.length : undefined };
      const candidate = { text: attempt, tree, hole };
      if (!tree.error) return candidate;
      if (tree.error.offset > (best?.tree.error?.offset ?? offset)) best = candidate;
    }
  }
  return best;
}

function suspectLines(text: string, offset: number): Set<number> {
  const unclosed = /^ *(?:- +)*(?:[\w./-]+: +)?(?:"[^"\n]*|'[^'\n]*|\[[^\]\n]*|\{[^}\n]*)$/gm;
  const opened = [...text.slice(0, lineEnd(text, offset)).matchAll(unclosed)].slice(-2).map((match) => match.index);
  const here = lineStart(text, offset);
  const above = lineStart(text, text.slice(0, here).trimEnd().length);
  return new Set([...opened, here, above]);
}
