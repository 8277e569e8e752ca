import type { Knowledge } from "../../advisories/knowledge.js";
import { projectsNamedIn } from "../../advisories/served/mentions.js";
import { Catalogue } from "../../features/inventory/catalogue.js";
import type { Section } from "../../features/settings/config-file.js";
import { CONFIG_FILE } from "../../features/settings/keys.js";
import type { Layer, Settings } from "../../features/settings/settings.js";
import type { PatchRole } from "../../manifest/kustomize.js";
import type { ValuesRole } from "../../manifest/values/values.js";
import type { ProjectId } from "../../releases/version.js";
import type { Library } from "../library/library.js";
import { folderOf, isInside, isOnDisk, nameOf } from "../paths.js";
import type { Texts } from "../texts.js";
import { Charts, type Membership } from "./charts.js";
import { type ConfigFile, Configurations } from "./configuration.js";
import { FileEffects } from "./effects.js";
import { globMatcher } from "./globs.js";
import { Kustomizations } from "./kustomizations.js";
import { Pins } from "./pins/pins.js";
import { TeamAdvisories } from "./team-advisories.js";
import { ValuesFiles } from "./values-files.js";

/** An editor's settings for one folder. */
export interface EditorLayers {
  settings: Layer[];
  /** What ranks even below inference from files. */
  fallbacks: Layer[];
}

export interface ContextOptions {
  /** The editor's folders, or the CLI's working directory. The first one also serves text that has no path. */
  roots: string[];
  /** Whether one root's cluster definitions say nothing of another's files. */
  areRootsApart?: boolean;
  flags?: Settings;
}

/** All that decides how a file is checked, apart from its own text and the resources that it refers to. */
export interface Context {
  /** None for text that has no path. */
  file?: string;
  config?: ConfigFile;
  knowledge: Knowledge;
  /** The strongest first. */
  layers: (Layer & Partial<Section>)[];
  /** Set when a kustomization names the file as a patch. */
  patch?: PatchRole;
  /** Set for a file under a chart's `templates/`. */
  inChart?: Membership;
  /** Set when it holds Helm values that it does not declare itself. */
  values?: ValuesRole;
  isExcluded: boolean;
  /** A cache key: two contexts with the same key and the same `knowledge` are equal. */
  key: string;
}

const FLAG = { from: "flag" } as const;

/** Works out each file's context, from configuration, settings, pins and kustomizations. */
export class Contexts {
  readonly kustomizations: Kustomizations;
  readonly effects: FileEffects;
  readonly pins: Pins;
  private readonly charts: Charts;
  private readonly valuesFiles = new ValuesFiles();
  private readonly team: TeamAdvisories;
  private readonly configurations: Configurations;
  private settings = new Map<string | undefined, EditorLayers>();
  private readonly editorExclusions = new Map<string, (file: string) => boolean>();
  /** The components whose advisories are needed. Once named, one stays. */
  private readonly named = new Set<ProjectId>();
  private readonly namedIn: (text: string) => ProjectId[];
  private readonly learnt = new Set<string>();
  private ownRevision = 0;
  private lastKey = "";
  /** A cache that holds for one revision, since indexing, rendering and checking each ask for a file's context. */
  private known = { revision: -1, byFile: new Map<string | undefined, Context>() };

  constructor(
    texts: Texts,
    private readonly library: Library,
    private options: ContextOptions,
  ) {
    this.kustomizations = new Kustomizations(texts);
    const { kustomizations, valuesFiles } = this;
    this.effects = new FileEffects({ texts, kustomizations, valuesFiles, schema: library.knowledge.schema });
    this.pins = new Pins(texts, library, this.kustomizations);
    this.charts = new Charts(texts);
    this.namedIn = projectsNamedIn(library.knowledge.projects.components);
    this.team = new TeamAdvisories(texts, library);
    this.configurations = new Configurations(texts, this.team);
  }

  /** Goes up whenever some file's context may have changed. */
  get revision(): number {
    return this.ownRevision + this.pins.revision + this.effects.revision + this.charts.revision;
  }

  get roots(): string[] {
    return this.options.roots;
  }

  /** The innermost one that holds a file. */
  rootOf(file: string): string | undefined {
    return this.roots.filter((root) => isInside(root, file)).sort((a, b) => b.length - a.length)[0];
  }

  setRoots(roots: string[]): void {
    this.options = { ...this.options, roots };
    this.forgetConfiguration();
  }

  /** By root, and under `undefined` for files outside them. */
  setEditorSettings(settings: Map<string | undefined, EditorLayers>): void {
    this.settings = settings;
    this.forgetConfiguration();
  }

