import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Knowledge } from "../advisories/knowledge.js";
import type { Note } from "../changelog/note.js";
import { FieldNotes } from "../features/explain/notes.js";
import type { Search } from "../features/search/search.js";

/** The files that the build writes to `dist/data`. */
export const DATA_FILES = {
  knowledge: "knowledge.json",
  notes: "notes.json",
  /** Just the notes that are linked to a field, so that the first hover need not read them all. */
  fieldNotes: "field-notes.json",
  searchIndex: "search-index.json",
} as const;

/** The installed data. Notes are read when first needed; each getter gives undefined when none are installed. */
export class Library {
  readonly knowledge: Knowledge;
  private allNotes?: Promise<Note[] | undefined>;
  private linkedNotes?: Promise<FieldNotes | undefined>;
  private readonly searches = new WeakMap<Knowledge, Promise<Search>>();

  constructor(private readonly folder: string) {
    this.knowledge = new Knowledge(JSON.parse(readFileSync(path.join(folder, DATA_FILES.knowledge), "utf8")));
  }

  notes(): Promise<Note[] | undefined> {
    return (this.allNotes ??= this.read(DATA_FILES.notes).then((text) => text && JSON.parse(text)));
  }

  fieldNotes(): Promise<FieldNotes | undefined> {
    return (this.linkedNotes ??= this.read(DATA_FILES.fieldNotes).then((text) => (text ? new FieldNotes(JSON.parse(text)) : undefined)));
  }

  /** Over the notes and the advisories of `knowledge`, which may include a team's. */
  search(knowledge: Knowledge): Promise<Search> {
    if (!this.searches.has(knowledge)) this.searches.set(knowledge, this.buildSearch(knowledge));
    return this.searches.get(knowledge)!;
  }

  private async buildSearch({ table }: Knowledge): Promise<Search> {
    const [{ Search }, notes = [], index] = await Promise.all([import("../features/search/search.js"), this.notes(), this.read(DATA_FILES.searchIndex)]);
    return new Search({ notes, advisories: table.advisories, index });
  }

  private async read(name: string): Promise<string | undefined> {
    const file = path.join(this.folder, name);
    return existsSync(file) ? readFile(file, "utf8") : undefined;
  }
}
