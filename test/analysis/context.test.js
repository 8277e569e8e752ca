import { describe, expect, test } from "vitest";
import { gateway, route } from "../routes/fixtures.js";
import { analysisOf, pathOf, reportOn } from "../support/analysis.js";
import { NFS, NFS_POD } from "../support/fixtures.js";

const CLUSTER = "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nmetadata: { version: '1.21' }\n";
const TYPO = route("name: web, sectionName: htp");
const loud = ({ findings }) => findings.filter(({ severity }) => severity !== "hint").map((f) => `${f.file} ${f.id}`);

describe("a file that is named alone", () => {
  const files = {
    "apps/pod.yaml": NFS_POD,
    "apps/route.yaml": TYPO,
    "infra/eks.yaml": CLUSTER,
    "infra/gw.yaml": gateway(),
  };
  const inGit = { ...files, ".git/HEAD": "" };

  test.each([
    ["apps/pod.yaml", NFS],
    ["apps/route.yaml", "route-no-matching-parent"],
  ])("gets what the whole repository gives it: %s", async (name, id) => {
    expect(loud(await reportOn(inGit))).toContain(`${name} ${id}`);
    expect(loud(await reportOn(inGit, {}, { paths: [pathOf(name)] }))).toEqual([`${name} ${id}`]);
    const { analysis } = analysisOf(inGit, {}, { paths: [pathOf(name)] });
    expect((await analysis.check(pathOf(name))).result.findings.map(({ rule }) => rule.id)).toContain(id);
  });

  test("is read alone outside git, where nothing says what belongs with it", async () => {
    expect(loud(await reportOn(files, {}, { paths: [pathOf("apps/route.yaml")] }))).toEqual([]);
  });

  test("draws no complaint about the rest of the repository", async () => {
    const broken = {
      ...inGit,
      "other/.kube-errata.yaml": "proxyMode: x\n",
      "other/a.yaml": "apiVersion: v1\nkind: [\n",
    };
    expect((await reportOn(broken)).complaints).toHaveLength(2);
    expect((await reportOn(broken, {}, { paths: [pathOf("apps")] })).complaints).toEqual([]);
  });
});

test("a neighbour that no longer fits in memory is read again", async () => {
  const filler = `${NFS_POD}# ${"x".repeat(600_000)}\n`;
  const files = { "a.yaml": gateway(), "b.yaml": filler, "c.yaml": filler, "d.yaml": filler, "e.yaml": TYPO };
  expect(loud(await reportOn(files))).toEqual(["e.yaml route-no-matching-parent"]);
});

test("a change outdates only the checks that rest on it", async () => {
  const overlay = (name) => ({
    [`${name}/kustomization.yaml`]: "resources: [route.yaml, pod.yaml]\n",
    [`${name}/route.yaml`]: TYPO,
    [`${name}/pod.yaml`]: NFS_POD,
  });
  const { analysis, host } = analysisOf({ ...overlay("a"), ...overlay("b"), "gateway.yaml": gateway() }, "1.33.2");
  const outdatedBy = async (name, text) => {
    const { outcomes } = await analysis.checkAll(() => true);
    host.files.set(pathOf(name), text);
    analysis.change({ about: "disk", file: pathOf(name) });
    await analysis.report();
    const outdated = [];
    for (const [file, { basis }] of outcomes)
      if (!(await analysis.isCurrent(basis))) outdated.push(analysis.nameFile(file));
    return outdated;
  };
  const moved = "resources: [route.yaml, pod.yaml]\nnamespace: a\n";
  expect(await outdatedBy("a/kustomization.yaml", moved)).not.toContainEqual(expect.stringMatching(/^b\//));
  expect(await outdatedBy("gateway.yaml", `${gateway()}\n`)).toEqual(["a/route.yaml", "b/route.yaml", "gateway.yaml"]);
  expect(await outdatedBy("b/.kube-errata.yaml", "proxyMode: ipvs\n")).toEqual([
    "b/kustomization.yaml",
    "b/pod.yaml",
    "b/route.yaml",
  ]);
});

test("a file becomes a patch as soon as a new kustomization says so, before any walk", async () => {
  const { host, analysis } = analysisOf({ "overlay/pod.yaml": NFS_POD });
  const [pod, kustomization] = [pathOf("overlay/pod.yaml"), pathOf("overlay/kustomization.yaml")];
  const { workspace } = analysis;
  const isPatch = async () => (await workspace.use(pod, ({ context }) => context.patch !== undefined)).result;
  expect(await isPatch()).toBe(false);

  host.files.set(kustomization, "patches: [{ path: pod.yaml }]\n");
  analysis.change({ about: "disk", file: kustomization });
  await workspace.reach("open");
  expect(await isPatch()).toBe(true);
});
