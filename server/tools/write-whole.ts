import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

/** A reader never sees half a file. */
export function writeWhole(file: string, content: string | Buffer): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}
