import { stringAt } from "../../manifest/node.js";
import { childOf, descend, enclosing, membersOf, type Place } from "../../manifest/place.js";
import type { Truth } from "./truth.js";

/** Whether a template renders two places together whenever it renders one of them. */
export function coexist(a: Place, b: Place): boolean {
  const { guards } = a.resource;
  return !guards || guards.implies(a.node.start, b.node.start) || guards.implies(b.node.start, a.node.start);
}

function filePathsOf(source: Place): Place[] {
  const own = [childOf(source, "path"), ...membersOf(childOf(source, "items")).map((item) => childOf(item, "path"))];
  const projections = membersOf(childOf(source, "sources")).flatMap((projection) => membersOf(projection));
  return [...own.flatMap((path) => path ?? []), ...projections.flatMap(filePathsOf)];
}

/** Tests that the condition language cannot express, by the name that `predicate:` gives. */
export const PREDICATES: Record<string, (place: Place) => Truth> = {
  /** On a file's `path` in a volume: an earlier file has that path, or is inside it, or holds it. */
  "overlaps-earlier-path"(place) {
    const volume = enclosing(place, "core.Volume");
    const source = ["projected", "configMap", "secret", "downwardAPI"].map((key) => descend(volume, key)).find(Boolean);
    const folderOf = ({ node }: Place): string | undefined => stringAt(node)?.replace(/\/*$/, "/");
    const own = folderOf(place);
    if (!source || own === undefined) return undefined;
    const paths = filePathsOf(source);
    return paths.slice(0, paths.findIndex(({ node }) => node === place.node)).some((other) => {
      const folder = folderOf(other);
      return folder !== undefined && (folder.startsWith(own) || own.startsWith(folder)) && coexist(place, other);
    });
  },
};
