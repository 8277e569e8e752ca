import { entryOf, itemsAt, type MapNode, type Node, nodeAt, stringAt } from "./node.js";
import { type ApiKind, type ApiType, groupOf, type Schema } from "./schema.js";
import type { Guards } from "./template/guards.js";
import type { Written } from "./values/written.js";

export type WrittenValues = Written<Resource>;

/** What the resources of one YAML document share. */
export interface Origin {
  schema: Schema;
  /** The text that node offsets count into. */
  text: string;
  hasAliases: boolean;
  guards?: Guards;
  /** In a patch, absence proves nothing. */
  isPatch?: boolean;
  /** Written in a quoted or folded string, where no edit can be made. */
  isEncoded?: boolean;
  /** Set for what is found in a chart's values. */
  inValues?: WrittenValues;
  /** Set for what is found in the files of a tool that builds clusters: the name of its format. */
  clusterFormat?: string;
}

/** One Kubernetes object. */
export interface Resource extends Origin {
  root: MapNode;
  kind: string;
  /** Unknown when `apiVersion` is templated and the kind is not built in. */
  group?: string;
  /** None for a custom resource. */
  type?: ApiType;
  /** Set when `apiVersion` names a version that we know. */
  api?: ApiKind;
  /** Put together from values that the chart may not pass on. Absence proves nothing, and no finding is an error. */
  isGuess?: boolean;
}

/** What a typed list or a patch's target says of an object that does not say it itself. */
export interface ImpliedKind {
  kind: string;
  apiVersion?: string;
}

/** Kinds whose names other projects use too, so a templated `apiVersion` leaves them in doubt. */
const SHARED_NAMES: Record<string, string[]> = { Gateway: ["spec", "gatewayClassName"] };

/** The objects in one document: none, one, or the items of a list. */
export function resourcesOf(root: Node | undefined, origin: Origin, implied?: ImpliedKind): Resource[] {
  if (root?.kind !== "map" || stringAt(root, "$patch") === "delete") return [];
  const kind =
    implied && origin.isPatch ? implied.kind : (stringAt(root, "kind") ?? implied?.kind ?? defaultKind(root, origin));
  const isNamedByTarget = implied !== undefined && (origin.isPatch || !entryOf(root, "apiVersion"));
  const apiVersion = isNamedByTarget ? implied.apiVersion : stringAt(root, "apiVersion");
  const isTemplated = nodeAt(root, "apiVersion")?.kind === "unknown" || (root.open && !entryOf(root, "apiVersion"));
  if (!kind || !(apiVersion || isTemplated || isNamedByTarget)) return [];

  if (kind.endsWith("List") && nodeAt(root, "items")?.kind === "seq") {
    const itemKind = kind === "List" ? undefined : { kind: kind.slice(0, -"List".length), apiVersion };
    return itemsAt(root, "items").flatMap((item) => resourcesOf(item, origin, itemKind));
  }

  const versions = origin.schema.versionsOf(kind);
  const api = versions.find((each) => each.apiVersion === apiVersion);
  const isInDoubt = Object.hasOwn(SHARED_NAMES, kind) && !nodeAt(root, ...SHARED_NAMES[kind]!);
  const group = apiVersion === undefined ? (isInDoubt ? undefined : versions[0]?.group) : groupOf(apiVersion);
  const type = (api ?? versions.find((each) => each.group === group))?.type;
  // A kind that the chart's values can change is as uncertain as a patch.
  const isPatch =
    origin.isPatch || nodeAt(root, "kind")?.kind === "unknown" || (type !== undefined && looksLikePatch(root));
  // Spreading `origin` here shows in the first check of a large file.
  const { schema, text, hasAliases, guards, isEncoded, inValues } = origin;
  return [
    {
      schema,
      text,
      hasAliases,
      guards,
      isEncoded,
      inValues,
      root,
      kind,
      group,
      type,
      api: origin.isPatch && implied ? undefined : api,
      isPatch,
    },
  ];
}

/** As in `kind: {{ .Values.kind | default "Deployment" }}`. */
function defaultKind(root: MapNode, { text }: Origin): string | undefined {
  const node = nodeAt(root, "kind");
  return node?.kind === "unknown" ? /\bdefault "(\w+)"/.exec(text.slice(node.start, node.end))?.[1] : undefined;
}

const POD_SPEC_PATHS = [
  ["spec", "template", "spec"],
  ["spec", "jobTemplate", "spec", "template", "spec"],
  ["template", "spec"],
  ["spec"],
];

/** A patch that no kustomization in sight names still gives itself away: a whole pod has an image for each container. */
function looksLikePatch(root: MapNode): boolean {
  return POD_SPEC_PATHS.some((path) => {
    const spec = nodeAt(root, ...path);
    const containers = [...itemsAt(spec, "containers"), ...itemsAt(spec, "initContainers")];
    return containers.some(isPartialContainer);
  });
}

/** One that has only a name would change nothing as a patch, and is being typed. */
function isPartialContainer(container: Node): boolean {
  if (container.kind !== "map" || container.open || entryOf(container, "image")) return false;
  return container.entries.some(({ key }) => key !== "name");
}

export function nameOf(resource: Resource): string | undefined {
  return stringAt(resource.root, "metadata", "name");
}
