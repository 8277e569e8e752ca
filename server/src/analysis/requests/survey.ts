import type { Target } from "../../releases/target.js";
import type { ConfigFile } from "../context/configuration.js";
import type { Document } from "../document.js";
import type { Outcome } from "../documents.js";
import { folderOf } from "../paths.js";
import type { Workspace } from "../workspace.js";
import { type Complaint, complaintsOf, complaintsOfConfiguration } from "./complaints.js";
import { filesToSweep, sweep, type SweepOptions } from "./sweep.js";
import type { Unread } from "./unread.js";

/** What a request did not see, or saw with a wrong configuration. */
export interface Coverage {
  complaints: Complaint[];
  unread: Unread[];
  /** Those that were used. */
  targets: Target[];
}

export interface Survey<Result> extends Coverage {
  /** For every file, in the order of the walk. Only one that holds Kubernetes objects has a result. */
  outcomes: Map<string, Outcome<Result>>;
}

interface Visit<Result> extends Coverage {
  result?: Result;
}

/** One pass over the workspace's files, which holds few in memory at once. `visit` may be called twice for a file. */
export async function survey<Result>(
  workspace: Workspace,
  visit: (document: Document) => Result,
  options: SweepOptions,
): Promise<Survey<Result>> {
  await workspace.reach("listed");
  const { asked } = workspace.files;
  const files = filesToSweep(workspace, options.also);
  const visits = new Map<string, Outcome<Visit<Result>>>();
  const configs = new Set<ConfigFile | undefined>();
  const work = (document: Document): Visit<Result> => {
    configs.add(document.config);
    return visitDocument(document, visit, workspace);
  };
  await sweep(workspace, files.manifests, visits, work, options);

  for (const file of files.configs) {
    configs.add(await workspace.inTurn(() => workspace.contexts.configurationOf(folderOf(file))));
  }
  const byFile = new Map([...configs].flatMap((config) => (config ? [[config.file, config]] : [])));
  const unreadable = [...asked, ...[...visits].map(([file, { error }]) => ({ file, error }))];
  const seen = [...visits.values()].flatMap(({ result }) => result ?? []);
  return {
    outcomes: new Map([...visits].map(([file, { result, basis }]) => [file, { result: result?.result, basis }])),
    complaints: [
      ...[...byFile.values()].flatMap(complaintsOfConfiguration),
      ...unreadable.flatMap(({ file, error }) => (error ? [{ file, message: `Not checked: ${error}.` }] : [])),
      ...seen.flatMap(({ complaints }) => complaints),
    ],
    unread: seen.flatMap(({ unread }) => unread),
    targets: [...new Set(seen.flatMap(({ targets }) => targets))],
  };
}

/** The results of the files that have one. */
export function resultsOf<Result>({ outcomes }: Survey<Result>): Result[] {
  return [...outcomes.values()].flatMap(({ result }) => (result === undefined ? [] : [result]));
}

function visitDocument<Result>(
  document: Document,
  visit: (document: Document) => Result,
  workspace: Workspace,
): Visit<Result> {
  const { renditions } = workspace.documents;
  const complaints = renditions.isBystander(document.file) ? [] : complaintsOf(document);
  const gaps = { complaints, unread: workspace.unreadIn(document) };
  if (!document.manifest.isKubernetes && !renditions.files.has(document.file)) return { ...gaps, targets: [] };
  const { checker, upcoming = checker } = document;
  return { targets: [checker.target, upcoming.target], result: visit(document), ...gaps };
}
