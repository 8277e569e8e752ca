import type { PatchRole } from "../../manifest/kustomize.js";
import { UNTOUCHED } from "../../manifest/overlays/layers.js";
import type { Source, Step } from "../../manifest/overlays/steps.js";
import { folderOf, inFolder, isOnDisk, nameOf, upwards } from "../paths.js";
import type { Texts } from "../texts.js";
import {
  type Build,
  deployersIn,
  KUSTOMIZATION_NAMES,
  kustomizationIn,
  mayHoldDeployer,
  readSource,
  readSteps,
} from "./builds.js";
import { type Effects, Layering } from "./layering.js";

/** In an order that does not depend on when each was read. */
function inOrder(builds: Iterable<Build>): Build[] {
  return [...builds].sort(({ source: a }, { source: b }) => Number(a.file > b.file) - Number(a.file < b.file));
}

/** Builds by the paths that they name. */
class BuildsByPath {
  private readonly builds = new Map<string, Set<Build>>();

  at(path: string): Build[] {
    return inOrder(this.builds.get(path) ?? []);
  }

  has(path: string): boolean {
    return this.builds.has(path);
  }

  add(paths: Iterable<string>, build: Build): void {
    for (const path of paths) this.builds.set(path, (this.builds.get(path) ?? new Set<Build>()).add(build));
  }

  delete(paths: Iterable<string>, build: Build): void {
    for (const path of paths) {
      const builds = this.builds.get(path);
      if (builds?.delete(build) && builds.size === 0) this.builds.delete(path);
    }
  }
}

/**
 * Knows which files are patches, and what is done to the others: from the kustomizations above a file, and any that a
 * walk has met. A change costs only what it touches, since a workspace may hold thousands.
 */
export class Kustomizations {
  /** Goes up whenever an answer may have changed. */
  revision = 0;
  private readonly byFolder = new Map<string, Build | undefined>();
  /** Flux's and Argo CD's objects, by file. */
  private readonly deployers = new Map<string, Build[]>();
  private readonly unreadDeployers = new Set<string>();
  /** Builds whose bases may be outside the walk, and have not been looked for. */
  private readonly unexplored = new Set<Build>();
  private readonly byInput = new BuildsByPath();
  private readonly byPatch = new BuildsByPath();
  /** By the files that their steps were read from. */
  private readonly byStepFile = new BuildsByPath();
  private readonly steps = new Map<Build, { steps: Step[]; files: string[] }>();
  private readonly stepFiles = new Map<string, Source>();
  private readonly effects = new Map<string, Effects>();
  private layering?: Layering;

  constructor(private readonly texts: Texts) {}

  /** Takes note of a file that was found or changed; with no text, of one that no longer counts. */
  async learnFrom(file: string, text: string | undefined): Promise<void> {
    if (this.stepFiles.has(file) && this.stepFiles.get(file)!.text !== text) {
      this.stepFiles.delete(file);
      for (const build of this.byStepFile.at(file)) this.forgetSteps(build);
      this.changed();
    }
    if (KUSTOMIZATION_NAMES.includes(nameOf(file))) await this.learnKustomization(file, text);
    this.forgetDeployers(file);
    if (text !== undefined && mayHoldDeployer(text)) {
      this.unreadDeployers.add(file);
      this.changed();
    }
  }

  /** After files have come or gone: keeps only what was read from files that a walk follows. */
  keepOnly(isFollowed: (file: string) => boolean): void {
    for (const [folder, build] of this.byFolder) if (!build || !isFollowed(build.source.file)) this.forget(folder);
    for (const build of this.byFolder.values()) this.unexplored.add(build!);
    // Where their paths lead depends on which folders exist.
    for (const file of [...this.deployers.keys()]) {
      this.forgetDeployers(file);
      this.unreadDeployers.add(file);
    }
    this.changed();
  }

  /** Those that a walk has met, and those that they take in. */
  async all(): Promise<Build[]> {
    await this.readWhatIsLeft();
    const builds = [...this.byFolder.values(), ...[...this.deployers.values()].flat()];
    return inOrder(builds.filter((build) => build !== undefined));
  }

  async isInKustomization(folder: string): Promise<boolean> {
    return (await this.buildIn(folder)) !== undefined;
  }

  async patchRole(file: string): Promise<PatchRole | undefined> {
    await this.readAbove(file);
    return this.byPatch.at(file).at(-1)?.patches.get(file);
  }

  /** The kustomization files that name a file among their resources. */
  listing(file: string): Build[] {
    return this.byInput.at(file).filter(({ by }) => by === "kustomize");
  }

  /** Undefined until `load` has been called for the file. */
  effectsOn(file: string): Effects | undefined {
    return isOnDisk(file) ? this.effects.get(file) : { kustomized: UNTOUCHED, stamp: "" };
  }

