import type { Project } from "./project.js";
import { branchOf, compareBranches, type ProjectId, type Version, version } from "./version.js";

type ByProject = Record<ProjectId, Record<string, string>>;

/** For the projects that are known through their changelogs. A component lists its releases in its description. */
export interface CalendarTable {
  /** The day up to which the data knows of releases. */
  asOf: string;
  /** By release, and by branch. */
  released: ByProject;
  endOfLife: ByProject;
  /** By branch, the last release whose changelog has been read. */
  horizons: ByProject;
  /** `horizons` as they were before any newer notes moved them. */
  reviewed?: ByProject;
  /** The newest minor that the API facts and advisories cover. An update of the notes moves `horizons`, but not this. */
  factsEnd: Record<ProjectId, string>;
}

/** Where no end-of-life dates are kept, the newest minors stand in for "supported". */
const MINORS_IN_USE = 3;

/** When releases came out, and how far our knowledge of each branch goes. */
export class Calendar {
  private readonly listed: Map<ProjectId, Project>;
  private readonly lastListed = new Map<ProjectId, Record<string, string>>();

  constructor(
    readonly table: CalendarTable,
    projects: readonly Project[] = [],
  ) {
    this.listed = new Map(projects.filter(({ releases }) => releases).map((project) => [project.id, project]));
  }

  /** Whether its releases, and its advisories' branches, are listed in full. Changelogs leave some backports out. */
  isListedInFull(project: ProjectId): boolean {
    return this.listed.has(project);
  }

  dateOf(project: ProjectId, release: string): string | undefined {
    return this.table.released[project]?.[release];
  }

  endOfLife(project: ProjectId, v: Version): string | undefined {
    return (this.listed.get(project)?.endOfLife ?? this.table.endOfLife[project])?.[branchOf(v)];
  }

  horizon(project: ProjectId, v: Version): Version | undefined {
    const last = this.horizonsOf(project)[branchOf(v)];
    return last === undefined ? undefined : version(last);
  }

  /** Oldest first. */
  branches(project: ProjectId): Version[] {
    return Object.keys(this.horizonsOf(project)).map(version).sort(compareBranches);
  }

  newest(project: ProjectId): Version {
    return this.horizon(project, this.branches(project).at(-1)!)!;
  }

  /** The last release that we know, if `v` is past it. */
  endOfDataBefore(project: ProjectId, v: Version): Version | undefined {
    const horizon = this.horizon(project, v);
    if (horizon) return (v.patch ?? 0) > horizon.patch! ? horizon : undefined;
    const newest = this.newest(project);
    return compareBranches(v, newest) > 0 ? newest : undefined;
  }

  /** The last release of its branch that was reviewed for advisories, if `v` is past it. */
  endOfReviewBefore(project: ProjectId, v: Version): Version | undefined {
    const last = this.table.reviewed?.[project]?.[branchOf(v)];
    return last !== undefined && (v.patch ?? 0) > version(last).patch! ? version(last) : undefined;
  }

  /** The newest minor whose API we know, if `v` is past it. */
  endOfFactsBefore(project: ProjectId, v: Version): Version | undefined {
    const end = this.table.factsEnd[project];
    return end !== undefined && compareBranches(v, version(end)) > 0 ? version(end) : undefined;
  }

  /** The branches still supported at the data's date. */
  supported(project: ProjectId): Version[] {
    const branches = this.branches(project);
    const ends = this.table.endOfLife[project] ?? {};
    if (Object.keys(ends).length === 0) return branches.slice(-MINORS_IN_USE);
    return branches.slice(branches.findIndex((branch) => (ends[branchOf(branch)] ?? "") >= this.table.asOf));
  }

  /** `v` itself, or each known patch of a bare minor. */
  releasesOf(project: ProjectId, v: Version): Version[] {
    if (v.patch !== undefined) return [v];
    return Array.from({ length: (this.horizon(project, v)?.patch ?? 0) + 1 }, (_, patch) => ({
      major: v.major,
      minor: v.minor,
      patch,
    }));
  }

  private horizonsOf(project: ProjectId): Record<string, string> {
    const releases = this.listed.get(project)?.releases;
    if (!releases) return this.table.horizons[project] ?? {};
    if (!this.lastListed.has(project)) this.lastListed.set(project, lastByBranch(releases));
    return this.lastListed.get(project)!;
  }
}

/** `releases` are oldest first. */
export function lastByBranch(releases: readonly string[]): Record<string, string> {
  return Object.fromEntries(releases.map((release) => [branchOf(version(release)), release]));
}
