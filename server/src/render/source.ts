import { LimitError } from "../manifest/limits.js";
import { Lines } from "../manifest/lines.js";
import { Manifest } from "../manifest/manifest.js";
import type { Entry, Node } from "../manifest/node.js";
import type { ParseOptions } from "../manifest/segment.js";
import { parseDocument, splitDocuments } from "../manifest/yaml/document.js";
import { parseEmbedded } from "../manifest/yaml/embedded.js";
import { follow, type Step, stepsTo, textOf } from "./steps.js";

/** A value in a file that a person wrote. */
export interface Spot {
  source: SourceFile;
  node: Node;
  entry?: Entry;
  /** Add this to the node's offsets to get those in the file. */
  base?: number;
  /** The file's whole text is the value, as when a generator puts it in a ConfigMap. */
  isWholeFile?: boolean;
}

/** Where one rendered value came from. */
export interface Trace {
  /** The patch, variable or release's value that supplied it. */
  cause?: Spot;
  /** The chart's own default that supplied it. */
  byDefault?: Spot;
  /** The same field in the base or the template. */
  written?: Spot;
  /** The best that is known failing those, down to the line that names the chart. */
  near: Spot;
}

/** A YAML document, as written or as rendered, that can tell where each of its values came from. */
export interface Traced {
  readonly text: string;
  readonly root: Node;
  /** Every file that a trace may end in. */
  readonly sources: SourceFile[];
  /** A caller that has a tree of this text gives its `root`, which saves parsing it again. */
  trace(steps: Step[], root?: Node): Trace;
}

/** A part of a document or a file, such as a patch or a layer of values. */
export interface Fragment {
  root: Node;
  sources: SourceFile[];
  spotAt(steps: Step[]): Spot;
}

const NOTHING: Node = { kind: "scalar", value: null, start: 0, end: 0 };

/** A file as it was when a render read it. It is parsed only if that is needed. */
export class SourceFile {
  private parsed?: Traced[];
  private asManifest?: Manifest;
  private index?: Lines;

  /** Findings can be shown only in a file that `isChecked`: not in an excluded one, or in a downloaded chart. */
  constructor(
    readonly file: string,
    readonly text: string,
    readonly isChecked: boolean,
    private options: ParseOptions,
  ) {}

  get documents(): Traced[] {
    return (this.parsed ??= rootsIn(this.text).map(({ root, text }) => written(this, root, text)));
  }

  get manifest(): Manifest {
    return (this.asManifest ??= new Manifest(this.text, this.options));
  }

  get lines(): Lines {
    return (this.index ??= new Lines(this.text));
  }

  get top(): Spot {
    return { source: this, node: this.documents[0]?.root ?? NOTHING };
  }

  /** For a template, which reads differently with the rest of its chart. */
  parseWith(options: ParseOptions): void {
    this.options = options;
  }
}

function written(source: SourceFile, root: Node, text: string): Traced {
  const trace = (steps: Step[]): Trace => {
    const found = follow(root, steps);
    const near = { source, node: found.at(-1)?.node ?? root, entry: found.at(-1)?.entry };
    return { written: found.length === steps.length ? near : undefined, near };
  };
  return { text, root, sources: [source], trace };
}

/** The documents that parse. None past our limits. */
export function rootsIn(text: string): { root: Node; text: string }[] {
  try {
    return splitDocuments(text).flatMap(({ start, end }) => {
      const { root, error } = parseDocument(text.slice(start, end), [], start);
      return root && !error && (root.kind === "map" || root.kind === "seq")
        ? { root, text: text.slice(start, end) }
        : [];
    });
  } catch (error) {
    if (error instanceof LimitError) return [];
    throw error;
  }
}

/** A document that a program wrote. Most are never looked into, so it is parsed late. */
class Generated implements Traced {
  private parsed?: Node;

  constructor(
    readonly text: string,
    readonly sources: SourceFile[],
    readonly trace: Traced["trace"],
  ) {}

  get root(): Node {
    return (this.parsed ??= rootsIn(this.text)[0]?.root ?? NOTHING);
  }
}

export function generated(text: string, sources: SourceFile[], trace: Traced["trace"]): Traced {
  return new Generated(text, sources, trace);
}

export function spotAt(document: Traced, steps: Step[]): Spot {
  const { cause, byDefault, written, near } = document.trace(steps);
  return [cause, byDefault, written].find((spot) => spot?.source.isChecked) ?? near;
}

/** Where one of a document's own nodes came from. */
export function spotOf(document: Traced, node: object): Spot {
  return spotAt(document, stepsTo(document.root, node));
}

/** As `spotOf`, but the field's own line counts ahead of a variable or a value that fills it. */
export function writtenSpotOf(document: Traced, node: object): Spot {
  const { written } = document.trace(stepsTo(document.root, node));
  return written?.source.isChecked ? written : spotOf(document, node);
}

export function fragmentOf(document: Traced, root: Node = document.root): Fragment {
  let above: Step[] | undefined;
  return {
    root,
    sources: document.sources,
    spotAt: (steps) => spotAt(document, [...(above ??= stepsTo(document.root, root)), ...steps]),
  };
}

/** The YAML documents inside one of a document's strings. */
export function fragmentsIn(document: Traced, string: Node): Fragment[] {
  return rootsIn(textOf(string) ?? "").map(({ root }) => ({
    root,
    sources: document.sources,
    spotAt: (steps) => inside(spotOf(document, string), steps),
  }));
}

/** Follows a path into a string, or a whole file, that holds YAML. */
export function inside(string: Spot, steps: Step[]): Spot {
  const { source, node, base = 0, isWholeFile } = string;
  const documents = isWholeFile ? source.documents : (parseEmbedded(source.text.slice(base), node)?.trees ?? []);
  const paths = documents.map(({ root }) => (root ? follow(root, steps) : []));
  const last = paths.sort((a, b) => b.length - a.length)[0]?.at(-1);
  return last ? { source, node: last.node, entry: last.entry, base } : string;
}
