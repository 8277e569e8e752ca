import type { Note } from "./note.js";
import { fingerprint } from "./wording.js";

type Keyed = Pick<Note, "text" | "variants" | "prs">;

/** Every key that triage may use for a note: its PRs, the CVE that it describes, and a hash of each wording. */
export function keysOf({ text, variants = [], prs }: Keyed): string[] {
  const cve = /^(CVE-\d{4}-\d+): /.exec(text)?.[1];
  return [...prs.map(String), ...(cve ? [cve] : []), ...[text, ...variants].map(proseKey)];
}

/** The key to show for a note. */
export function keyOf(note: Keyed): string {
  return String(note.prs[0] ?? keysOf(note)[0]);
}

/** FNV-1a. Triage files hold these hashes, so the function can never change. */
function proseKey(text: string): string {
  const letters = fingerprint(text);
  let hash = 0x811c9dc5;
  for (let index = 0; index < letters.length; index++) hash = Math.imul(hash ^ letters.charCodeAt(index), 0x01000193);
  return `prose-${(hash >>> 0).toString(16).padStart(8, "0")}`;
}
