import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { SEVERITIES } from "../advisories/advisory.js";
import { openLibrary, PRODUCT_VERSION } from "../host/installation.js";
import type { Library } from "../host/library.js";
import { formatOption, oneVersion, withTargetOptions } from "./options.js";
import { endQuietlyOnClosedPipe, EXIT, UsageError, warn } from "./output.js";

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Expected a whole number above 0.");
  return Number(text);
}

/** Each command is loaded only when it runs. */
function defineProgram(library: () => Library): Command {
  const program = new Command("kube-errata")
    .description("Known Kubernetes bugs, fixes and caveats for your cluster version, beside the YAML they affect.")
    .version(PRODUCT_VERSION)
    .exitOverride();

  withTargetOptions(program.command("check"))
    .description("report what affects your manifests")
    .argument("[paths...]", "files and folders, or - for standard input (default: this folder)")
    .option("--upgrade-to <version>", "also report what this version will bring", (text) => [oneVersion(text)])
    .addOption(new Option("--min-severity <severity>", "the mildest finding to report").choices(SEVERITIES).default("info"))
    .addOption(new Option("--fail-on <severity>", "the mildest finding that gives exit code 1").choices(["error", "warning", "info", "never"]).default("warning"))
    .addOption(formatOption("text", "json"))
    .action(async (paths, options) => {
      process.exitCode = await (await import("./check.js")).checkCommand(library(), paths, options);
    });

  withTargetOptions(program.command("search"))
    .description("search advisories and release notes")
    .argument("<query...>", "words, a PR, a CVE or an error message; filters: kind: version: area: sig: project:")
    .option("--limit <count>", "the most results to list", positive, 10)
    .addOption(formatOption("text", "json"))
    .action(async (words, options) => {
      process.exitCode = await (await import("./search.js")).searchCommand(library(), words, options);
    });

  withTargetOptions(program.command("explain"))
    .description("list all that is linked to a field, an advisory or a PR")
    .argument("<subject>", "FILE:LINE, an advisory's id, a CVE, or a PR's number or URL")
    .addOption(formatOption("text", "json"))
    .action(async (subject, options) => {
      process.exitCode = await (await import("./explain.js")).explainCommand(library(), subject, options);
    });

  program
    .command("lsp")
    .description("run the language server on standard input and output")
    .option("--stdio", "accepted for clients that always pass it")
    .option("--clientProcessId <pid>", "exit when this process does")
    .action(async () => (await import("../lsp/server.js")).serve(library()));
  return program;
}

export async function runProgram(entryUrl: string): Promise<void> {
  endQuietlyOnClosedPipe();
  try {
    await defineProgram(() => openLibrary(entryUrl)).parseAsync();
  } catch (error) {
    // Exit code 1 means findings, so even a fault of ours must not end with it.
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.clean : EXIT.trouble;
    if (error instanceof UsageError) warn(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) console.error(error);
  }
}
