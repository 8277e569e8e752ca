import type { Entry, ParsedSource } from "../../changelog/entry.js";
import { fingerprint } from "../../changelog/wording.js";
import { byRelease } from "./horizons.js";

/** Both sets of files as one. Nothing is lost, whatever `incoming` lacks. */
export function mergeSources(known: readonly ParsedSource[], incoming: readonly ParsedSource[]): ParsedSource[] {
  const files = new Map(known.map((file) => [file.path, file]));
  for (const file of incoming) {
    const other = files.get(file.path);
    files.set(file.path, !other ? file : compareReach(file, other) >= 0 ? combine(file, other) : combine(other, file));
  }
  return [...files.values()];
}

/** Above zero if `a` goes up to a later release than `b`. */
export function compareReach(a: ParsedSource, b: ParsedSource): number {
  const lastOf = ({ releases }: ParsedSource): string => releases.toSorted(byRelease).at(-1) ?? "0.0.0";
  return byRelease(lastOf(a), lastOf(b));
}

/** Where both tell of one change in one release, the newer copy's words count. */
function combine(newer: ParsedSource, older: ParsedSource): ParsedSource {
  const told = new Set(newer.entries.map(identityOf));
  return {
    ...newer,
    releases: [...new Set([...newer.releases, ...older.releases])],
    entries: [...newer.entries, ...older.entries.filter((entry) => !told.has(identityOf(entry)))],
  };
}

function identityOf({ version, prerelease, form, cve, prs, text }: Entry): string {
  return form === "record" ? form : `${version} ${prerelease} ${cve?.id ?? (prs.join() || fingerprint(text))}`;
}
