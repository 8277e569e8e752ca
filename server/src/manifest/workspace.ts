import { detach } from "./lines.js";
import type { Manifest } from "./manifest.js";
import { entriesOf, itemsAt, lastStartingBy, type Node, nodeAt, stringAt } from "./node.js";
import { type Kustomized, UNTOUCHED } from "./overlays/layers.js";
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
export interface Lookups {
  readonly file: string;
  /** By kind, of any group; with no name, all of that kind. */
  find(kind: string, name?: string): Neighbour[];
  /** As `find`, in this file only. */
  own(kind: string, name?: string): Neighbour[];
  /** As `find`, but undefined if too many files hold one to read them all for each check. */
  few(kind: string, name?: string): Neighbour[] | undefined;
  /** Pods and workloads whose pods have all these `labelKeys`: this file's, or else those of the nearest folder. */
  withPodLabels(...labels: string[]): Neighbour[];
  /** Pods and workloads of this file that have a claim as a volume. */
  withClaim(name: string): Neighbour[];
  /** Policies that target, and routes that send to, an object of this kind and name, in any namespace. */
  referringTo(kind: string, name: string): Neighbour[];
}

export interface Surroundings extends Lookups {
  /** What Kustomize does to the resources of any file. */
  kustomized(file: string): Kustomized;
}

/** Labels that this many files share cannot tell us which pods a Service means. */
const MOST_FILES_FOR_A_SELECTOR = 50;
const FEW_FILES = 200;
/** This many objects of one name or label say nothing of any one of them, and comparing all with all would take long. */
const MOST_NAMESAKES = 200;

const POD_PATHS = [
  ["spec", "template"],
  ["spec", "jobTemplate", "spec", "template"],
];

/** The keys from a resource's root to the pod or pod template in it. */
export function podPath({ kind, root }: Resource): string[] | undefined {
  return kind === "Pod" ? [] : POD_PATHS.find((path) => nodeAt(root, ...path, "spec", "containers"));
}

/** The index's keys for a pod's labels or a selector. A selector reaches no other namespace, so that is in each key. */
export function labelKeys({ root }: Resource, labels: Node | undefined): string[] {
  const namespace = nodeAt(root, "metadata", "namespace");
  if (namespace && namespace.kind !== "scalar") return [];
  const prefix = namespace ? `${namespace.value}:` : "";
  return entriesOf(labels).map(({ key, value }) => `${prefix}${key}=${stringAt(value)}`);
}

export function targetRefsOf({ root }: Resource): Node[] {
  const single = nodeAt(root, "spec", "targetRef");
  return [...(single ? [single] : []), ...itemsAt(root, "spec", "targetRefs")];
}

export function backendRefsOf({ root }: Resource): Node[] {
  return itemsAt(root, "spec", "rules").flatMap((rule) => itemsAt(rule, "backendRefs"));
}

function referenceKeysOf(resource: Resource): string[] {
  return [...targetRefsOf(resource), ...backendRefsOf(resource)].map(
    (reference) => `to ${stringAt(reference, "kind") ?? "Service"}/${stringAt(reference, "name")}`,
  );
}

/** A class that is marked as the default is also found under this name, which no object can have. */
export const DEFAULT_CLASS = "(default)";
const DEFAULT_MARKS = new Map([
  ["StorageClass", "storageclass.kubernetes.io/is-default-class"],
  ["IngressClass", "ingressclass.kubernetes.io/is-default-class"],
]);

function isDefaultClass({ kind, root }: Resource): boolean {
  const mark = DEFAULT_MARKS.get(kind);
  return mark !== undefined && stringAt(root, "metadata", "annotations", mark) === "true";
}

function keysOf(resource: Resource): string[] {
  // Of what a chart makes, only a class is sure to keep the name that its values give.
  if (resource.isPatch || (resource.isGuess && !(resource.kind.endsWith("Class") && nameOf(resource)))) return [];
  const own = [detach(resource.kind), `${resource.kind}/${nameOf(resource)}`];
  if (isDefaultClass(resource)) own.push(`${resource.kind}/${DEFAULT_CLASS}`);
  const path = podPath(resource);
  if (!path) return [...own, ...new Set(referenceKeysOf(resource))];
  const labels = labelKeys(resource, nodeAt(resource.root, ...path, "metadata", "labels"));
  const claims = itemsAt(resource.root, ...path, "spec", "volumes").flatMap(
    (volume) => stringAt(volume, "persistentVolumeClaim", "claimName") ?? [],
  );
  return [...new Set([...own, ...labels, ...claims.map((name) => `claim ${name}`)])];
}

/** Knows which file holds what. It keeps names only, and asks `load` for a file when a check needs its content. */
export class WorkspaceIndex {
  private readonly places = new Map<string, Map<string, number[]>>();
  private readonly keysByFile = new Map<string, string[]>();
  /** Only of the keys that someone has asked about. */
  private readonly revisions = new Map<string, number>();
  private readonly bySegment = new WeakMap<Segment, Map<string, Resource[]>>();

  constructor(
    private readonly load: (file: string) => Manifest | undefined,
    private readonly kustomized: Surroundings["kustomized"] = () => UNTOUCHED,
  ) {}

  /** Takes a file's new content, or forgets the file. */
  update(file: string, manifest: Manifest | undefined): void {
    for (const key of this.keysByFile.get(file) ?? []) {
      this.touch(key);
      const files = this.places.get(key)!;
      if (files.delete(file) && files.size === 0) this.places.delete(key);
    }
    const keys: string[] = [];
    manifest?.segments.forEach(({ segment }, index) => {
      for (const key of this.contentsOf(segment).keys()) {
        let files = this.places.get(key);
        if (!files) this.places.set(key, (files = new Map()));
        if (!files.has(file)) keys.push(key);
        if (!files.get(file)?.push(index)) files.set(file, [index]);
      }
    });
    for (const key of keys) this.touch(key);
    if (keys.length > 0) this.keysByFile.set(file, keys);
    else this.keysByFile.delete(file);
  }

