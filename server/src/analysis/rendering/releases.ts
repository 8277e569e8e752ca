import { join } from "pathe";
import { itemsAt, type Node } from "../../manifest/node.js";
import { argoSources } from "../../manifest/releases/argo.js";
import { isTrueAt, type Release } from "../../manifest/releases/release.js";
import { type SourceFile, type Spot, spotOf, writtenSpotOf } from "../../render/source.js";
import { dataOf, textAt } from "../../render/steps.js";
import { folderOf } from "../paths.js";
import type { Found } from "./catalog.js";
import { localChart, type ReadyChart, remoteChart, versionOf } from "./charts.js";
import { isRemoteOf } from "./disk.js";
import { fluxChart } from "./flux-sources.js";
import { NO_NAME, PLACEHOLDER, runHelm } from "./helm.js";
import { type Batch, type Pass, Unrendered } from "./pass.js";
import { type BaseFolder, ReleaseValues } from "./release-values.js";

const LONGEST_NAME = 53;

/** Renders one release that an object declares. What goes wrong becomes a gap. */
export async function renderRelease(pass: Pass, release: Release, found: Found): Promise<Batch | undefined> {
  const spot = writtenSpotOf(found.object, release.chartSpan);
  const chain = [...new Set([...found.chain, spot.source])];
  const files = [...chain, ...found.object.sources];
  const isFetched = !["folder", "git"].includes(release.source.from) && !isFromGit(release);
  const hasFiles = release.values.some(({ from }) => from === "file" || from === "object");
  // Skip a release whose findings could only land outside the paths being checked.
  if (isFetched && !hasFiles && !files.some(({ file }) => pass.setting.isAsked(file))) return undefined;

  const title = `Release ${release.name ?? release.chart ?? NO_NAME}`;
  return pass.attempt(title, { spot, chain }, () => render(pass, release, found, { spot, chain }));
}

function isFromGit({ source }: Release): boolean {
  return source.from === "flux" && !["HelmRepository", "OCIRepository"].includes(source.reference.kind);
}

async function render(
  pass: Pass,
  release: Release,
  found: Found,
  at: { spot: Spot; chain: SourceFile[] },
): Promise<Batch> {
  const { chart, top } = await chartOf(pass, release, found);
  const values = new ReleaseValues(pass, found, await baseFolders(pass, found, chart, top));
  for (const layer of release.values) await values.add(layer);
  const lacking = values.missing.map(({ title }) => title).join(", ");
  const namespace = plainName(release.namespace);
  const objects = await runHelm(pass, chart, values.layers, {
    name: plainName(release.name),
    namespace,
    dropsDefaults: release.tool === "flux" && release.values.some(({ from }) => from === "file"),
    includesCrds: isTrueAt(release.node, "includeCRDs"),
    skipsSchema: skipsSchema(release.node),
    lacking,
    ...at,
  });

  const report = (node: Node, message: string): void =>
    void pass.gaps.push({ spot: spotOf(found.object, node), chain: at.chain, reason: "chart-values", message });
  for (const { layer, title } of values.missing)
    report(layer.node, `The release was rendered without the values in ${title}, which we cannot read.`);
  const postRenderers = itemsAt(release.node, "spec", "postRenderers");
  if (postRenderers[0]) report(postRenderers[0], "The release was rendered without its post-renderers.");
  const doubt = {
    lacksValues: values.missing.some(({ isSecret }) => !isSecret),
    patches: JSON.stringify(postRenderers.map(dataOf)),
  };
  return { objects, chain: at.chain, namespace, fromCharts: new Set(objects), doubt };
}

function skipsSchema(node: Node): boolean {
  return isTrueAt(node, "helm", "skipSchemaValidation") || isTrueAt(node, "spec", "install", "disableSchemaValidation");
}

/** Helm refuses a name that has a placeholder, or is too long. */
function plainName(name: string | undefined): string | undefined {
  return name === undefined || PLACEHOLDER.test(name) ? undefined : name.slice(0, LONGEST_NAME).replace(/[-.]+$/, "");
}

async function chartOf(pass: Pass, release: Release, found: Found): Promise<{ chart: ReadyChart; top?: string }> {
  const { disk } = pass;
  const { source } = release;
  const declaring = found.chain.at(-1)!;
  const version = versionOf(release.version, declaring.text);
  switch (source.from) {
    case "flux":
      return fluxChart(pass, { ...source, version }, found);
    case "folder":
      return { chart: await localChart(pass, await disk.pathFrom(declaring, folderOf(declaring.file), source.path)) };
    case "archive":
      return {
        chart: await remoteChart(pass, {
          url: source.url,
          version: source.url.startsWith("oci:") ? version : undefined,
        }),
      };
    case "repository": {
      // Kustomize pulls a chart into its chart home, and uses what is there.
      const home = join(folderOf(declaring.file), textAt(found.object.root, "helmGlobals", "chartHome") ?? "charts");
      const pulled = join(home, version ? `${release.chart}-${version}` : "", release.chart ?? "");
      if (release.tool === "kustomize" && (await disk.isChart(pulled)))
        return { chart: await localChart(pass, pulled) };
      return { chart: await remoteChart(pass, { url: source.url, name: release.chart, version }) };
    }
    case "git": {
      const top = await ownRoot(pass, found, source.url);
      return { chart: await localChart(pass, await disk.pathFrom(declaring, top, join(".", source.path))), top };
    }
    case "unknown":
      throw new Unrendered("remote-source", "the files do not tell where its chart is.");
  }
}

/** The top of the repository, if an Argo CD `repoURL` means this one. Rejects with `Unrendered` if not. */
export async function ownRoot(pass: Pass, { chain }: Found, url: string | undefined): Promise<string> {
  const repository = await pass.disk.repositoryOf(chain.at(-1)!);
  if (isRemoteOf(repository, url)) return repository.root;
  throw new Unrendered("remote-source", `${url ?? "its source"} is no git remote of this repository.`);
}

async function baseFolders(pass: Pass, { object, chain }: Found, chart: ReadyChart, top?: string): Promise<BaseFolder> {
  const declaring = chain.at(-1)!;
  const repository = await pass.disk.repositoryOf(declaring);
  return (base) => {
    if (base === "declaration") return folderOf(declaring.file);
    if (base === "chart") return chart.folder;
    if (base === "source") return top ?? chart.folder;
    const named = argoSources(object.root).find((source) => textAt(source, "ref") === base.ref);
    return isRemoteOf(repository, textAt(named, "repoURL")) ? repository.root : undefined;
  };
}
