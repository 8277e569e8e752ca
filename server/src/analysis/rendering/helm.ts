import { nodeAt } from "../../manifest/node.js";
import { helmDocuments } from "../../render/output.js";
import { type Fragment, fragmentOf, type SourceFile, type Spot, type Traced } from "../../render/source.js";
import { textAt } from "../../render/steps.js";
import { fromChart } from "../../render/trace-chart.js";
import { ValueFinder } from "../../render/trace-values.js";
import { type Layer, mergeLayers } from "../../render/values.js";
import { folderOf, inFolder } from "../paths.js";
import { localChart, type ReadyChart, templateFile } from "./charts.js";
import { type Batch, type Pass, Unrendered } from "./pass.js";
import { MissingProgram, RenderError } from "./tools.js";

/** Helm's own default. */
export const NO_NAME = "release-name";
export const PLACEHOLDER = /\$\{[^}]*\}/;

interface Installation {
  spot: Spot;
  chain: SourceFile[];
  name?: string;
  namespace?: string;
  dropsDefaults?: boolean;
  includesCrds?: boolean;
  skipsSchema?: boolean;
  /** Names the values that are missing, which may be why Helm refuses. */
  lacking?: string;
}

export async function runHelm(
  pass: Pass,
  chart: ReadyChart,
  layers: Layer[],
  { spot, chain, name = NO_NAME, namespace = "default", lacking, ...flags }: Installation,
): Promise<Traced[]> {
  const { disk, setting } = pass;
  const merged = mergeLayers(layers);
  const values = JSON.stringify(merged);
  const hasPlaceholder = PLACEHOLDER.test(values);
  const { kubeVersion, apiVersions } = await setting.clusterOf(chain);
  const job = {
    chart,
    name,
    namespace,
    values,
    kubeVersion,
    apiVersions: [...apiVersions, ...pass.customApis],
    ...flags,
    skipsSchema: flags.skipsSchema || hasPlaceholder || Boolean(lacking),
  };
  const output = await setting.tools.template(job).catch((error: unknown) => {
    for (const { root } of layers) pass.secrets.addCredentials(root);
    const unknown = lacking || (hasPlaceholder ? "its placeholders" : undefined);
    const mayBeWhy =
      error instanceof RenderError && !(error instanceof MissingProgram) && !/parse error at/.test(error.message);
    if (unknown && mayBeWhy)
      throw new Unrendered("chart-values", `it may need the values of ${unknown}. ${error.message}`);
    throw error;
  });

  const defaults = flags.dropsDefaults ? undefined : await disk.source(inFolder(chart.folder, "values.yaml"));
  const defaultLayers = (): Fragment[] => defaults?.documents.map((each) => fragmentOf(each)) ?? [];
  const finder = new ValueFinder(layers, merged, defaultLayers, [name, namespace]);
  const sources = [
    ...new Set([spot.source, ...layers.flatMap((layer) => layer.sources), ...(defaults ? [defaults] : [])]),
  ];
  pass.settled.addValueFiles(sources);
  for (const dependency of chart.dependencies) pass.settled.add(dependency, true);
  const objects: Traced[] = [];
  for (const { text, template } of helmDocuments(output)) {
    const source = template === undefined ? undefined : await disk.source(templateFile(chart, template));
    if (source) await setting.prepareTemplate(source);
    // With no release, the line that names a dependency is the nearest to what that makes.
    const [, below, name = ""] = template?.split("/") ?? [];
    const naming = below === "charts" ? chart.namings.get(name) : undefined;
    objects.push(
      fromChart(text, source, { values: finder, chart: naming?.source === spot.source ? naming : spot, sources }),
    );
  }
  return objects;
}

/** A chart that no release names, with its default values. */
export function renderChart(pass: Pass, source: SourceFile): Promise<Batch | undefined> {
  const root = source.documents[0]?.root;
  const at = { spot: { ...source.top, node: nodeAt(root, "name") ?? source.top.node }, chain: [source] };
  return pass.attempt(`Chart ${textAt(root, "name")}`, at, async () => {
    const chart = await localChart(pass, folderOf(source.file));
    const objects = await runHelm(pass, chart, [], at).catch((error: unknown) => {
      // A chart is not broken for asking its users for a value.
      const asksForValues = error instanceof RenderError && /execution error at|values don't meet/.test(error.message);
      throw asksForValues
        ? new Unrendered("chart-values", `its default values are not enough. ${error.message}`)
        : error;
    });
    return { objects, chain: at.chain, fromCharts: new Set(objects) };
  });
}
