import path from "node:path";
import { regionOf } from "../features/check/report.js";
import type { Settings } from "../features/settings/settings.js";
import { readTextFile } from "../host/files.js";
import { relativePath } from "../host/folders.js";
import type { Library } from "../host/library.js";
import { type Complaint, Survey } from "../host/survey.js";
import { type Document, Workspace } from "../host/workspace.js";
import { Lines } from "../manifest/lines.js";
import { Progress, warn } from "./output.js";

export const STDIN = "-";

/** One command's view of the files around the working directory. */
export class Run {
  readonly workspace: Workspace;
  private readonly cwd = process.cwd();
  private readonly survey: Survey;
  private input?: string;

  constructor(readonly library: Library, flags: Settings) {
    const bufferOf = (file: string): string | undefined => (file === STDIN ? (this.input ??= readTextFile(0).text) : undefined);
    this.workspace = new Workspace({ library, roots: [this.cwd], flags, bufferOf });
    this.survey = new Survey(this.workspace);
  }

  readonly nameFile = (file: string): string => (file === STDIN ? file : relativePath(this.cwd, file) || ".");

  async visit<Result>(paths: string[], visit: (document: Document) => Result): Promise<Map<string, Result>> {
    const progress = new Progress();
    await this.survey.discover([...new Set(paths.length === 0 ? [this.cwd] : paths.map((each) => (each === STDIN ? each : path.resolve(each))))]);
    return this.survey.visit(visit, (done, total) => progress.show(`Checking ${done} of ${total} files`)).finally(() => progress.clear());
  }

  /** What is wrong with the configuration that was used, and what could not be checked. */
  get complaints(): Complaint[] {
    const ofConfiguration = this.workspace.configurations.used.flatMap(({ file, text, problems }) =>
      problems.map(({ start, message, isWarning }): Complaint => {
        const { line, column } = regionOf(file, { lines: new Lines(text) }, start, start);
        return { file, line, column, message, isWarning };
      }),
    );
    return [...ofConfiguration, ...this.survey.complaints].map((complaint) => ({ ...complaint, file: this.nameFile(complaint.file) }));
  }

  /** Writes the complaints to standard error. True if any of them should fail the run. */
  complain(): boolean {
    const { complaints } = this;
    for (const { file, line, column, message } of complaints) warn(`${[file, line, column].filter(Boolean).join(":")}: ${message}`);
    return complaints.some(({ isWarning }) => !isWarning);
  }
}
