import type { Lines } from "../manifest/lines.js";
import type { Mark } from "./check/check.js";

export interface Hint {
  line: number;
  label: string;
  marks: Mark[];
}

/** At most one short label a line. */
export function hintsFor(marks: readonly Mark[], lines: Lines): Hint[] {
  const byLine = new Map<number, Mark[]>();
  for (const mark of marks) {
    const line = lines.lineAt(mark.start);
    if (!byLine.get(line)?.push(mark)) byLine.set(line, [mark]);
  }
  return [...byLine].map(([line, own]) => ({ line, label: labelOf(own), marks: own }));
}

function labelOf(marks: Mark[]): string {
  const findings = [...new Map(marks.map(({ finding }) => [finding.rule.id, finding])).values()];
  // What cannot work at all says more than a count.
  const error = findings.find(({ severity }) => severity === "error");
  if (error || findings.length === 1) return (error ?? findings[0]!).label;
  if (findings.every(({ status }) => status === "upcoming")) return `${findings.length} upcoming issues`;
  return `${findings.length} ${findings.every(({ kind }) => kind === "caveat") ? "caveats" : "known issues"}`;
}
