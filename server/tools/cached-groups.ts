import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { currentSources } from "../src/changelog/compile.js";
import type { Entry } from "../src/changelog/entry.js";
import { groupEntries } from "../src/changelog/merge.js";
import { parseSource } from "../src/changelog/parse.js";
import { listUpstreamFolder, readUpstreamFolder } from "../src/host/upstream-folder.js";

const COMPILER = fileURLToPath(new URL("../src/changelog", import.meta.url));
const CACHE = fileURLToPath(new URL("../../.cache/note-groups", import.meta.url));
/** Less input than this compiles at once, and should not evict the real data. */
const MIN_BYTES = 100_000;

/** The slow stages, parsing and grouping, run again only when upstream's files or the compiler have changed. */
export function cachedGroups(upstream: string): Entry[][] {
  const hash = createHash("sha256").update(resolve(upstream));
  let bytes = 0;
  for (const path of listUpstreamFolder(upstream)) {
    const { size, mtimeMs } = statSync(join(upstream, path));
    bytes += size;
    hash.update(`${path} ${size} ${mtimeMs}\n`);
  }
  for (const name of readdirSync(COMPILER).sort()) {
    if (name.endsWith(".ts")) hash.update(readFileSync(join(COMPILER, name)));
  }
  const key = hash.digest("hex");

  const cached = existsSync(CACHE) ? readFileSync(CACHE, "utf8") : "";
  if (cached.startsWith(key)) return JSON.parse(cached.slice(key.length)) as Entry[][];

  const files = currentSources(readUpstreamFolder(upstream).map(parseSource));
  const groups = groupEntries(files.flatMap(({ entries }) => entries));
  if (bytes < MIN_BYTES) return groups;
  // Renaming keeps a concurrent run from reading half a file.
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(`${CACHE}.${process.pid}`, `${key}\n${JSON.stringify(groups)}`);
  renameSync(`${CACHE}.${process.pid}`, CACHE);
  return groups;
}
