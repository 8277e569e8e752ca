import type { Node } from "../manifest/node.js";
import { type Fragment, inside, type Spot } from "./source.js";
import { type DataMap, dataOf, pathsBelow, type Step, stepsFrom, textAt, textOf } from "./steps.js";
import { valueAt } from "./values.js";

/** One of the values that a release or its chart gives. A later layer may override it. */
interface Value {
  layer: Fragment;
  steps: Step[];
  /** Its keys, less list indexes. */
  names: string[];
  text?: string;
  isDefault: boolean;
}

export interface Match {
  spot: Spot;
  isDefault: boolean;
}

/** A text as short as "TCP" or "80" is in many values by chance. */
const SHORTEST_TELLING = 4;
/**
 * The score of a text that needs more to go on: one that is only a part of the field's, as "shop" is of "shop.ini", or
 * the release's name, which charts put in every label.
 */
const WEAK_MATCH = 3;
const MOST_SAMPLES = 12;

/**
 * Finds the value behind a rendered field. Helm does not tell, and asking it again with each value changed would cost
 * a render for each. So we look for the field's text among the values, and weigh the keys and neighbours of each.
 */
export class ValueFinder {
  private known?: { scalars: Value[]; ownBlocks: Value[] };

  /** `names` are the release's name and namespace, which a chart has without any value. */
  constructor(
    private readonly layers: Fragment[],
    private readonly merged: DataMap,
    private readonly defaults: () => Fragment[],
    private readonly names: string[],
  ) {}

  /** `action` is what the template has in the field's place, if that is known. */
  find(steps: Step[], action: string): Match | undefined {
    const node = steps.at(-1)?.node;
    if (!node) return undefined;
    const value = textOf(node) === undefined ? this.behindCollection(steps) : this.behindScalar(steps, action);
    if (!value) return undefined;
    const spot = value.layer.spotAt(value.steps);
    return { spot: value.text?.includes("\n") ? inside(spot, steps) : spot, isDefault: value.isDefault };
  }

  /** Those of later layers come first, and the chart's defaults last. */
  private get values(): { scalars: Value[]; ownBlocks: Value[] } {
    if (this.known) return this.known;
    const own = this.layers.toReversed().flatMap((layer) => valuesOf(layer, false));
    return (this.known = {
      scalars: own.filter(isScalar).concat(...this.defaults().map(defaultScalarsIn)),
      ownBlocks: own.filter((value) => !isScalar(value)),
    });
  }

  /** False for one that was overridden. */
  private hasReachedChart({ steps, text, isDefault }: Value): boolean {
    const final = valueAt(this.merged, keysOf(steps));
    if (isDefault) return final === undefined || !Object.hasOwn(this.merged, steps[0]!.key);
    return text === undefined ? final !== undefined : final === dataOf(steps.at(-1)!.node);
  }

  private behindScalar(steps: Step[], action: string): Value | undefined {
    const textScore = textScorer(steps, action, this.names);
    const alike = this.values.scalars.filter((value) => textScore(value) > 0 && this.hasReachedChart(value));
    if (alike.length === 1 && textScore(alike[0]!) > WEAK_MATCH) return alike[0];
    return best(alike, (value) => {
      const [score, context] = [textScore(value), contextScore(value, steps)];
      return score > WEAK_MATCH || context > 0 ? score + context : 0;
    });
  }

  /** The part of the values that most of its content comes from. */
  private behindCollection(steps: Step[]): Value | undefined {
    const leaves = pathsBelow(steps.at(-1)!.node, steps).filter((path) => textOf(path.at(-1)!.node) !== undefined);
    const samples = leaves.slice(0, MOST_SAMPLES);
    const found = samples.flatMap((path) => this.behindScalar(path, "") ?? []);
    const own = found.filter(({ isDefault }) => !isDefault);
    const first = own[0] ?? found[0];
    if (!first || found.length * 2 < samples.length) return this.namesake(steps);
    const cut = (depth: number): Value => ({ ...first, steps: first.steps.slice(0, depth), text: undefined });
    const named = first.steps.findLastIndex(({ key }) => isAkin(key, steps.at(-1)!.key));
    if (named >= 0) return cut(named + 1);
    return this.namesake(steps) ?? holderOfMost(own.length > 0 ? own : found) ?? first;
  }

  /** A block of the release's own values that is called as the field is. */
  private namesake(steps: Step[]): Value | undefined {
    const isNamesake = (value: Value): boolean =>
      isAkin(value.steps.at(-1)!.key, steps.at(-1)!.key) && this.hasReachedChart(value);
    return best(this.values.ownBlocks.filter(isNamesake), (value) => 1 + contextScore(value, steps));
  }
}

