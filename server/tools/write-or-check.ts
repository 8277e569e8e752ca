import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Writes a generated file. With `--check` on the command line, fails instead if that would change it. */
export function writeOrCheck(file: string, content: string, command: string): void {
  if (!process.argv.includes("--check")) return writeFileSync(file, content);
  if (existsSync(file) && readFileSync(file, "utf8").replaceAll("\r\n", "\n") === content) return;
  console.error(`${path.basename(file)} is out of date: run ${command}`);
  process.exitCode = 1;
}
