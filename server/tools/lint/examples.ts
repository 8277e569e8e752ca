import { type Change, isDefect } from "../../src/advisories/advisory.js";
import type { Knowledge } from "../../src/advisories/knowledge.js";
import { Checker } from "../../src/features/check/checker.js";
import { Manifest } from "../../src/manifest/manifest.js";
import type { MapNode } from "../../src/manifest/node.js";
import { familyOf, isCustomKind } from "../../src/manifest/schema.js";
import type { Segment } from "../../src/manifest/segment.js";
import { WorkspaceIndex } from "../../src/manifest/workspace.js";
import { parseDocument } from "../../src/manifest/yaml/document.js";
import { NO_TARGET, type Target, withVersions } from "../../src/releases/target.js";
import {
  branchOf,
  compareBranches,
  compareVersions,
  formatVersion,
  type Version,
  version,
} from "../../src/releases/version.js";
import type { LoadedAdvisory } from "../load-knowledge.js";

/** Runs an advisory's examples on both sides of each of its version boundaries. */
export function exampleFaults(loaded: LoadedAdvisory, all: Knowledge): string[] {
  const { advisory, file } = loaded;
  if (advisory.withdrawn) return [];
  if (!file.examples?.flagged.length || !file.examples.clean.length)
    return ["examples: give at least one flagged and one clean"];
  // Examples show the trigger, and are taken to be served by the component.
  const projects = all.projects.all.map((project) => ({ ...project, serves: undefined }));
  const knowledge = all.with({ advisories: [advisory], projects });
  const faults: string[] = [];
  const { flagged, clean, remedied } = file.examples;
  const groups = { flagged, clean, remedied: Array.isArray(remedied) ? remedied : [] };
  const sides = knowledge.calendar.isListedInFull(advisory.project) ? listedBoundaries : boundaries;
  for (const [release, isAffected] of sides(loaded, knowledge)) {
    const checker = new Checker(knowledge, targetFor(loaded, release, knowledge));
    for (const [group, examples] of Object.entries(groups)) {
      const wrong = examples.findIndex(
        (example) => isFlagged(example, loaded, checker) !== (isAffected && group === "flagged"),
      );
      if (wrong >= 0)
        faults.push(
          `examples.${group}[${wrong}] is ${isAffected && group === "flagged" ? "not " : ""}flagged on ${formatVersion(release)}`,
        );
    }
  }
  return faults;
}

/** What the advisory's lists say of each listed release and the one before it, worked out apart from the checker. */
function boundaries({ advisory }: LoadedAdvisory, { calendar }: Knowledge): [Version, boolean][] {
  const { project } = advisory;
  const [introduced, fixed] = [advisory.introduced, advisory.fixed].map((list) =>
    list.map((each) => version(each.version)),
  ) as [Version[], Version[]];
  const branches = calendar.branches(project);
  const expected: [Version, boolean][] = [];
  for (const [list, startsIt] of [
    [introduced, true],
    [fixed, false],
  ] as const) {
    for (const release of list) {
      expected.push([release, startsIt]);
      const previous = branches.findLast((branch) => compareBranches(branch, release) < 0);
      // An earlier backport has its own boundary, and decides for the minors between.
      const isFirst = !list.some((other) => compareVersions(other, release) < 0);
      if (release.patch) expected.push([{ ...release, patch: release.patch - 1 }, !startsIt]);
      else if (previous && isFirst) expected.push([calendar.horizon(project, previous)!, !startsIt]);
    }
  }
  if (advisory.floor) {
    const below = branches.findLast((branch) => compareBranches(branch, version(advisory.floor!)) < 0);
    if (below) expected.push([calendar.horizon(project, below)!, false]);
  }
  if (fixed.length === 0 && (introduced.length === 0 || isDefect(advisory)))
    expected.push([version(`${branchOf(branches.at(-1)!)}.0`), true]);
  return expected;
}

/** Entries from git name every branch, so one release may both bring a fault and mend it. */
function listedBoundaries({ advisory }: LoadedAdvisory, { projects }: Knowledge): [Version, boolean][] {
  const { floor, fixed, project } = advisory;
  const introduced = floor ? [{ version: floor }] : advisory.introduced;
  const releases = projects.get(project).releases!;
  const has = (changes: Change[], release: Version): boolean => {
    const firsts = changes.map((change) => version(change.version));
    const own = firsts.find((first) => compareBranches(first, release) === 0);
    if (own) return compareVersions(release, own) >= 0;
    return firsts.length > 0 && firsts.every((first) => compareBranches(first, release) < 0);
  };
  const listed = [...introduced, ...fixed].map((change) => releases.indexOf(change.version));
  return releases
    .filter((_, index) => listed.includes(index) || listed.includes(index + 1) || index === releases.length - 1)
    .map(version)
    .map((release) => [release, (introduced.length === 0 || has(introduced, release)) && !has(fixed, release)]);
}

/** A cluster that has all that the advisory needs. */
function targetFor(
  { advisory: { requires, project } }: LoadedAdvisory,
  release: Version,
  { table }: Knowledge,
): Target {
  const fieldGates = Object.values(table.fields).flatMap(({ gates = [] }) => gates.map((gate) => [gate, true]));
  return {
    ...withVersions(NO_TARGET, project, [release]),
    channel: requires.channel ?? "experimental",
    nodeOS: requires.nodeOS && [requires.nodeOS],
    proxyMode: requires.proxyMode?.[0],
    featureGates: { ...Object.fromEntries(fieldGates), ...requires.featureGates },
  };
}

function isFlagged(example: unknown, { advisory, file }: LoadedAdvisory, checker: Checker): boolean {
  const { schema, clusterFormats } = checker.knowledge;
  const documents = [example].flat() as { apiVersion?: string; kind?: string }[];
  const text = documents.map((document) => JSON.stringify(document)).join("\n---\n");
  const manifest = new Manifest(text, { schema, clusterFormats });
  let segments = manifest.segments.map(({ segment }) => segment);
  if (!(documents[0]?.apiVersion && documents[0].kind)) {
    const name = file.examples!.type ?? file.match[0]!.type[0]!;
    const type =
      schema.type(name) ??
      schema.family(familyOf(name)).find((each) => each.name.endsWith("(HTTPRoute)")) ??
      schema.family(familyOf(name))[0];
    const [group, kind = ""] = isCustomKind(name) ? name.split("/") : [];
    const resource = { schema, text, hasAliases: false, root: parseDocument(text).root as MapNode, group, kind, type };
    segments = [{ text, resources: [resource], problems: [], size: 0 } satisfies Segment];
  }
  const index = new WorkspaceIndex(() => manifest);
  index.update("example", manifest);
  return segments.some((segment) =>
    checker.findings(segment, index.around("example")).some(({ rule }) => rule.id === advisory.id),
  );
}