  async load(file: string): Promise<Effects> {
    const known = this.effectsOn(file);
    if (known) return known;
    await this.readAbove(file);
    await this.readWhatIsLeft();
    this.layering ??= new Layering({
      including: (path) => this.including(path),
      buildIn: (folder) => this.buildIn(folder),
      stepsOf: (build) => this.stepsOf(build),
      revisionOf: (each) => this.texts.revisionOf(each),
    });
    const own = this.byFolder.get(folderOf(file));
    const inline = own?.source.file === file ? [own] : (this.deployers.get(file) ?? []);
    const effects = await this.layering.effectsOn(file, [...inline, ...this.byPatch.at(file)]);
    this.effects.set(file, effects);
    return effects;
  }

  private changed(): void {
    this.revision++;
    this.layering = undefined;
    this.effects.clear();
  }

  private async learnKustomization(file: string, text: string | undefined): Promise<void> {
    const folder = folderOf(file);
    const known = this.byFolder.get(folder)?.source;
    if (known?.file !== file || known.text !== text) this.forget(folder);
    const build = text === undefined ? undefined : await this.buildIn(folder);
    // Read the steps during the walk, which pauses for typing. Otherwise the first check of a base would read all its
    // overlays at once.
    if (build) await this.stepsOf(build);
  }

  private async readAbove(path: string): Promise<void> {
    for (const folder of upwards(folderOf(path))) if (!this.byFolder.has(folder)) await this.buildIn(folder);
  }

  private async buildIn(folder: string): Promise<Build | undefined> {
    if (this.byFolder.has(folder)) return this.byFolder.get(folder);
    const names = KUSTOMIZATION_NAMES.map((name) => inFolder(folder, name));
    const file = await this.texts.firstThatExists(names);
    const build = file === undefined ? undefined : kustomizationIn(await readSource(file, this.texts));
    this.byFolder.set(folder, build);
    if (build) this.add(build);
    return build;
  }

  private async readWhatIsLeft(): Promise<void> {
    for (const file of this.unreadDeployers) {
      const builds = await deployersIn(file, this.texts);
      this.unreadDeployers.delete(file);
      this.deployers.set(file, builds);
      for (const build of builds) this.add(build);
    }
    for (const build of this.unexplored) {
      this.unexplored.delete(build);
      for (const input of inputsOf(build)) if (!/\.(?:ya?ml|json)$/.test(input)) await this.buildIn(input);
    }
  }

  /** Those that name a file or folder, or a folder above it with no kustomization, which Flux takes in whole. */
  private async including(path: string): Promise<Build[]> {
    const above = [...upwards(folderOf(path))];
    const builds = this.byInput.at(path);
    for (const folder of above.slice(0, above.findLastIndex((each) => this.byInput.has(each)) + 1)) {
      if (await this.buildIn(folder)) break;
      const isDirectlyIn = folder === above[0] && !this.byFolder.get(path);
      for (const build of this.byInput.at(folder)) if (build.by !== "argo" || isDirectlyIn) builds.push(build);
    }
    return builds;
  }

  private async stepsOf(build: Build): Promise<{ steps: Step[]; files: string[] }> {
    let read = this.steps.get(build);
    if (!read) {
      read = await readSteps(build, async (file) => {
        if (!this.stepFiles.has(file)) this.stepFiles.set(file, await readSource(file, this.texts));
        return this.stepFiles.get(file)!;
      });
      this.steps.set(build, read);
      this.byStepFile.add(read.files, build);
    }
    return read;
  }

  private add(build: Build): void {
    this.byInput.add(inputsOf(build), build);
    this.byPatch.add(build.patches.keys(), build);
    this.unexplored.add(build);
    this.changed();
  }

  private remove(build: Build): void {
    this.byInput.delete(inputsOf(build), build);
    this.byPatch.delete(build.patches.keys(), build);
    this.unexplored.delete(build);
    this.forgetSteps(build);
    this.changed();
  }

  private forget(folder: string): void {
    const build = this.byFolder.get(folder);
    // A folder that was known to have none may have one now, so that is a change too.
    if (this.byFolder.delete(folder)) this.changed();
    if (build) this.remove(build);
  }

  private forgetDeployers(file: string): void {
    for (const build of this.deployers.get(file) ?? []) this.remove(build);
    this.deployers.delete(file);
    this.unreadDeployers.delete(file);
  }

  private forgetSteps(build: Build): void {
    const files = this.steps.get(build)?.files ?? [];
    this.steps.delete(build);
    this.byStepFile.delete(files, build);
    for (const file of files) if (!this.byStepFile.has(file)) this.stepFiles.delete(file);
  }
}

function inputsOf({ resources, components }: Build): string[] {
  return [...resources, ...components];
}
