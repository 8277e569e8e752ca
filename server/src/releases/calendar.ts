import { branchOf, compareBranches, type Project, type Version, version } from "./version.js";

export interface CalendarTable {
  /** The day up to which the data knows of releases. */
  asOf: string;
  /** Kubernetes only, by release and by branch. */
  released: Record<string, string>;
  endOfLife: Record<string, string>;
  /** By branch, the last release whose changelog has been read. */
  horizons: Record<Project, Record<string, string>>;
}

/** Gateway API publishes no end-of-life dates, so its newest minors stand in for "supported". */
const GATEWAY_MINORS_IN_USE = 3;

/** When releases came out, and how far our knowledge of each branch goes. */
export class Calendar {
  constructor(readonly table: CalendarTable) {}

  dateOf(project: Project, release: string): string | undefined {
    return project === "kubernetes" ? this.table.released[release] : undefined;
  }

  endOfLife(v: Version): string | undefined {
    return this.table.endOfLife[branchOf(v)];
  }

  horizon(project: Project, v: Version): Version | undefined {
    const last = this.table.horizons[project][branchOf(v)];
    return last === undefined ? undefined : version(last);
  }

  /** Oldest first. */
  branches(project: Project): Version[] {
    return Object.keys(this.table.horizons[project]).map(version).sort(compareBranches);
  }

  /** The last release that we know, if `v` is past it. */
  endOfDataBefore(project: Project, v: Version): Version | undefined {
    const horizon = this.horizon(project, v);
    if (horizon) return (v.patch ?? 0) > horizon.patch! ? horizon : undefined;
    const newest = this.branches(project).at(-1)!;
    return compareBranches(v, newest) > 0 ? this.horizon(project, newest) : undefined;
  }

  /** The branches still supported at the data's date. */
  supported(project: Project): Version[] {
    const branches = this.branches(project);
    if (project === "gateway-api") return branches.slice(-GATEWAY_MINORS_IN_USE);
    const oldest = branches.findIndex((branch) => (this.endOfLife(branch) ?? "") >= this.table.asOf);
    return branches.slice(oldest);
  }

  /** `v` itself, or each known patch of a bare minor. */
  releasesOf(project: Project, v: Version): Version[] {
    if (v.patch !== undefined) return [v];
    return Array.from({ length: (this.horizon(project, v)?.patch ?? 0) + 1 }, (_, patch) => ({ ...v, patch }));
  }
}
