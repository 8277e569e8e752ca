import { lineEnd, lineStart } from "./lines.js";
import type { Span } from "./node.js";

export interface Word extends Span {
  text: string;
}

/** A `# kube-errata: …` comment. */
export interface Directive {
  /** `ignore`, `ignore-file` or `kubernetes`, unless mistyped. */
  name: Word;
  /** Advisory ids, or versions. */
  values: Word[];
  /** The start of the line that an `ignore` is for. */
  appliesTo: number;
}

export const DIRECTIVE_NAMES = ["ignore", "ignore-file", "kubernetes"];

export function directivesIn(text: string): Directive[] {
  const directives: Directive[] = [];
  for (let at = text.indexOf("kube-errata:"); at >= 0; at = text.indexOf("kube-errata:", lineEnd(text, at))) {
    const start = lineStart(text, at);
    const line = text.slice(start, lineEnd(text, at));
    const match = /(?<!\S)# *kube-errata:(.*?)(?: -- | --$| #|$)/d.exec(line);
    if (!match || isInString(text, start, line.slice(0, match.index))) continue;
    const offset = start + match.indices![1]![0];
    const [name, ...values] = [...match[1]!.matchAll(/[^\s,]+/g)].map((word) => ({
      text: word[0],
      start: offset + word.index,
      end: offset + word.index + word[0].length,
    }));
    const isAlone = line.slice(0, match.index).trim() === "";
    if (name) directives.push({ name, values, appliesTo: isAlone ? nextLineWithContent(text, start) : start });
  }
  return directives;
}

function nextLineWithContent(text: string, start: number): number {
  const comment = /\uFEFF?[ \t]*#.*(?:\r\n?|\n)/y;
  for (comment.lastIndex = start; comment.test(text); ) start = comment.lastIndex;
  return start;
}

/** Read from the text alone, as the version that a comment sets is needed before parsing. */
function isInString(text: string, start: number, before: string): boolean {
  if (/(?:^|[\s[{,])["']/.test(before.replace(/"(?:[^"\\]|\\.)*"|'[^']*'/g, "_"))) return true;
  let indent = before.search(/\S|$/);
  while (start > 0 && indent > 0) {
    start = lineStart(text, start - 1);
    const line = text.slice(start, lineEnd(text, start));
    const column = line.search(/[^ -]/);
    if (column < 0 || column >= indent || line[column] === "#" || line.startsWith("{{", column)) continue;
    // An inline Kustomize patch is YAML that we check, comments and all.
    if (/(?:^|\s)[|>][-+\d]{0,2}\s*(?:#.*)?$/.test(line)) return !/\bpatch:/.test(line);
    indent = column;
  }
  return false;
}
