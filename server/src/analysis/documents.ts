import { settingsFromComments } from "../features/settings/directives.js";
import { type Kustomized, UNTOUCHED } from "../manifest/overlays/layers.js";
import { directivesIn } from "../manifest/comments.js";
import { Manifest } from "../manifest/manifest.js";
import { type Surroundings, WorkspaceIndex } from "../manifest/workspace.js";
import { Basis } from "./basis.js";
import type { Context, Contexts } from "./context/contexts.js";
import { type Document, isTemplate, parseKeyOf, parseOptionsOf } from "./document.js";
import { FileError, unlessUnreadable } from "./host.js";
import { RecentManifests } from "./recent-manifests.js";
import { Renditions } from "./rendering/renditions.js";
import { Setups } from "./setups.js";
import type { Texts } from "./texts.js";

/** What came of some work on a file. There is no result if the file is excluded, or cannot be read. */
export interface Outcome<Result> {
  result?: Result;
  /** Why it cannot be read. */
  error?: string;
  basis: Basis;
}

type Parsed = Omit<Document, "surroundings">;

/** The state of a file when it was put in the index. */
interface Indexed {
  revision: number;
  isTemplate: boolean;
  /** The part of its context that its tree depends on. */
  parsedUnder: string;
}

/** Parses files, keeps the index of their resources, and gives a check all that it needs before it runs. */
export class Documents {
  readonly setups = new Setups();
  readonly renditions: Renditions;
  private readonly index = new WorkspaceIndex(
    (file) => this.neighbourIfLoaded(file),
    (file) => this.effectsIfLoaded(file),
  );
  private readonly recent = new RecentManifests((file) => this.texts.isOpen(file));
  private readonly indexed = new Map<string, Indexed>();
  // For the work in hand: what it asked for in vain, and the neighbours that must stay until it is done.
  private readonly missingNeighbours = new Set<string>();
  private readonly missingEffects = new Set<string>();
  private readonly held = new Map<string, Manifest | undefined>();

  constructor(
    private readonly texts: Texts,
    private readonly contexts: Contexts,
  ) {
    this.renditions = new Renditions(texts, contexts, this.setups);
  }

  /**
   * Runs pure, synchronous work on a file. Which other files it needs shows only as it runs, and keeping them all
   * would take too much memory. So if it asks for one that is not loaded, we load that and run the work again.
   */
  async use<Result>(file: string, work: (document: Document) => Result): Promise<Outcome<Result>> {
    const context = await this.contexts.of(file);
    const newBasis = (): Basis =>
      new Basis(file, context, {
        texts: this.texts,
        contexts: this.contexts,
        index: this.index,
        renditions: this.renditions,
      });
    try {
      const parsed = await this.parseAndIndex(file, context);
      if (!parsed) return { basis: newBasis() };
      // A file is learnt from when it is edited or a walk finds it, and neither may have happened to this one.
      if (!this.contexts.hasLearntFrom(file) && this.contexts.learnNamesFrom(parsed.manifest.text))
        return await this.use(file, work);
      this.held.set(file, parsed.manifest);
      const rendered = await this.renditions.viewFrom(file, parsed.checker);
      for (;;) {
        const basis = newBasis();
        const result = work({ rendered, surroundings: this.surroundingsOf(basis), ...parsed });
        if (!(await this.loadWhatWasMissing())) return { result, basis };
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return { error: error.message, basis: newBasis() };
    } finally {
      this.held.clear();
    }
  }

  /** Brings the index up to date with one file. Cheap when it is. */
  async ensureIndexed(file: string): Promise<void> {
    const context = await this.contexts.of(file);
    if (!this.isIndexed(file, context)) await unlessUnreadable(this.parseAndIndex(file, context));
  }

  forget(file: string): void {
    this.index.update(file, undefined);
    this.indexed.delete(file);
    this.recent.delete(file);
  }

  private isIndexed(file: string, context: Context): boolean {
    const known = this.indexed.get(file);
    return known?.revision === this.texts.revisionOf(file) && known.parsedUnder === partFor(context, known.isTemplate);
  }

  /** Undefined for an excluded file. Rejects with `FileError`. */
  private async parseAndIndex(file: string, context: Context): Promise<Parsed | undefined> {
    if (context.isExcluded) return void this.forget(file);
    const parsed = await this.parse(file, context).catch((error: unknown) => {
      this.forget(file);
      throw error;
    });
    if (!this.isIndexed(file, context)) {
      const template = isTemplate(parsed.manifest.text);
      const revision = this.texts.revisionOf(file);
      this.index.update(file, parsed.manifest);
      this.indexed.set(file, { revision, isTemplate: template, parsedUnder: partFor(context, template) });
    }
    return parsed;
  }

  private async parse(file: string, context: Context): Promise<Parsed> {
    const text = await this.texts.read(file);
    const directives = directivesIn(text);
    const comments = settingsFromComments(directives);
    const setup = this.setups.of(context, file, comments);
    const options = parseOptionsOf(context, setup.checker);
    const key = parseKeyOf(options, isTemplate(text));
    const manifest = this.recent.parse(file, text, key, (previous) => new Manifest(text, options, previous));
    return { file, context, manifest, directives, commentProblems: comments.problems, ...setup };
  }

  /** They note in `basis` all that is asked of them. */
  private surroundingsOf(basis: Basis): Surroundings {
    const surroundings = this.index.around(basis.file, (key) => basis.keys.set(key, this.index.revisionOf(key)));
    // Each segment of a file asks.
    const known = new Map<string, Kustomized>();
    const kustomized = (file: string): Kustomized => {
      if (!known.has(file)) {
        basis.effects.set(file, this.contexts.effects.on(file)?.stamp ?? "");
        known.set(file, surroundings.kustomized(file));
      }
      return known.get(file)!;
    };
    return { ...surroundings, kustomized };
  }

  private neighbourIfLoaded(file: string): Manifest | undefined {
    if (this.held.has(file)) return this.held.get(file);
    const manifest = this.recent.get(file);
    if (manifest) this.held.set(file, manifest);
    else this.missingNeighbours.add(file);
    return manifest;
  }

  private effectsIfLoaded(file: string): Kustomized {
    const effects = this.contexts.effects.on(file);
    if (!effects) this.missingEffects.add(file);
    return effects?.kustomized ?? UNTOUCHED;
  }

  /** False if the work would come out the same with it. */
  private async loadWhatWasMissing(): Promise<boolean> {
    const [neighbours, effects] = [[...this.missingNeighbours], [...this.missingEffects]];
    this.missingNeighbours.clear();
    this.missingEffects.clear();
    for (const file of neighbours) {
      this.held.set(file, (await unlessUnreadable(this.parse(file, await this.contexts.of(file))))?.manifest);
    }
    const { revision } = this.contexts.effects;
    // The work took these files to be untouched, as most are.
    let wasWrong = false;
    for (const file of effects) if ((await this.contexts.effects.load(file)).kustomized !== UNTOUCHED) wasWrong = true;
    return neighbours.length > 0 || wasWrong || this.contexts.effects.revision !== revision;
  }
}

function partFor({ key, patch, values, isExcluded }: Context, isTemplate: boolean): string {
  return isTemplate ? key : JSON.stringify([patch, values, isExcluded]);
}
