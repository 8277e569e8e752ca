import { type Kustomized, UNTOUCHED } from "./alterations.js";
import type { Manifest } from "./manifest.js";
import { entriesOf, type Node, nodeAt, stringAt } from "./node.js";
import { nameOf, type Resource } from "./resource.js";
import type { Segment } from "./segment.js";

/** A resource, and where it is. */
export interface Neighbour {
  file: string;
  manifest: Manifest;
  /** Where its segment starts in the file. */
  start: number;
  resource: Resource;
}

/** The resources around one file: its own, and the rest of the workspace's. Patches are not among them. */
export interface Surroundings {
  readonly file: string;
  /** By kind, of any group; with no name, all of that kind. */
  find(kind: string, name?: string): Neighbour[];
  /** As `find`, in this file only. */
  own(kind: string, name?: string): Neighbour[];
  /** As `find`, but undefined if too many files hold one to read them all for each check. */
  few(kind: string, name?: string): Neighbour[] | undefined;
  /** What Kustomize does to the resources of any file. */
  kustomized(file: string): Kustomized;
  /** Pods and workloads whose pods have a label. */
  withPodLabel(key: string, value: string): Neighbour[];
}

/** A label that this many files share cannot tell us which pods a Service means. */
const MOST_FILES_FOR_A_LABEL = 50;
const FEW_FILES = 200;

const POD_PATHS = [["spec", "template"], ["spec", "jobTemplate", "spec", "template"]];

/** The keys from a resource's root to the pod or pod template in it. */
export function podPath({ kind, root }: Resource): string[] | undefined {
  return kind === "Pod" ? [] : POD_PATHS.find((path) => nodeAt(root, ...path, "spec", "containers"));
}

export function podLabels(resource: Resource): Node | undefined {
  const path = podPath(resource);
  return path && nodeAt(resource.root, ...path, "metadata", "labels");
}

function keysOf(resource: Resource): string[] {
  if (resource.isPatch) return [];
  const labels = entriesOf(podLabels(resource)).map(({ key, value }) => `${key}=${stringAt(value)}`);
  return [resource.kind, `${resource.kind}/${nameOf(resource)}`, ...labels];
}

/** Knows which file holds what. It keeps names only, and asks `load` for a file when a check needs its content. */
export class WorkspaceIndex {
  private readonly places = new Map<string, Map<string, number[]>>();
  private readonly keysByFile = new Map<string, string[]>();
  private readonly keysBySegment = new WeakMap<Segment, string[]>();

  constructor(private readonly load: (file: string) => Manifest | undefined, private readonly kustomized: Surroundings["kustomized"] = () => UNTOUCHED) {}

  /** Takes a file's new content, or forgets the file. */
  update(file: string, manifest: Manifest | undefined): void {
    for (const key of this.keysByFile.get(file) ?? []) {
      const files = this.places.get(key)!;
      if (files.delete(file) && files.size === 0) this.places.delete(key);
    }
    const keys: string[] = [];
    manifest?.segments.forEach(({ segment }, index) => {
      for (const key of this.keysIn(segment)) {
        let files = this.places.get(key);
        if (!files) this.places.set(key, (files = new Map()));
        if (!files.has(file)) keys.push(key);
        if (!files.get(file)?.push(index)) files.set(file, [index]);
      }
    });
    if (keys.length > 0) this.keysByFile.set(file, keys);
    else this.keysByFile.delete(file);
  }

  get files(): string[] {
    return [...this.keysByFile.keys()];
  }

  /** `onUse` hears each time that a check looks beyond its own resource. */
  around(file: string, onUse?: () => void): Surroundings {
    const lookUp = (key: string, mostFiles = Infinity): Neighbour[] => {
      onUse?.();
      const files = [...(this.places.get(key) ?? [])];
      return (files.length > mostFiles ? files.filter(([each]) => each === file) : files).flatMap(([each, indexes]) => this.read(each, indexes, key));
    };
    const keyOf = (kind: string, name?: string): string => (name === undefined ? kind : `${kind}/${name}`);
    return {
      file,
      find: (kind, name) => lookUp(keyOf(kind, name)),
      own: (kind, name) => lookUp(keyOf(kind, name), 0),
      few: (kind, name) => ((this.places.get(keyOf(kind, name))?.size ?? 0) > FEW_FILES ? undefined : lookUp(keyOf(kind, name))),
      kustomized: (each) => {
        onUse?.();
        return this.kustomized(each);
      },
      withPodLabel: (key, value) => lookUp(`${key}=${value}`, MOST_FILES_FOR_A_LABEL),
    };
  }

  private read(file: string, indexes: number[], key: string): Neighbour[] {
    const manifest = this.load(file);
    return indexes.flatMap((index) => {
      const placed = manifest?.segments[index];
      // The file may have changed on disk since it was indexed.
      if (!manifest || !placed || !this.keysIn(placed.segment).includes(key)) return [];
      const { resources } = placed.segment;
      const matching = resources.length === 1 ? resources : resources.filter((resource) => keysOf(resource).includes(key));
      return matching.map((resource) => ({ file, manifest, start: placed.start, resource }));
    });
  }

  private keysIn(segment: Segment): string[] {
    let keys = this.keysBySegment.get(segment);
    if (!keys) this.keysBySegment.set(segment, (keys = [...new Set(segment.resources.flatMap(keysOf))]));
    return keys;
  }
}

/** Two omitted namespaces are the same one; an omitted one against a named one, or a templated one, is unknown. */
export function isSameNamespace(a: Resource, b: Resource): boolean | undefined {
  const [left, right] = [a, b].map(({ root }) => nodeAt(root, "metadata", "namespace"));
  if (!left && !right) return true;
  return left?.kind === "scalar" && right?.kind === "scalar" ? left.value === right.value : undefined;
}
