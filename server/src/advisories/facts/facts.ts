import { entryOf } from "../../manifest/node.js";
import { childOf, type Place, spanOf } from "../../manifest/place.js";
import type { Finding, Statement } from "../finding.js";
import type { Scope } from "./across.js";
import { fieldFact, leftOverFact } from "./fields.js";
import { kindFact } from "./kinds.js";

/** Finds what the schemas and gates say of places, on one target. Each answer is worked out once. */
export class Facts {
  private readonly answers = new Map<unknown, Statement | undefined>();
  /** The fields that have a history for some value. */
  private readonly withValues: Set<string>;

  constructor(private readonly scope: Scope) {
    this.withValues = new Set(Object.keys(scope.knowledge.table.fields).filter((key) => key.includes("=")).map((key) => /\.([^.=]+)=/.exec(key)![1]!));
  }

  at(place: Place): Finding | undefined {
    const { parent, field, entry, resource } = place;
    if (!parent) {
      const { api } = resource;
      const statement = api && this.once(api, () => kindFact(api, this.scope));
      return this.found(statement, statement && (childOf(place, "apiVersion") ?? place), "value");
    }
    const owner = parent.type;
    if (field && owner) {
      const statement = this.once(field, () => fieldFact(owner, field, undefined, this.scope));
      return statement ? this.found(statement, place, "key") : this.ofValue(place, place);
    }
    if (!owner || !entry) return parent.field ? this.ofValue(place, parent) : undefined;
    const partOf = this.scope.knowledge.table.fields[`${owner.family}.${entry.key}`]?.partOf;
    if (partOf && childOf(parent, partOf)) return undefined;
    const isVersionCertain = resource.api && (resource.guards?.implies(entry.start, entryOf(resource.root, "apiVersion")?.start ?? 0) ?? true);
    return isVersionCertain ? this.found(leftOverFact(owner, entry.key, this.scope), place, "key") : undefined;
  }

  private ofValue(place: Place, holder: Place): Finding | undefined {
    const [field, owner] = [holder.field!, holder.parent?.type];
    if (!owner || place.node.kind !== "scalar" || !(field.values || this.withValues.has(field.name))) return undefined;
    const value = String(place.node.value);
    const isKnown = Object.hasOwn(field.values ?? {}, value) || `${owner.family}.${field.name}=${value}` in this.scope.knowledge.table.fields;
    if (!isKnown) return undefined;
    return this.found(this.once(`${owner.name}.${field.name}=${value}`, () => fieldFact(owner, field, value, this.scope)), place, "value");
  }

  private once(key: unknown, work: () => Statement | undefined): Statement | undefined {
    if (!this.answers.has(key)) this.answers.set(key, work());
    return this.answers.get(key);
  }

  private found(statement: Statement | undefined, place: Place | undefined, underline: "key" | "value"): Finding | undefined {
    return statement && place && { ...statement, place, span: spanOf(place, underline), evidence: [] };
  }
}