  /** Makes the next check read configuration files, teams' advisories and charts again. */
  forgetConfiguration(): void {
    this.configurations.forget();
    this.charts.forget();
    this.editorExclusions.clear();
    this.ownRevision++;
  }

  isConfiguration(file: string): boolean {
    return nameOf(file) === CONFIG_FILE || this.team.holds(file);
  }

  /** Notes what a file says of other files. With no text, it no longer counts. */
  async learnFrom(file: string, text: string | undefined): Promise<void> {
    if (text === undefined) {
      this.learnt.delete(file);
    } else {
      this.learnt.add(file);
      this.learnNamesFrom(text);
    }
    if (!isOnDisk(file)) return;
    await this.kustomizations.learnFrom(file, text);
    await this.charts.learnOf(file);
    this.effects.learnOf(file, this.valuesFiles.update(file, text));
    // A team's own projects are pinned as ours are.
    const config = text === undefined ? undefined : await this.configurations.nearest(folderOf(file));
    this.pins.learnFrom(file, text, Catalogue.of((config?.knowledge ?? this.library.knowledge).projects));
  }

  hasLearntFrom(file: string): boolean {
    return this.learnt.has(file);
  }

  /** True if the text names a component that none has before. */
  learnNamesFrom(text: string): boolean {
    return this.need(this.namedIn(text));
  }

  /** Has these components' advisories in every context from now on. True if that is news. */
  need(ids: readonly ProjectId[]): boolean {
    const added = ids.filter((id) => !this.named.has(id));
    for (const id of added) this.named.add(id);
    if (added.length > 0) this.ownRevision++;
    return added.length > 0;
  }

  configurationOf(folder: string): Promise<ConfigFile | undefined> {
    return this.configurations.nearest(folder);
  }

  /** Tells which of a folder's entries are excluded. */
  async exclusionsIn(folder: string): Promise<(file: string) => boolean> {
    const config = await this.configurations.nearest(folder);
    return (file) => nameOf(file) !== CONFIG_FILE && (config?.excludes(file) || this.isExcludedInEditor(file));
  }

  /** With no file, or one that has no path, that of the first root. */
  async of(file: string | undefined): Promise<Context> {
    if (this.known.revision !== this.revision) this.known = { revision: this.revision, byFile: new Map() };
    const { byFile } = this.known;
    if (!byFile.has(file)) byFile.set(file, await this.workOut(file));
    return byFile.get(file)!;
  }

  private async workOut(file: string | undefined): Promise<Context> {
    const { roots, flags, areRootsApart } = this.options;
    const path = file !== undefined && isOnDisk(file) ? file : undefined;
    const folder = path ? folderOf(path) : roots[0];
    const config = folder === undefined ? undefined : await this.configurations.nearest(folder);
    const root = folder === undefined ? undefined : this.rootOf(folder);
    const editor = this.editorLayersOf(root);
    const layers: Context["layers"] = [
      ...(flags ? [{ origin: FLAG, settings: flags }] : []),
      ...(config?.layersFor(path) ?? []),
      ...editor.settings,
      ...(folder === undefined
        ? []
        : await this.pins.layersFor(folder, path, areRootsApart ? (root ?? folder) : undefined)),
      ...editor.fallbacks,
    ];
    const patch = path === undefined ? undefined : await this.kustomizations.patchRole(path);
    const inChart = path === undefined ? undefined : await this.charts.of(path);
    const isExcluded = path !== undefined && (inChart?.isIgnored || (await this.exclusionsIn(folder!))(path));
    const values = path === undefined ? undefined : this.valuesFiles.roleOf(path);
    const key = JSON.stringify([
      layers.map(({ origin, settings }) => [origin, settings]),
      patch,
      values,
      isExcluded,
      inChart?.chart.serial,
    ]);
    // Every check keeps its key, so files of one context share one string.
    if (key !== this.lastKey) this.lastKey = key;
    const versioned = layers.flatMap(({ settings }) => Object.keys(settings.components ?? {}));
    const knowledge = await this.library.components.addTo(config?.knowledge ?? this.library.knowledge, [
      ...this.named,
      ...versioned,
    ]);
    return { file: path, config, knowledge, layers, patch, values, inChart, isExcluded, key: this.lastKey };
  }

  private editorLayersOf(root: string | undefined): EditorLayers {
    return this.settings.get(root) ?? this.settings.get(undefined) ?? { settings: [], fallbacks: [] };
  }

  private isExcludedInEditor(file: string): boolean {
    const root = this.rootOf(file);
    if (root === undefined) return false;
    if (!this.editorExclusions.has(root)) {
      const globs = this.editorLayersOf(root).settings.flatMap(({ settings }) => settings.exclude ?? []);
      this.editorExclusions.set(root, globMatcher(globs, root));
    }
    return this.editorExclusions.get(root)!(file);
  }
}
