import { ClusterFormats } from "../manifest/cluster/formats.js";
import type { ClusterFormat } from "../manifest/cluster/programs.js";
import { splitFieldKey } from "../manifest/field-key.js";
import { type ApiTable, Schema } from "../manifest/schema.js";
import type { ChartMap } from "../manifest/values/chart-map.js";
import { Calendar, type CalendarTable } from "../releases/calendar.js";
import type { GateTable, RemovedGates } from "../releases/gates.js";
import { type Project, Projects } from "../releases/project.js";
import type { Target } from "../releases/target.js";
import type { ProjectId } from "../releases/version.js";
import { type Advisory, type Change, type EditRecipe, isDefect } from "./advisory.js";
import { Matchers } from "./matchers.js";

/** What the schemas do not say of one API version of a kind. */
export interface KindHistory {
  added?: Change;
  deprecated?: Change;
  /** Overrides the schemas, which list some versions after they stopped being served. */
  removed?: Change;
  /** Said in place of the default advice. */
  instead?: string;
  /** The newer version takes the same fields with the same meaning. */
  sameFields?: boolean;
}

/** What the schemas do not say of a field, or of one of its values. */
export interface FieldHistory {
  added?: Change;
  removed?: Change;
  /** Without any one of these, the API server does not keep it. */
  gates?: string[];
  /** With a gate off it is refused, where most fields are dropped. */
  rejected?: boolean;
  /** Those that added the gate and turned it on. */
  prs?: number[];
  instead?: string;
  edit?: EditRecipe;
  /** A sibling field whose finding, and edit, cover this one too. */
  partOf?: string;
}

/** Everything that checking needs, as the build writes it to `dist/data/knowledge.json`. */
export interface KnowledgeTable {
  projects: Project[];
  api: ApiTable;
  calendar: CalendarTable;
  gates: GateTable;
  removedGates: RemovedGates;
  clusterFormats: ClusterFormat[];
  chartMaps: ChartMap[];
  /** By `apiVersion kind`, and by field key. */
  kinds: Record<string, KindHistory>;
  fields: Record<string, FieldHistory>;
  advisories: Advisory[];
  /** The components whose advisories are yet to be added, each with their ids. */
  unloaded?: Record<ProjectId, string[]>;
}

/** One component's part of the knowledge, as the build writes it to `dist/data/projects`. */
export interface ProjectTable {
  advisories: Advisory[];
}

/** All that a judgement needs. */
export interface Scope {
  target: Target;
  knowledge: Knowledge;
}

export class Knowledge {
  readonly projects: Projects;
  readonly calendar: Calendar;
  readonly clusterFormats: ClusterFormats;
  private allMatchers?: Matchers;
  private readonly byId: Map<string, Advisory>;
  private byFix?: Map<string, Advisory[]>;
  private readonly histories = new Map<string, Map<string, Map<string | undefined, FieldHistory>>>();

  constructor(
    readonly table: KnowledgeTable,
    readonly schema = new Schema(table.api),
  ) {
    this.projects = new Projects(table.projects);
    this.calendar = new Calendar(table.calendar, table.projects);
    this.clusterFormats = new ClusterFormats(table.clusterFormats);
    this.byId = new Map(table.advisories.map((advisory) => [advisory.id, advisory]));
    for (const [key, history] of Object.entries(table.fields)) {
      const { family, field = "", value } = splitFieldKey(key);
      const fields = this.histories.get(family) ?? new Map();
      this.histories.set(family, fields.set(field, (fields.get(field) ?? new Map()).set(value, history)));
    }
  }

  /** Made when first needed: loading a component makes a new `Knowledge`, often before this one has checked anything. */
  get matchers(): Matchers {
    return (this.allMatchers ??= Matchers.of(this.table.advisories, this.projects));
  }

  /** A field's own history, under `undefined`, and those of its values. */
  historiesOf(family: string, field: string): ReadonlyMap<string | undefined, FieldHistory> | undefined {
    return this.histories.get(family)?.get(field);
  }

  advisory(id: string): Advisory | undefined {
    return this.byId.get(id);
  }

  /** The bugs and vulnerabilities whose advisory names this PR as a fix. */
  defectsFixedBy(project: string, pr: number): readonly Advisory[] {
    this.byFix ??= defectsByFix(this.table.advisories);
    return this.byFix.get(`${project}#${pr}`) ?? [];
  }

  get unloaded(): ProjectId[] {
    return Object.keys(this.table.unloaded ?? {});
  }

  /** Of every advisory, loaded or not. */
  get ids(): string[] {
    return [...this.byId.keys(), ...Object.values(this.table.unloaded ?? {}).flat()];
  }

  /** A copy with those of these components that it lacks; itself if it lacks none. */
  withLoaded(tables: ReadonlyMap<ProjectId, ProjectTable>): Knowledge {
    const added = this.unloaded.flatMap((id) => tables.get(id) ?? []);
    if (added.length === 0) return this;
    return this.with({
      advisories: [...this.table.advisories, ...added.flatMap(({ advisories }) => advisories)],
      unloaded: Object.fromEntries(Object.entries(this.table.unloaded!).filter(([id]) => !tables.has(id))),
    });
  }

  /** A copy with some parts replaced, which shares the schema and so can check what was parsed for this one. */
  with(parts: Partial<Omit<KnowledgeTable, "api">>): Knowledge {
    return new Knowledge({ ...this.table, ...parts }, this.schema);
  }
}

function defectsByFix(advisories: readonly Advisory[]): Map<string, Advisory[]> {
  const byFix = new Map<string, Advisory[]>();
  for (const advisory of advisories.filter((each) => isDefect(each) && !each.withdrawn)) {
    for (const { pr } of advisory.fixed) {
      const key = `${advisory.project}#${pr}`;
      if (pr !== undefined) byFix.set(key, [...(byFix.get(key) ?? []), advisory]);
    }
  }
  return byFix;
}