/** The deepest block with more than half of some values. One that has them all may be the whole file. */
function holderOfMost(values: Value[]): Value | undefined {
  let [inside, holder]: [Value[], Value | undefined] = [values, undefined];
  for (let depth = 0; ; depth++) {
    const keyOf = ({ steps }: Value): Step["key"] | undefined => steps[depth]?.key;
    const deeper = inside.filter((value) => keyOf(value) !== undefined);
    const groups = deeper.map((value) => deeper.filter((other) => keyOf(other) === keyOf(value)));
    const most = groups.find(({ length }) => length * 2 > values.length);
    if (!most) return holder;
    inside = most;
    holder = { ...most[0]!, steps: most[0]!.steps.slice(0, depth + 1), text: undefined };
  }
}

/** Charts shorten names, as in `startup` for `startupProbe`, and lengthen them, as in `extraVolumes`. */
function isAkin(own: Step["key"], field: Step["key"]): boolean {
  // Any block of the values may have a `spec`.
  if (field === "spec") return false;
  if (typeof own !== "string" || typeof field !== "string" || own.length < SHORTEST_TELLING)
    return own === field && typeof own === "string";
  return field.startsWith(own) || own.toLowerCase().endsWith(field.toLowerCase());
}

function valuesOf(layer: Fragment, isDefault: boolean): Value[] {
  return pathsBelow(layer.root).map((steps) => ({
    layer,
    steps,
    names: namesOf(steps),
    text: textOf(steps.at(-1)!.node),
    isDefault,
  }));
}

function isScalar({ text }: Value): boolean {
  return text !== undefined;
}

/** Many releases share one chart. */
const knownDefaults = new WeakMap<Node, Value[]>();

function defaultScalarsIn(layer: Fragment): Value[] {
  if (!knownDefaults.has(layer.root)) knownDefaults.set(layer.root, valuesOf(layer, true).filter(isScalar));
  return knownDefaults.get(layer.root)!;
}

function best(values: Value[], scoreOf: (value: Value) => number): Value | undefined {
  let [winner, highest]: [Value | undefined, number] = [undefined, 0];
  for (const value of values) {
    const score = scoreOf(value);
    if (score > highest) [winner, highest] = [value, score];
  }
  return winner;
}

function keysOf(steps: Step[]): Step["key"][] {
  return steps.map(({ key }) => key);
}

function namesOf(steps: Step[]): string[] {
  return keysOf(steps).filter((key) => typeof key === "string");
}

/** Gives zero for a value that cannot be the field's. */
function textScorer(steps: Step[], action: string, releaseNames: string[]): (value: Value) => number {
  const rendered = textOf(steps.at(-1)!.node)!;
  const key = namesOf(steps).at(-1) ?? "";
  const references: string[] = action.match(/(?<=\.Values\.)[\w.]+/g) ?? [];
  const words = new Set([key.toLowerCase(), ...(action.toLowerCase().match(/\w+/g) ?? [])]);
  return ({ text, names }) => {
    if (text === undefined) return 0;
    const isEqual = text === rendered;
    if (references.length > 0 && references.includes(names.join(".")))
      return isEqual ? 40 : text && rendered.includes(text) ? 30 : 5;
    if (!isEqual && text.includes("\n")) return text.includes(`${key}:`) && text.includes(rendered) ? 8 : 0;
    if (!rendered.includes(text)) return 0;
    const isTelling = text.length >= SHORTEST_TELLING && text !== "true" && text !== "false";
    const isNamed = words.has(names.at(-1)?.toLowerCase() ?? "");
    if (isEqual) return isNamed ? 20 : !isTelling ? 0 : releaseNames.includes(text) ? WEAK_MATCH : 10;
    return !isTelling ? 0 : isNamed ? 4 : text.length * 2 >= rendered.length ? WEAK_MATCH : 0;
  };
}

/** How far the value's keys and neighbours agree with the field's. */
function contextScore({ steps: own, text: ownText }: Value, steps: Step[]): number {
  const textsBeside = (path: Step[]): string[] => scalarsOf(path.at(-2)?.node);
  const itemNames = steps.flatMap(({ node }) => textAt(node, "name") ?? []);
  const ownNames = [...namesOf(own), ...own.flatMap(({ node }) => textAt(node, "name") ?? [])];
  const beside = new Set(textsBeside(steps));
  return (
    sharedEnding(own, steps) +
    own.filter(({ key }) => steps.some((step) => isAkin(key, step.key))).length +
    ownNames.filter((name) => itemNames.includes(name)).length +
    textsBeside(own).filter((text) => text !== ownText && beside.has(text)).length / 2
  );
}

function scalarsOf(node: Node | undefined): string[] {
  return node ? stepsFrom(node).flatMap((step) => textOf(step.node) ?? []) : [];
}

/** How many keys two paths end with alike. */
function sharedEnding(a: Step[], b: Step[]): number {
  const [left, right] = [namesOf(a).reverse(), namesOf(b).reverse()];
  const parting = left.findIndex((key, index) => key.toLowerCase() !== right[index]?.toLowerCase());
  return parting < 0 ? left.length : parting;
}
