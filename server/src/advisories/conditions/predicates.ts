import { type Node, nodeAt, stringAt } from "../../manifest/node.js";
import { childOf, descend, enclosing, isOpen, lacks, membersOf, type Place, rootOf } from "../../manifest/place.js";
import type { Lookups } from "../../manifest/workspace.js";
import { amountOf } from "./formats.js";
import { LINKS } from "./links.js";
import type { Truth } from "./truth.js";

/** Whether a template renders two places together whenever it renders one of them. */
export function coexist(a: Place, b: Place): boolean {
  const { guards } = a.resource;
  return !guards || guards.implies(a.node.start, b.node.start) || guards.implies(b.node.start, a.node.start);
}

const PATH_FIELDS = ["path", "keyPath", "certificateChainPath", "credentialBundlePath"];

function filePathsOf(source: Place): Place[] {
  const own = [
    ...PATH_FIELDS.map((key) => childOf(source, key)),
    ...membersOf(childOf(source, "items")).map((item) => childOf(item, "path")),
  ];
  const projections = membersOf(childOf(source, "sources")).flatMap((projection) => membersOf(projection));
  return [...own.flatMap((path) => path ?? []), ...projections.flatMap(filePathsOf)];
}

function containersOf(place: Place): Place[] {
  return LINKS.containers!.follow(place, undefined).places;
}

/** A scalar field's value, or `fallback` if it is certainly absent. */
function valueAt(place: Place, key: string, fallback: string | number): unknown {
  const node = childOf(place, key)?.node;
  return node?.kind === "scalar" ? node.value : lacks(place, key) ? fallback : undefined;
}

/** Tests a container port against the pod's earlier ports with the same values for `defaults`' keys, init containers first. */
function amongEarlierPorts(
  defaults: Record<string, string | number>,
  clashes: (a: Place, b: Place) => boolean,
): (port: Place) => Truth {
  // Grouped once a pod, as asking each port about all the others would be quadratic.
  const groups = new WeakMap<Node, Map<string | undefined, Place[]>>();
  const identityOf = (port: Place): string | undefined => {
    const values = Object.entries(defaults).map(([key, fallback]) => valueAt(port, key, fallback));
    return values[0] && !values.includes(undefined) ? values.join("/") : undefined;
  };
  return (port) => {
    const [pod, identity] = [enclosing(port, "core.PodSpec"), identityOf(port)];
    if (!pod || identity === undefined) return undefined;
    let byIdentity = groups.get(pod.node);
    if (!byIdentity) {
      groups.set(pod.node, (byIdentity = new Map()));
      for (const each of containersOf(pod).flatMap((container) => membersOf(childOf(container, "ports")))) {
        if (!byIdentity.get(identityOf(each))?.push(each)) byIdentity.set(identityOf(each), [each]);
      }
    }
    for (const earlier of byIdentity.get(identity) ?? []) {
      // Containers that share their ports through an alias have the same node twice.
      if (earlier.node === port.node && earlier.parent?.parent?.node === port.parent?.parent?.node) break;
      if (coexist(earlier, port) && clashes(earlier, port)) return true;
    }
    return false;
  };
}

/** One container port may be published twice, on different host ports or host addresses. */
function isSameBinding(a: Place, b: Place): boolean {
  const ports = [a, b].map((port) => valueAt(port, "hostPort", 0));
  const addresses = [a, b].map((port) => valueAt(port, "hostIP", ""));
  if (ports.includes(0)) return true;
  if ([...ports, ...addresses].includes(undefined)) return false;
  return ports[0] === ports[1] && (addresses[0] === addresses[1] || addresses.includes(""));
}

/** From an annotation whose key ends in a container's name to that container. */
function annotatedContainer(annotation: Place): Place | undefined {
  const spec = descend(enclosing(annotation, "meta.ObjectMeta")?.parent, "spec");
  const name = annotation.entry?.key.split("/")[1];
  return spec && containersOf(spec).find(({ node }) => stringAt(node, "name") === name);
}

function lacksProfile(owner: Place | undefined, key: string): Truth {
  if (!owner) return undefined;
  const context = childOf(owner, "securityContext");
  if (context && childOf(context, key)) return false;
  return (context ? lacks(context, key) : lacks(owner, "securityContext")) || undefined;
}

/** An AppArmor profile, spelt as its annotation would be. */
function asAnnotation(profile: Node | undefined): string | undefined {
  const [type, name] = [stringAt(profile, "type"), stringAt(profile, "localhostProfile")];
  if (type === "Localhost") return name && `localhost/${name}`;
  return type && (type === "Unconfined" ? "unconfined" : "runtime/default");
}

function amountAt(place: Place | undefined): number {
  return place?.node.kind === "scalar" && place.node.value !== null ? amountOf(place.node.value) : NaN;
}

const LONGEST_NFTABLES_COMMENT = 128;

