import { entriesOf, type MapNode, type Node, type Span } from "../node.js";
import type { Operators, Recipe } from "./chart-map.js";
import { type Expected, fits } from "./fit.js";
import { membersOf, type Value, valuesAt } from "./paths.js";

interface Made {
  node: Node;
  /** The key in the values that it comes from, if one does. */
  key?: Span;
  /** False for what the recipe states by itself. An object with nothing from the values is not made. */
  isFromValues: boolean;
}

/**
 * Builds API objects out of a chart's values, by recipe. What comes from the values keeps its own nodes, so that a
 * finding lands on the user's line. All else is marked `isMade`, and stands at the key that the object is under.
 */
export class Maker {
  constructor(
    private readonly root: Value,
    /** Reads the YAML in a string, as some charts want their lists. */
    private readonly yamlIn: (node: Node) => Node | undefined,
  ) {}

  object(recipe: Recipe, at: Value, expected: Expected): MapNode | undefined {
    const [made] = this.make(recipe, at, expected);
    return made?.isFromValues && made.node.kind === "map" ? made.node : undefined;
  }

  /** Several for a recipe with `$each`. */
  private make(recipe: Recipe, at: Value, expected: Expected): Made[] {
    if (Array.isArray(recipe)) return this.list(recipe, at, expected);
    if (typeof recipe === "object") return this.withOperators(recipe, at, expected);
    if (typeof recipe === "string" && recipe.startsWith("$") && recipe !== "$key") {
      return this.valuesAt(recipe, at).flatMap((value) => this.copy(value, expected));
    }
    const { start, end, key } = recipe === "$key" ? (at.name ?? at.key) : at.key;
    const node: Node = { kind: "scalar", value: recipe === "$key" ? key : recipe, start, end, isMade: true };
    return [{ node, isFromValues: false }];
  }

  private valuesAt(path: string, at: Value): Value[] {
    return path.startsWith("$/") ? valuesAt(this.root, path.slice(2)) : valuesAt(at, path.slice(1));
  }

  private copy({ node, key }: Value, expected: Expected): Made[] {
    const wantsCollection = expected !== undefined && (expected.shape !== "one" || expected.type !== undefined);
    const read = (wantsCollection && this.yamlIn(node)) || node;
    return fits(read, expected) ? [{ node: read, key, isFromValues: true }] : [];
  }

  private list(recipes: Recipe[], at: Value, expected: Expected): Made[] {
    const ofItem = expected && ({ shape: "one", type: expected.type } as const);
    const all = recipes.flatMap((recipe) => {
      if (typeof recipe !== "string" || !recipe.startsWith("$")) return this.make(recipe, at, ofItem);
      // A list in the values gives its items, each of which fits or not by itself.
      return this.valuesAt(recipe, at).flatMap((value) => {
        const node = (expected?.type && this.yamlIn(value.node)) || value.node;
        return (node.kind === "seq" ? membersOf({ ...value, node }) : [value]).flatMap((item) =>
          this.copy(item, ofItem),
        );
      });
    });
    const items = all.filter((item) => item.isFromValues);
    if (items.length === 0) return [];
    const key = items.find((item) => item.key)?.key;
    const node: Node = { kind: "seq", items: items.map((item) => item.node), ...madeAt(key ?? at.key) };
    return [{ node, key, isFromValues: true }];
  }

  private withOperators(recipe: Operators, at: Value, expected: Expected): Made[] {
    const { $each, $if, $first } = recipe;
    const scopes = $each === undefined ? [at] : this.valuesAt($each, at);
    return scopes
      .filter((scope) => !$if || this.holds($if, scope))
      .flatMap((scope) => {
        if (!$first) return this.map(recipe, scope, expected);
        return $first.map((each) => this.make(each, scope, expected)).find((made) => made.length > 0) ?? [];
      });
  }

  private holds(condition: Record<string, unknown>, at: Value): boolean {
    return Object.entries(condition).every(([path, allowed]) => {
      const node = valuesAt(at, path)[0]?.node;
      return [allowed].flat().includes(node === undefined ? null : node.kind === "scalar" ? node.value : node);
    });
  }

  private map(recipe: Operators, at: Value, expected: Expected): Made[] {
    const { $merge = [], $if } = recipe;
    const merged = $merge.flatMap((each) => this.make(each, at, expected));
    const entries = new Map(merged.flatMap(({ node }) => entriesOf(node)).map((entry) => [entry.key, entry]));
    // A value that chose this recipe, such as `type: emptyDir`, says something even if nothing else does.
    const wasChosen = Object.keys($if ?? {}).some((path) => valuesAt(at, path).length > 0);
    let isFromValues = wasChosen || merged.some((each) => each.isFromValues);

    for (const [key, inner] of fieldsOf(recipe)) {
      const [made] = this.make(inner, at, expectedUnder(expected, key));
      if (!made) continue;
      const { start, end } = made.key ?? at.key;
      entries.set(key, { key, value: made.node, start, end });
      isFromValues ||= made.isFromValues;
    }
    const node: Node = { kind: "map", entries: [...entries.values()], ...madeAt(at.key) };
    return isFromValues || entries.size > 0 ? [{ node, isFromValues }] : [];
  }
}

const knownFields = new WeakMap<Operators, [string, Recipe][]>();

/** The keys that a recipe makes, each with its own recipe. */
function fieldsOf(recipe: Operators): [string, Recipe][] {
  if (!knownFields.has(recipe)) {
    const copied = (recipe.$copy ?? []).map((name): [string, Recipe] => [name, `$.${name}`]);
    const stated = Object.entries(recipe).filter(([key]) => !key.startsWith("$")) as [string, Recipe][];
    knownFields.set(recipe, [...copied, ...stated]);
  }
  return knownFields.get(recipe)!;
}

function expectedUnder(expected: Expected, key: string): Expected {
  return expected?.shape === "map" ? { shape: "one", type: expected.type } : expected?.type?.field(key);
}

/** The chart may add to anything that we make. */
function madeAt({ start, end }: Span): Span & { flow: boolean; open: boolean; isMade: true } {
  return { start, end, flow: false, open: true, isMade: true };
}
