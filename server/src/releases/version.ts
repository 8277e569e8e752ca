/** The name of a project's folder. Each project has its own releases and its own PR numbers. */
export type ProjectId = string;

/** A release, or a whole branch when `patch` is unknown. */
export interface Version {
  readonly major: number;
  readonly minor: number;
  readonly patch?: number;
}

const SPELLING = /^v?(\d{1,2})\.(\d{1,3})(?:\+|\.[x*]|\.(\d{1,4}))?(?:[-+]+[0-9a-z][0-9a-z.+_-]*)?$/i;

/**
 * Reads `1.33`, `1.33.x`, `v1.31.4-eks-2d5f260`, `1.32.3+k3s1`, `v1.30.1---vmware.1` and the like.
 * Every suffix is dropped: a vendor's build is not a pre-release, and a pre-release counts as its release.
 */
export function parseVersion(text: string): Version | undefined {
  const match = SPELLING.exec(text.trim());
  if (!match) return undefined;
  const [major, minor] = [Number(match[1]), Number(match[2])];
  return match[3] === undefined ? { major, minor } : { major, minor, patch: Number(match[3]) };
}

const parsed = new Map<string, Version>();

/** For versions in our own data, which the linter has checked. */
export function version(text: string): Version {
  const result = parsed.get(text) ?? parseVersion(text);
  if (!result) throw new Error(`"${text}" is not a version`);
  parsed.set(text, result);
  return result;
}

export function branchOf(v: Version): string {
  return `${v.major}.${v.minor}`;
}

export function formatVersion(v: Version): string {
  return v.patch === undefined ? branchOf(v) : `${branchOf(v)}.${v.patch}`;
}

export function compareBranches(a: Version, b: Version): number {
  return a.major - b.major || a.minor - b.minor;
}

/** An unknown patch sorts as `.0`. */
export function compareVersions(a: Version, b: Version): number {
  return compareBranches(a, b) || (a.patch ?? 0) - (b.patch ?? 0);
}
