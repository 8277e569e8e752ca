import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { combineVerdicts, emptyTriage, type Triage } from "../src/changelog/triage.js";
import { parseTriageFile } from "../src/changelog/triage-file.js";
import type { Project } from "../src/releases/version.js";

const TRIAGE_FOLDER = fileURLToPath(new URL("../data/triage", import.meta.url));

/** Merges the valid triage files of a folder, and says what is wrong with the others. */
export function readTriage(folder: string = TRIAGE_FOLDER): { triage: Triage; problems: string[] } {
  const triage = emptyTriage();
  const problems: string[] = [];
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /\.ya?ml$/.test(name)) : [];
  for (const name of names.sort()) {
    const project = (Object.keys(triage) as Project[]).find((candidate) => name.startsWith(candidate));
    try {
      if (!project) throw new Error(`${name}: the name must start with kubernetes or gateway-api`);
      for (const [key, verdict] of parseTriageFile(name, readFileSync(join(folder, name), "utf8"))) {
        const earlier = triage[project][key];
        triage[project][key] = earlier ? combineVerdicts([earlier, verdict]) : verdict;
      }
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return { triage, problems };
}

/** Throws if any file is invalid. */
export function loadTriage(folder?: string): Triage {
  const { triage, problems } = readTriage(folder);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return triage;
}
