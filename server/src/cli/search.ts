import { find } from "../features/explain/find.js";
import { QueryError } from "../features/search/search.js";
import type { Library } from "../host/library.js";
import { formatItem, NO_NOTES } from "./formats/listing.js";
import { targetFlags, type TargetFlags } from "./options.js";
import { EXIT, print, printJson, UsageError, warn } from "./output.js";
import { Run } from "./run.js";

export interface SearchOptions extends TargetFlags {
  format: "text" | "json";
  limit: number;
}

export async function searchCommand(library: Library, words: string[], options: SearchOptions): Promise<number> {
  const run = new Run(library, targetFlags(options));
  const { checker } = run.workspace.setupOf(undefined);
  const search = await library.search(checker.knowledge);
  try {
    const results = find(search, words.join(" "), options.limit, checker);
    if (options.format === "json") printJson({ results });
    else print(results.map((item) => formatItem(item)).join("\n") || "Nothing found.");
  } catch (error) {
    throw error instanceof QueryError ? new UsageError(error.message) : error;
  }
  if (!(await library.notes())) warn(NO_NOTES);
  return run.complain() ? EXIT.trouble : EXIT.clean;
}
