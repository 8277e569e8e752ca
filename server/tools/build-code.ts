/** Bundles the CLI, the server and the extension into `dist`, so that an install needs no other package. */
import { chmodSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { build, type BuildOptions } from "esbuild";
import { DIST, ROOT } from "./paths.js";

const { version } = JSON.parse(readFileSync(path.join(ROOT, "package.json"), "utf8"));
const shared: BuildOptions = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  define: { VERSION: JSON.stringify(version) },
  logLevel: "warning",
};

const [{ metafile }] = await Promise.all([
  build({
    ...shared,
    entryPoints: { cli: "server/src/cli/main.ts", "update-worker": "server/src/host/updates/worker.ts" },
    format: "esm",
    // Start-up reads only the code that a command needs.
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    metafile: true,
    banner: { js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);' },
  }),
  build({ ...shared, entryPoints: { extension: "client/src/extension.ts" }, format: "cjs", outExtension: { ".js": ".cjs" }, external: ["vscode"] }),
]);

chmodSync(path.join(DIST, "cli.js"), 0o755);
for (const name of readdirSync(path.join(DIST, "chunks"))) {
  if (!(`dist/chunks/${name}` in metafile.outputs)) rmSync(path.join(DIST, "chunks", name));
}
