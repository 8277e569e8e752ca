import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { stringify } from "yaml";
import { DIST } from "../paths.js";
import { percentile, repeat, type Row, timed } from "./measure.js";

const RELEASES = 100;
const RUNS = 7;
const WARM_RUNS = 3;
const VERSION = "1.35.5";
const run = promisify(execFile);

/** Helm's own starter chart, which is smaller than most. So our share of the time is larger here than in real use. */
async function writeRepository(root: string): Promise<string[]> {
  mkdirSync(path.join(root, "apps"), { recursive: true });
  await run("helm", ["create", "chart"], { cwd: root });
  return Array.from({ length: RELEASES }, (_, index) => {
    const name = `app-${index}`;
    const values = {
      ingress: { enabled: true },
      volumes: [{ name: "data", nfs: { server: `nas-${index}.example.com`, path: "/export" } }],
      volumeMounts: [{ name: "data", mountPath: "/data", subPath: name }],
    };
    const chart = { spec: { chart: "./chart", sourceRef: { kind: "GitRepository", name: "flux-system" } } };
    const release = { apiVersion: "helm.toolkit.fluxcd.io/v2", kind: "HelmRelease", metadata: { name } };
    writeFileSync(path.join(root, "apps", `${name}.yaml`), stringify({ ...release, spec: { chart, values } }));
    writeFileSync(path.join(root, "..", `${name}.yaml`), stringify(values));
    return name;
  });
}

/** The whole `check --render`, against only running Helm on each release, as many at a time. */
export async function* compareRendering(scratch: string): AsyncGenerator<Row> {
  const root = path.join(scratch, "render", "repository");
  const names = await writeRepository(root);
  const limit = pLimit(availableParallelism());
  const template = (name: string): Promise<unknown> =>
    run("helm", ["template", name, "chart", `--values=../${name}.yaml`, `--kube-version=${VERSION}`], { cwd: root });
  const check = (cache: string): Promise<unknown> => {
    const flags = ["--render", "--offline", "--strict", "--fail-on=never", `--kubernetes-version=${VERSION}`];
    const env = { ...process.env, KUBE_ERRATA_CACHE: path.join(scratch, "render", cache) };
    return run(process.execPath, [path.join(DIST, "cli.js"), "check", ...flags], { cwd: root, env });
  };
  const runs = await repeat(RUNS, async (index) => ({
    helm: await timed(() => Promise.all(names.map((name) => limit(template, name)))),
    cold: await timed(() => check(`cache-${index}`)),
    // A warm run is short, so one stall of the machine counts for more in it.
    warm: percentile(await repeat(WARM_RUNS, () => timed(() => check(`cache-${index}`)))),
  }));
  const median = (key: "helm" | "cold" | "warm"): number => percentile(runs.map((each) => each[key]));
  const shared = { unit: "ms", other: median("helm") } as const;
  yield {
    work: `\`check --render\` on ${RELEASES} releases, against Helm alone`,
    ours: median("cold"),
    limit: 1.3,
    ...shared,
  };
  yield { work: "The same from the cache", ours: median("warm"), limit: 0.2, ...shared };
}