/** Tests that the condition language cannot express, by the name that `predicate:` gives. */
export const PREDICATES: Record<string, (place: Place, surroundings: Lookups | undefined) => Truth> = {
  /** On a list's item: no other comes before it. */
  "first-in-list": (place) => membersOf(place.parent)[0]?.node === place.node,

  /** On a file's `path` in a volume: an earlier file has that path, or is inside it, or holds it. */
  "overlaps-earlier-path"(place) {
    const volume = enclosing(place, "core.Volume");
    const source = ["projected", "configMap", "secret", "downwardAPI"].map((key) => descend(volume, key)).find(Boolean);
    const folderOf = ({ node }: Place): string | undefined => stringAt(node)?.replace(/\/*$/, "/");
    const own = folderOf(place);
    if (!source || own === undefined) return undefined;
    const paths = filePathsOf(source);
    return paths
      .slice(
        0,
        paths.findIndex(({ node }) => node === place.node),
      )
      .some((other) => {
        const folder = folderOf(other);
        return folder !== undefined && (folder.startsWith(own) || own.startsWith(folder)) && coexist(place, other);
      });
  },

  /** On a mount: it lies inside another one, and the path of a third sorts between the two, as `/a/b-c` does between `/a/b` and `/a/b/d`. */
  "sorts-apart-from-outer-mount"(place) {
    const own = stringAt(place.node, "mountPath");
    if (own === undefined) return undefined;
    const others = membersOf(place.parent).flatMap(
      (mount) => (coexist(place, mount) && stringAt(mount.node, "mountPath")?.replace(/\/+$/, "")) || [],
    );
    return others.some(
      (outer) => own.startsWith(`${outer}/`) && others.some((third) => outer < third && third < `${outer}/`),
    );
  },

  /** On a volume mount with a subPath: a later mount of the container has one too. */
  "precedes-sub-path-mount"(place) {
    const hasSubPath = ({ node }: Place): boolean => Boolean(stringAt(node, "subPath") || nodeAt(node, "subPathExpr"));
    const last = membersOf(place.parent).findLast((mount) => hasSubPath(mount) && coexist(place, mount));
    return last !== undefined && last.node !== place.node;
  },

  /** On a claim's spec: it does not opt out of classes, and no class in view forbids growing it. */
  "may-be-expanded"(place, surroundings) {
    if (stringAt(place.node, "storageClassName") === "") return false;
    const classes = LINKS.storageClass!.follow(place, surroundings).places;
    return classes.length === 0 || classes.some((each) => valueAt(each, "allowVolumeExpansion", "") === true);
  },

  /** On a container port: an earlier one of the pod has its number and protocol, and is not published apart from it. */
  "repeats-earlier-port": amongEarlierPorts({ containerPort: 0, protocol: "TCP" }, isSameBinding),

  /** On a container port: an earlier one of the pod has its name. */
  "repeats-earlier-port-name": amongEarlierPorts({ name: "" }, () => true),

  /** On an environment variable: it builds on its earlier value, as in `$(PATH):/opt/bin`. */
  "extends-own-value"(place) {
    const [value, reference] = [valueAt(place, "value", ""), `$(${stringAt(place.node, "name")})`];
    if (value !== undefined) return value !== reference && String(value).includes(reference);
    // A lone `$(NAME)` is read as a placeholder, so only its text shows what it is.
    const node = childOf(place, "value")?.node;
    const text = node && place.resource.text.slice(node.start, node.end).replace(/^["']|["']$/g, "");
    return text === reference || childOf(place, "valueFrom") ? false : undefined;
  },

  /** On a reference written `namespace/name`: that is the namespace which its resource states. */
  "names-own-namespace"(place) {
    const [reference, own] = [stringAt(place.node), stringAt(rootOf(place.resource).node, "metadata", "namespace")];
    return reference && own ? reference.startsWith(`${own}/`) : undefined;
  },

  /** On a Service's port: `namespace/name:port` is longer than nftables lets a comment be. */
  "outgrows-nftables-comment"(place) {
    const metadata = nodeAt(rootOf(place.resource).node, "metadata");
    const names = [stringAt(metadata, "namespace"), stringAt(metadata, "name"), stringAt(place.node, "name")];
    return names.includes(undefined) ? undefined : names.join("/").length > LONGEST_NFTABLES_COMMENT;
  },

  /** On a container's seccomp annotation: no field of that container has taken over. */
  "lacks-seccomp-field": (place) => lacksProfile(annotatedContainer(place), "seccompProfile"),

  /** On a container's AppArmor annotation: no field of that container has taken over, and the pod's does not say the same. */
  "lacks-apparmor-field"(place) {
    const container = annotatedContainer(place);
    const pod = enclosing(container, "core.PodSpec");
    const isOwnMissing = lacksProfile(container, "appArmorProfile");
    if (!isOwnMissing || lacksProfile(pod, "appArmorProfile")) return isOwnMissing;
    const [inherited, annotated] = [
      asAnnotation(nodeAt(pod?.node, "securityContext", "appArmorProfile")),
      stringAt(place.node),
    ];
    return inherited && annotated ? inherited !== annotated : undefined;
  },

  /** On a program's flags: they are in the format that k3s and RKE2 share, and no version beside them is one of k3s. */
  "may-be-for-rke2": ({ resource }) => resource.clusterFormat === "k3s" && !/\+k3s\d/.test(resource.text),

  /** On an entry of a quota's `hard`: it is the cap on requests of a resource, and is above the cap on its limits. */
  "exceeds-limits-quota"(place) {
    const [, requested, bare] =
      /^(?:requests\.(cpu|memory|storage|ephemeral-storage)|(cpu|memory))$/.exec(place.entry?.key ?? "") ?? [];
    const hard = place.parent;
    if (!hard || !(requested ?? bare) || (bare && childOf(hard, `requests.${bare}`))) return false;
    return (
      amountAt(place) > amountAt(childOf(hard, `limits.${requested ?? bare}`)) || (isOpen(hard) ? undefined : false)
    );
  },
};
