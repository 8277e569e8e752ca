import { isAtLeast, type Severity } from "../advisories/advisory.js";
import { check } from "../features/check/check.js";
import { report } from "../features/check/report.js";
import { describeTarget } from "../features/settings/describe.js";
import { count, printable } from "../features/text.js";
import type { Library } from "../host/library.js";
import { countBySeverity, formatText } from "./formats/text.js";
import { targetFlags, type TargetFlags } from "./options.js";
import { colors, EXIT, print, printJson } from "./output.js";
import { Run } from "./run.js";

export interface CheckOptions extends TargetFlags {
  minSeverity: Severity;
  failOn: Exclude<Severity, "hint"> | "never";
  format: "text" | "json";
}

const NO_VERSION = "No Kubernetes version is set, so only what holds on every supported release is shown. Pass --kubernetes-version, or set it in .kube-errata.yaml.";

export async function checkCommand(library: Library, paths: string[], options: CheckOptions): Promise<number> {
  const run = new Run(library, targetFlags(options));
  const targets = new Set<string>();
  const results = await run.visit(paths, (document) => {
    const described = describeTarget(document, run.nameFile).join(", ");
    targets.add(document.target.kubernetes.length === 0 ? NO_VERSION : `Target: ${described}.`);
    return check(document).map((mark) => report(mark, document.file, document.manifest, run.nameFile));
  });
  const all = [...results.values()].flat();
  const shown = all.filter(({ finding }) => isAtLeast(finding.severity, options.minSeverity));

  if (options.format === "json") {
    printJson({ findings: shown.map(({ finding }) => finding), complaints: run.complaints });
  } else {
    const hidden = all.length > shown.length ? ` ${count(all.length - shown.length, "more finding")} below --min-severity ${options.minSeverity}.` : "";
    const summary = `${countBySeverity(shown.map(({ finding }) => finding))} in ${count(results.size, "file")}.${hidden}`;
    print([...shown.map(formatText), colors.bold(summary), ...[...targets].slice(0, 5).map((line) => colors.dim(printable(line)))].join("\n"));
  }
  if (run.complain()) return EXIT.trouble;
  const { failOn } = options;
  return failOn !== "never" && shown.some(({ finding }) => isAtLeast(finding.severity, failOn)) ? EXIT.findings : EXIT.clean;
}
