import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Source } from "../changelog/entry.js";
import { isSourcePath } from "../changelog/parse.js";

const FOLDERS = ["kubernetes/CHANGELOG", "kubernetes/drafts", "kubernetes/cve", "gateway-api/CHANGELOG"];

/** The changelogs, drafts and CVE records in a folder, relative to it. Any of them may be missing, but not all. */
export function listUpstreamFolder(root: string): string[] {
  const paths = FOLDERS.filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
    .filter(isSourcePath);
  if (paths.length === 0) throw new Error(`${root} has no changelogs in kubernetes/CHANGELOG or gateway-api/CHANGELOG`);
  return paths.sort();
}

export function readUpstreamFolder(root: string): Source[] {
  return listUpstreamFolder(root).map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
}
