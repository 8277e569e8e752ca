import { entriesOf, type Entry, entryOf, isNull, type MapNode, type Node, stringAt } from "../node.js";
import type { Origin, Resource } from "../resource.js";
import { groupOf } from "../schema.js";
import { parseEmbedded } from "../yaml/embedded.js";
import { commandOf } from "./command.js";
import { flagsIn, oneFlag } from "./flags.js";
import { type ClusterFormat, CONTAINER, DOCUMENTS, FLAGS_GROUP, PROGRAMS } from "./programs.js";

/** A value, and the entry that holds it, unless it is a list's item. */
interface Found {
  node: Node;
  entry?: Entry;
}

/** Dashboards and other data use the same words, and can be far larger than any cluster's configuration. */
const LONGEST_TEXT = 200_000;

/** Finds the flags and configuration of Kubernetes' own programs in the files of the tools that build clusters. */
export class ClusterFormats {
  private readonly byName: Map<string, ClusterFormat>;
  private readonly byKind: Map<string, ClusterFormat>;
  private readonly hasTopKey: RegExp;
  private readonly isWorthParsing: RegExp;

  constructor(private readonly formats: readonly ClusterFormat[]) {
    this.byName = new Map(formats.map((format) => [format.name, format]));
    this.byKind = new Map(formats.flatMap((format) => (format.kinds ?? []).map((kind) => [kind, format])));
    const keys = formats.flatMap((format) => format.keys ?? []).join("|");
    this.hasTopKey = new RegExp(`(?:^|^\\{ *|^ {2,4}(?="))["']?(?:${keys})\\+?["']? *:`, "m");
    this.isWorthParsing = new RegExp(`\\bkind\\W+\\w+Config(?:uration)?\\b|\\b(?:${keys})\\+?:`);
  }

  /** For a text that has no `kind`. It costs far less than parsing. */
  mayBeIn(text: string): boolean {
    return text.length <= LONGEST_TEXT && this.hasTopKey.test(text);
  }

  /** What a document holds, as resources that keep the document's own nodes. The document itself is not among them. */
  resourcesIn(root: Node | undefined, origin: Origin): Resource[] {
    if (root?.kind !== "map") return [];
    const kind = stringAt(root, "kind");
    const formats =
      kind === undefined
        ? this.formats.filter(({ keys = [] }) => keys.some((key) => entryOf(root, key) ?? entryOf(root, `${key}+`)))
        : [this.byKind.get(`${groupOf(stringAt(root, "apiVersion") ?? "")}/${kind}`) ?? []].flat();
    return formats.flatMap((format) => this.heldBy(format, root, origin));
  }

  private heldBy({ name, holds }: ClusterFormat, root: Node, outer: Origin): Resource[] {
    const origin = { ...outer, clusterFormat: name };
    return Object.entries(holds).flatMap(([path, what]) =>
      valuesAt(root, path).flatMap((found) => this.read(what, found, origin)),
    );
  }

  private read(what: string, { node, entry }: Found, origin: Origin): Resource[] {
    if (what === DOCUMENTS) return this.inString(node, origin);
    if (what === CONTAINER) {
      const command = commandOf(node, origin.text);
      return command ? [resourceOf(command.type, command.flags, origin)] : [];
    }
    const format = this.byName.get(what);
    if (format) return this.heldBy(format, node, origin);
    const [type = "", flag] = what.split(" --");
    if (flag) return entry ? [resourceOf(type, oneFlag(flag, entry, origin.text), origin)] : [];
    const root = type.startsWith(`${FLAGS_GROUP}/`) ? flagsIn(node, origin.text) : node;
    return root.kind === "map" && root.entries.length > 0 ? [resourceOf(type, root, origin)] : [];
  }

  private inString(node: Node, outer: Origin): Resource[] {
    const source = node.kind === "scalar" || node.kind === "unknown" ? outer.text.slice(node.start, node.end) : "";
    const isInString = outer.isEncoded !== undefined;
    if (isInString || source.length > LONGEST_TEXT || !this.isWorthParsing.test(source)) return [];
    const { trees = [], isEncoded } = parseEmbedded(outer.text, node) ?? {};
    return trees.flatMap(({ root, error }) => {
      if (!root || error) return [];
      const origin = { ...outer, isEncoded };
      const what = this.nameOfKind(root);
      return what ? this.read(what, { node: root }, origin) : this.resourcesIn(root, origin);
    });
  }

  /** kind's patches leave out `apiVersion`. */
  private nameOfKind(root: Node): string | undefined {
    const apiVersion = stringAt(root, "apiVersion");
    const ending = `/${stringAt(root, "kind")}`;
    const fits = (type: string): boolean =>
      apiVersion === undefined ? type.endsWith(ending) : type === groupOf(apiVersion) + ending;
    return Object.keys(PROGRAMS).find(fits) ?? this.formats.find(({ kinds }) => kinds?.some(fits))?.name;
  }
}

/** Steps are parted by dots, and `*` is each member of a list or map. */
function valuesAt(root: Node, path: string): Found[] {
  let found: Found[] = [{ node: root }];
  for (const step of path.split(".")) {
    found = found.flatMap(({ node }): Found[] => {
      if (step === "*" && node.kind === "seq") return node.items.map((item) => ({ node: item }));
      const entries = step === "*" ? entriesOf(node) : [entryOf(node, step) ?? []].flat();
      return entries.map((entry) => ({ node: entry.value, entry }));
    });
  }
  return found.filter(({ node }) => !isNull(node));
}

function resourceOf(type: string, root: MapNode, origin: Origin): Resource {
  const [group, kind = ""] = type.split("/");
  return { ...origin, root, group, kind };
}
