import { encryptedValuesIn, type Foreign, isTerraform, placeholderBehind, whollyForeign } from "./foreign.js";
import { LimitError, LIMITS } from "./limits.js";
import { detach, hasLoneReturn, Lines } from "./lines.js";
import type { Problem } from "./node.js";
import type { ImpliedKind } from "./resource.js";
import { type ParseOptions, parseSegment, type Segment } from "./segment.js";
import { splitSegments } from "./split.js";
import type { Capabilities } from "./template/capabilities.js";
import { Chart } from "./template/chart.js";
import { outlineOf } from "./template/outline.js";

export interface PlacedSegment {
  /** Add this to an offset in the segment to get one in the file. */
  start: number;
  segment: Segment;
  /** Set for one item of a long list. */
  list?: ImpliedKind;
}

/** One file's text, parsed. Parsing never throws: what cannot be read is listed in `problems`. */
export class Manifest {
  readonly segments: PlacedSegment[] = [];
  readonly problems: Problem[] = [];
  /** What is sound, but in a form that we do not read. */
  readonly foreign: Foreign[] = [];
  private index?: Lines;
  /** The source of the file's named templates. */
  private definitions = "";

  /** Segments that `previous` parsed, with the same options, are used again. */
  constructor(
    readonly text: string,
    readonly options: ParseOptions,
    previous?: Manifest,
  ) {
    try {
      this.parse(options, previous);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      const last = this.segments.at(-1);
      const message = `It has ${error.message}${last ? ", and was read only up to here" : ""}`;
      this.problems.push({ offset: last ? last.start + last.segment.text.length : 0, message, limit: true });
    }
  }

  get lines(): Lines {
    return (this.index ??= new Lines(this.text));
  }

  get isKubernetes(): boolean {
    return this.segments.some(({ segment }) => segment.resources.length > 0);
  }

  /** The file as it renders on another cluster. It is this same object unless a template asks about the cluster. */
  renderedFor(capabilities: Capabilities): Manifest {
    const asksCluster = this.segments.some(({ segment }) => segment.renderedFor);
    return asksCluster ? new Manifest(this.text, { ...this.options, capabilities }) : this;
  }

  segmentAt(offset: number): PlacedSegment | undefined {
    return this.segments.findLast(({ start }) => start <= offset);
  }

  private parse(options: ParseOptions, previous: Manifest | undefined): void {
    if (this.text.length > LIMITS.fileBytes) throw new LimitError("characters", LIMITS.fileBytes);
    if (isTerraform(options.file ?? "")) return;
    const source = normalise(this.text);
    const foreign = options.chart ? undefined : whollyForeign(source);
    if (foreign) return void this.foreign.push(foreign);
    const { wholes, definitions } = outlineOf(source);
    this.definitions = definitions;
    const ownChart = definitions ? new Chart({ templates: [definitions] }) : undefined;
    const parts = splitSegments(source, wholes);
    const old = previous?.definitions === definitions ? previous.segments : [];
    const reused = new Set<Segment>();
    const shared = { ownChart, list: undefined, ...options };
    let size = 0;
    for (const [index, { start, end, list }] of parts.entries()) {
      const text = source.slice(start, end);
      // An unchanged segment keeps its place, counted from one end of the file or the other.
      const known = [old[index], old[index + old.length - parts.length]].find(
        (each) => each?.segment.text === text && isSameList(each.list, list) && !reused.has(each.segment),
      );
      const segment = known?.segment ?? parseSegment(detach(text), list ? { ...shared, list } : shared);
      reused.add(segment);
      if ((size += segment.size) > LIMITS.valuesPerFile) throw new LimitError("values", LIMITS.valuesPerFile);
      this.segments.push({ start, segment, list });
      for (const problem of segment.problems) this.note({ ...problem, offset: start + problem.offset }, source);
    }
    const encrypted = this.isKubernetes || options.values?.file ? encryptedValuesIn(source) : undefined;
    if (encrypted) this.foreign.push(encrypted);
  }

  private note(problem: Problem, source: string): void {
    const placeholder = this.options.chart ? undefined : placeholderBehind(problem, source);
    if (!placeholder) this.problems.push(problem);
    else if (this.foreign.length === 0) this.foreign.push(placeholder);
  }
}

function isSameList(a: ImpliedKind | undefined, b: ImpliedKind | undefined): boolean {
  return a?.kind === b?.kind && a?.apiVersion === b?.apiVersion;
}

/** Byte order marks (joined files have several) and lone carriage returns become line feeds, at the same offsets. */
function normalise(text: string): string {
  return text.includes("\uFEFF") || hasLoneReturn(text) ? text.replace(/^\uFEFF|\r(?!\n)/gm, "\n") : text;
}
