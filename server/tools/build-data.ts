/** Writes `dist/data`. Release notes are included when there are changelogs to compile them from. */
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buildNote } from "../src/changelog/build-note.js";
import { applyJoins } from "../src/changelog/joins.js";
import { linkNotes } from "../src/changelog/link.js";
import { buildSearchIndex } from "../src/features/search/search.js";
import { configSchema } from "../src/features/settings/json-schema.js";
import { DATA_FILES } from "../src/host/library.js";
import { cachedGroups } from "./cached-groups.js";
import { loadKnowledge } from "./load-knowledge.js";
import { readTriage } from "./load-triage.js";
import { DIST, upstreamFolder } from "./paths.js";

const folder = path.join(DIST, "data");
mkdirSync(folder, { recursive: true });

/** A running editor never sees half a file. */
function write(name: string, content: string): void {
  const file = path.join(folder, name);
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}

const { knowledge, faults } = loadKnowledge();
const { triage, problems } = readTriage();
write(DATA_FILES.knowledge, JSON.stringify(knowledge.table));
write("kube-errata.schema.json", JSON.stringify(configSchema(), undefined, 2));

const upstream = upstreamFolder();
let summary = "no release notes (set KUBE_ERRATA_UPSTREAM, or run npm run notes)";
if (upstream) {
  const notes = linkNotes(applyJoins(cachedGroups(upstream), triage).map(buildNote), triage);
  write(DATA_FILES.notes, JSON.stringify(notes));
  write(DATA_FILES.fieldNotes, JSON.stringify(notes.filter(({ fields }) => fields.length > 0).map((note) => ({ ...note, variants: undefined }))));
  write(DATA_FILES.searchIndex, buildSearchIndex(notes));
  summary = `${notes.length} release notes`;
} else {
  for (const name of [DATA_FILES.notes, DATA_FILES.fieldNotes, DATA_FILES.searchIndex]) rmSync(path.join(folder, name), { force: true });
}

console.error(`Built ${knowledge.table.advisories.length} advisories and ${summary}.`);
for (const fault of [...faults.map(({ file, message }) => `${file}: ${message}`), ...problems]) {
  console.error(fault);
  process.exitCode = 1;
}
