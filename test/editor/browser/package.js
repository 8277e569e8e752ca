import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Packs the last build once, for all the browser tests. */
export default function setup({ provide }) {
  const folder = mkdtempSync(path.join(tmpdir(), "kube-errata-"));
  const vsix = path.join(folder, "kube-errata.vsix");
  execFileSync(process.execPath, ["--import", "tsx", "server/tools/package.ts", vsix]);
  provide("vsix", vsix);
  return () => rmSync(folder, { recursive: true });
}
