import { automaticLinks } from "./links/automatic.js";
import { withImplied } from "./links/implied.js";
import type { Note } from "./note.js";
import { type Triage, verdictsOf } from "./triage.js";

/** Says on which fields' hovers each note belongs. A verdict that lists fields replaces the automatic links. */
export function linkNotes(notes: Note[], triage: Triage): Note[] {
  const verdicts = verdictsOf(notes, triage);
  return notes.map((note) => ({ ...note, fields: withImplied(verdicts.get(note)?.fields ?? automaticLinks(note)) }));
}
