import { isAtLeast } from "../../advisories/advisory.js";
import type { Finding } from "../../advisories/finding.js";
import type { Lines } from "../../manifest/lines.js";
import type { Span } from "../../manifest/node.js";

export interface Landed {
  finding: Finding;
  isVague: boolean;
  /** It is in a chart's template. */
  isTemplate: boolean;
}

/** Adds rendered findings to a file's own, so that each problem is told once. */
export function mergeInto(
  own: Finding[],
  landed: Landed[],
  lines: Lines,
  isReplaced: (own: Finding) => boolean,
): Finding[] {
  const lineKey = ({ rule, start }: Finding): string => `${rule.id} ${lines.lineAt(start)}`;
  const ownByLine = new Map(own.map((finding) => [lineKey(finding), finding]));
  const confirmed = new Map<Finding, Finding>();
  const added = new Map<string, Finding>();
  for (const { finding, isVague, isTemplate } of landed) {
    const shown = ownByLine.get(lineKey(finding));
    if (shown) {
      const best = confirmed.get(shown) ?? shown;
      const isWorse = !isAtLeast(best.severity, finding.severity) || (best === shown && isReplaced(shown));
      // A template's finding stays as it is, but now names an object that has it.
      if (isWorse) confirmed.set(shown, { rendered: finding.rendered, ...shown, ...named(finding), ...placeOf(shown) });
      else if (isTemplate && !best.rendered) confirmed.set(shown, named({ ...shown, rendered: finding.rendered }));
      continue;
    }
    const about = isTemplate ? "" : isVague ? `${finding.rendered?.resource} ${finding.message}` : finding.message;
    const key = `${finding.rule.id} ${finding.start} ${about}`;
    if (!added.has(key) || !isAtLeast(added.get(key)!.severity, finding.severity)) added.set(key, named(finding));
  }
  const kept = own.flatMap((finding) => confirmed.get(finding) ?? (isReplaced(finding) ? [] : finding));
  return [...kept, ...added.values()].sort((a, b) => a.start - b.start);
}

function placeOf({ place, span, evidence, edit, base, start, end }: Finding): Partial<Finding> {
  return { place, span, evidence, edit, base, start, end };
}

function named(finding: Finding): Finding {
  const { resource, path } = finding.rendered!;
  return { ...finding, message: `${finding.message} Rendered in ${resource}${path ? `, at ${path}` : ""}.` };
}

/** A span of the saved text, in the text as it is now. Undefined if an edit may have touched it. */
export function movedTo(now: string, saved: string, { start, end }: Span): Span | undefined {
  const lineEnd = saved.indexOf("\n", end) + 1 || saved.length;
  if (now === saved || now.startsWith(saved.slice(0, lineEnd))) return { start, end };
  const shift = now.length - saved.length;
  return now.endsWith(saved.slice(saved.lastIndexOf("\n", start) + 1))
    ? { start: start + shift, end: end + shift }
    : undefined;
}
