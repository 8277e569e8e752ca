import { entriesOf, entryOf, isNull, type Node, nodeAt, type Span, stringAt } from "../node.js";

type Key = Span & { key: string };

/** A value among a chart's values, with the key that it is under. */
export interface Value {
  node: Node;
  /** For a list's item, that of the list. */
  key: Key;
  /** The last key on the way here that a `*` stood for: the name that the user gave to this part. */
  name?: Key;
}

/** They hold an application's own settings, or text, and anything in them that looks like a volume is not one. */
const SETTINGS_KEY =
  /^(?:config(?:s|uration|maps?|files?)?|appconfig|secrets?|(?:string)?data|env|files|settings)$|\./i;
/** Their items are API objects already, and are not looked into again. */
const TYPED_LIST = /containers|sidecars|volumes|mounts|env/i;

/**
 * The values that a path leads to, less those that are empty or switched off. Steps are parted by dots: `a|b` is the
 * first of those keys that is set, `*` each member, `*Name` each key that ends so, and `**` any depth.
 */
export function valuesAt(from: Value, path: string): Value[] {
  let values = [from];
  for (const step of stepsOf(path)) {
    // Most paths end at a key that is not there, and flatMap is slow enough to show in a repository of releases.
    if (values.length === 0) break;
    values = values.length === 1 ? step(values[0]!) : values.flatMap(step);
  }
  return values;
}

type Step = (from: Value) => Value[];

/** The paths are those of the charts' maps: few, and each followed very often. */
const knownSteps = new Map<string, Step[]>();

function stepsOf(path: string): Step[] {
  let steps = knownSteps.get(path);
  if (!steps) knownSteps.set(path, (steps = path.split(".").filter(Boolean).map(stepOf)));
  return steps;
}

function stepOf(text: string): Step {
  if (text === "**") return withDescendants;
  if (text === "*") {
    return (from) =>
      membersOf(from).map(({ node, key }) => ({ node, key, name: from.node.kind === "map" ? key : from.name }));
  }
  const names = text.split("|");
  const takesAll = text.includes("*");
  const endings = names.map((name) => (name.startsWith("*") ? name.slice(1) : undefined));
  return (from) => {
    const found: Value[] = [];
    for (let index = 0; index < names.length && (takesAll || found.length === 0); index++) {
      const ending = endings[index];
      if (ending === undefined) {
        const entry = entryOf(from.node, names[index]!);
        if (entry && isInUse(entry.value)) found.push({ node: entry.value, key: entry, name: from.name });
      } else if (hasKeyEndingIn(ending, from)) {
        for (const member of membersOf(from)) if (member.key.key.endsWith(ending)) found.push(member);
      }
    }
    return found;
  };
}

/** Few maps have such a key, and asking costs less than listing their members. A list's items go by the list's key. */
function hasKeyEndingIn(ending: string, { node, key }: Value): boolean {
  return node.kind === "map" ? node.entries.some((entry) => entry.key.endsWith(ending)) : key.key.endsWith(ending);
}

export function membersOf({ node, key }: Value): Value[] {
  const members =
    node.kind === "seq"
      ? node.items.map((item) => ({ node: item, key }))
      : entriesOf(node).map((entry) => ({ node: entry.value, key: entry }));
  return members.filter((member) => isInUse(member.node));
}

const descendants = new WeakMap<Node, Value[]>();

/** The maps at and below a value that could be the settings of one part of the chart. */
function withDescendants(start: Value): Value[] {
  const known = descendants.get(start.node);
  if (known) return known;
  const found = new Map<Node, Value>();
  const visit = (value: Value): void => {
    const { node, key } = value;
    if (node.kind === "map" ? found.has(node) || isWholeObject(node) : TYPED_LIST.test(key.key)) return;
    if (node.kind === "map") found.set(node, value);
    for (const member of membersOf(value)) if (!SETTINGS_KEY.test(member.key.key)) visit(member);
  };
  visit(start);
  descendants.set(start.node, [...found.values()]);
  return descendants.get(start.node)!;
}

export function isWholeObject(node: Node): boolean {
  return stringAt(node, "kind") !== undefined && ["apiVersion", "metadata"].every((key) => entryOf(node, key));
}

/** Templates pass over an empty value, and by convention over a section that is not enabled. */
export function isInUse(node: Node): boolean {
  if (node.kind === "scalar") return !isNull(node) && node.value !== "";
  if (node.kind === "seq") return node.items.length > 0;
  return ["enabled", "create"].every((key) => {
    const flag = nodeAt(node, key);
    return flag?.kind !== "scalar" || flag.value !== false;
  });
}
