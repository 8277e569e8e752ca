import { statSync } from "node:fs";
import path from "node:path";

/** A folder, then each one above it. */
export function* upwards(folder: string): Generator<string> {
  for (let previous; folder !== previous; [previous, folder] = [folder, path.dirname(folder)]) yield folder;
}

/** With forward slashes, as globs and reports have them. */
export function relativePath(from: string, to: string): string {
  return path.relative(from, to).replaceAll(path.sep, "/");
}

export function isInside(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

export function isFolder(file: string): boolean {
  try {
    return statSync(file).isDirectory();
  } catch {
    return false;
  }
}