  /** Stays the same for as long as the files that are under a key do. */
  revisionOf(key: string): number {
    if (!this.revisions.has(key)) this.revisions.set(key, 0);
    return this.revisions.get(key)!;
  }

  /** `onUse` hears each time that a check looks beyond its own file, and under which key. */
  around(file: string, onUse?: (key: string) => void): Surroundings {
    const lookUp = (key: string, mostFiles = Infinity): Neighbour[] => {
      if (mostFiles > 0) onUse?.(key);
      const files = this.places.get(key);
      if (!files) return [];
      const found: Neighbour[] = [];
      const most = /^\w+$/.test(key) ? Infinity : MOST_NAMESAKES;
      // Sorted, so that an answer does not depend on the order in which files were read.
      for (const each of files.size > mostFiles ? [file] : [...files.keys()].sort()) {
        if (!this.collect(each, key, found, most)) return [];
      }
      return found;
    };
    const keyOf = (kind: string, name?: string): string => (name === undefined ? kind : `${kind}/${name}`);
    return {
      file,
      find: (kind, name) => lookUp(keyOf(kind, name)),
      own: (kind, name) => lookUp(keyOf(kind, name), 0),
      few: (kind, name) => {
        onUse?.(keyOf(kind, name));
        return (this.places.get(keyOf(kind, name))?.size ?? 0) > FEW_FILES ? undefined : lookUp(keyOf(kind, name));
      },
      kustomized: this.kustomized,
      withPodLabels: (...labels) => this.podsNear(file, labels, onUse),
      referringTo: (kind, name) => lookUp(`to ${kind}/${name}`, FEW_FILES),
      withClaim: (name) => lookUp(`claim ${name}`, 0),
    };
  }

  /** The names alone tell which files to read, so a Service does not make us parse every copy of an application. */
  private podsNear(file: string, labels: string[], onUse?: (key: string) => void): Neighbour[] {
    const holders = labels.map((label) => this.places.get(label) ?? new Map<string, number[]>());
    const rarest = holders.reduce((a, b) => (b.size < a.size ? b : a));
    const hasAll = (each: string): boolean => holders.every((files) => files.has(each));
    const podsIn = (files: string[]): Neighbour[] => {
      const found: Neighbour[] = [];
      if (!files.every((each) => this.collect(each, labels[holders.indexOf(rarest)]!, found, MOST_NAMESAKES)))
        return [];
      if (labels.length === 1) return found;
      return found.filter(({ manifest, start, resource }) => {
        const contents = this.contentsOf(manifest.segments[lastStartingBy(manifest.segments, start)]!.segment);
        return labels.every((label) => contents.get(label)?.includes(resource));
      });
    };
    const own = hasAll(file) ? podsIn([file]) : [];
    if (own.length > 0) return own;
    for (const label of labels) onUse?.(label);
    if (rarest.size > MOST_FILES_FOR_A_SELECTOR) return [];
    const others = [...rarest.keys()].filter((each) => each !== file && hasAll(each)).sort();
    const distances = others.map((each) => foldersUp(file, each));
    for (const distance of new Set(distances.toSorted((a, b) => a - b))) {
      const nearest = others.filter((_, index) => distances[index] === distance);
      // Until these are loaded, we cannot tell whether those further off are needed.
      if (nearest.map((each) => this.load(each)).includes(undefined)) return [];
      const found = podsIn(nearest);
      if (found.length > 0) return found;
    }
    return [];
  }

  private touch(key: string): void {
    const revision = this.revisions.get(key);
    if (revision !== undefined) this.revisions.set(key, revision + 1);
  }

  /** False if that would make more than `most`. */
  private collect(file: string, key: string, found: Neighbour[], most: number): boolean {
    const indexes = this.places.get(key)?.get(file);
    if (indexes && found.length + indexes.length > most) return false;
    const manifest = indexes && this.load(file);
    if (!indexes || !manifest) return true;
    for (const index of indexes) {
      // The file may have changed on disk since it was indexed.
      const placed = manifest.segments[index];
      const resources = (placed && this.contentsOf(placed.segment).get(key)) ?? [];
      if (found.length + resources.length > most) return false;
      for (const resource of resources) found.push({ file, manifest, start: placed!.start, resource });
    }
    return true;
  }

  private contentsOf(segment: Segment): Map<string, Resource[]> {
    let contents = this.bySegment.get(segment);
    if (!contents) {
      this.bySegment.set(segment, (contents = new Map()));
      for (const resource of segment.resources) {
        for (const key of keysOf(resource)) if (!contents.get(key)?.push(resource)) contents.set(key, [resource]);
      }
    }
    return contents;
  }
}

/** How many folders one must go up from a file to reach one that holds the other. */
function foldersUp(from: string, to: string): number {
  const [own, other] = [from, to].map((file) => file.split("/").slice(0, -1)) as [string[], string[]];
  const firstApart = own.findIndex((folder, index) => folder !== other[index]);
  return firstApart < 0 ? 0 : own.length - firstApart;
}

/** Two omitted namespaces are the same one; an omitted one against a named one, or a templated one, is unknown. */
export function isSameNamespace(a: Resource, b: Resource): boolean | undefined {
  const [left, right] = [a, b].map(({ root }) => nodeAt(root, "metadata", "namespace"));
  if (!left && !right) return true;
  return left?.kind === "scalar" && right?.kind === "scalar" ? left.value === right.value : undefined;
}
