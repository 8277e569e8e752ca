import { advisoryOf, isAtLeast, milder } from "../../advisories/advisory.js";
import type { Finding, SegmentFinding } from "../../advisories/finding.js";
import { UNTOUCHED } from "../../manifest/overlays/layers.js";
import { Manifest } from "../../manifest/manifest.js";
import { lastStartingBy } from "../../manifest/node.js";
import type { Schema } from "../../manifest/schema.js";
import { type Neighbour, type Surroundings, WorkspaceIndex } from "../../manifest/workspace.js";
import { type SourceFile, spotAt, type Traced } from "../../render/source.js";
import { pathsBelow } from "../../render/steps.js";
import { check, type Checkers, segmentFindings, type Subject } from "../check/check.js";
import { namesOf } from "../check/report.js";
import { suppressor } from "../check/suppressions.js";
import { DeployedObjects } from "./deployed-objects.js";
import { land, spanAt } from "./landing.js";
import { type Landed, mergeInto, movedTo } from "./merge.js";

/** Why a release may be deployed otherwise than it was rendered. */
export interface Doubt {
  lacksValues: boolean;
  /** Those that its post-renderers apply, as text. */
  patches: string;
}

/** The objects of one build or release. */
export interface Output {
  objects: Traced[];
  /** Those to check. The others serve only as their neighbours. */
  wanted: ReadonlySet<Traced>;
  /** The file whose target applies. */
  home: SourceFile;
  /** The same for the outputs that go to one cluster. */
  cluster: string;
  fromCharts?: ReadonlySet<Traced>;
  doubt?: Doubt;
}

interface Parsed extends Output {
  /** The name that the index knows it by. */
  id: string;
  manifest: Manifest;
  /** Each object with its place in the manifest's text. */
  placed: { start: number; end: number; object: Traced }[];
}

export interface Checking {
  setupOf(home: SourceFile): Pick<Subject, "checker" | "upcoming" | "ignore">;
  /** False for a file that is shown only for what it causes in those that were asked for. */
  isAsked: boolean;
  /** Whether one of the file's own findings is a guess at what has now been rendered. */
  isReplaced(finding: Finding): boolean;
}

const SEPARATOR = "\n---\n";

/** All that a workspace renders to. It checks those objects, and gives each finding to the file that caused it. */
export class Rendition {
  private readonly outputs = new Map<string, Parsed>();
  private readonly index = new WorkspaceIndex((id) => this.outputs.get(id)?.manifest);
  private readonly byFile = new Map<string, { output: Parsed; start: number; end: number; object: Traced }[]>();
  /** The files whose objects are here as they are deployed, and of those, the charts' templates. */
  private readonly replaced = new Set<string>();
  private readonly templates = new Set<string>();

  /** `hide` takes Secrets' values out of a text. `unbuilt` are the files that went into a build which failed. */
  constructor(
    private readonly schema: Schema,
    private readonly hide: (text: string) => string,
    private readonly unbuilt: ReadonlySet<string>,
  ) {}

  get files(): string[] {
    return [...this.byFile.keys()];
  }

  get homes(): SourceFile[] {
    return [...this.outputs.values()].map(({ home }) => home);
  }

  /** The objects that charts make, and that a file has a part in. */
  fromChartsOf(file: string): Traced[] {
    return (this.byFile.get(file) ?? []).flatMap(({ output, object }) =>
      output.fromCharts?.has(object) ? object : [],
    );
  }

  add(given: Output): Manifest {
    let length = 0;
    const placed = given.objects.map((object) => {
      const start = length;
      length += object.text.length + SEPARATOR.length;
      return { start, end: length - SEPARATOR.length, object };
    });
    const manifest = new Manifest(given.objects.map(({ text }) => text).join(SEPARATOR), { schema: this.schema });
    const output = { id: `${given.home.file}#${this.outputs.size}`, manifest, placed, ...given };
    this.outputs.set(output.id, output);
    this.index.update(output.id, manifest);
    for (const each of placed) {
      const [written] = each.object.sources;
      if (written?.file.includes("/templates/") && given.fromCharts?.has(each.object)) this.templates.add(written.file);
      else if (written && !given.fromCharts?.has(each.object)) this.replaced.add(written.file);
      for (const { file, isChecked } of given.wanted.has(each.object) ? each.object.sources : []) {
        if (isChecked && !this.byFile.get(file)?.push({ output, ...each }))
          this.byFile.set(file, [{ output, ...each }]);
      }
    }
    return manifest;
  }

  /** A file's own findings, with what charts add to its surroundings, and those of rendered objects that land in it. */
  check(file: string, subject: Subject, { setupOf, isAsked, isReplaced }: Checking): Finding[] {
    const outer = subject.surroundings!;
    const isTemplate = this.templates.has(file);
    const surroundings = isTemplate ? outer : this.joined(outer);
    const own = isAsked ? check({ ...subject, surroundings }).map((finding) => this.withWrittenRelated(finding)) : [];
    const around = new Map<Parsed, Surroundings>();
    const landed: Landed[] = [];
    // Each release of a chart repeats its templates' findings, and only the first of each is shown.
    const seen = new Set<string>();
    const deployed = new DeployedObjects(file, subject.manifest.text);
    for (const { output, start, end, object } of this.byFile.get(file) ?? []) {
      if (!around.has(output)) around.set(output, this.joined(outer, output));
      const { checker, upcoming, ignore } = setupOf(output.home);
      const findings = this.findingsBetween(output, start, end, {
        checker,
        upcoming,
        surroundings: around.get(output),
      });
      if (!output.fromCharts?.has(object) && !this.unbuilt.has(file)) deployed.add(object, findings);
      for (const finding of findings) {
        const landing = ignore.has(finding.rule.id) ? undefined : land(finding, object, checker);
        if (landing?.spot.source.file !== file) continue;
        const span = movedTo(subject.manifest.text, landing.spot.source.text, landing.span);
        const isDoubted = isInDoubt(finding, output.doubt, landing.hasCause);
        const key = `${finding.rule.id} ${span?.start} ${finding.severity} ${isDoubted}`;
        if (!span || seen.has(key)) continue;
        if (isTemplate) seen.add(key);
        landed.push({ finding: this.relocated(finding, span, isDoubted), isTemplate, isVague: landing.isVague });
      }
    }
    const isSuppressed = suppressor(subject.directives, subject.ignore);
    return mergeInto(
      own.filter((finding) => !deployed.lacks(finding)),
      landed.filter(({ finding }) => !isSuppressed(finding.rule.id, finding.start)),
      subject.manifest.lines,
      isReplaced,
    );
  }

  private findingsBetween({ manifest }: Parsed, start: number, end: number, setup: Checkers): SegmentFinding[] {
    const segments = manifest.segments.slice(
      Math.max(lastStartingBy(manifest.segments, start), 0),
      lastStartingBy(manifest.segments, end) + 1,
    );
    return segments.flatMap((placed) =>
      segmentFindings(placed, setup).filter(({ span }) => {
        const offset = placed.start + span.start;
        return start <= offset && offset < end;
      }),
    );
  }

  /** It keeps no place, since those are in text that no file has. */
  private relocated(finding: SegmentFinding, span: { start: number; end: number }, isDoubted: boolean): Finding {
    const { resource, path } = namesOf(finding.place);
    const rendered = { resource: this.hide(resource), path: this.hide(path) };
    const placeless = { place: undefined, span: undefined, evidence: undefined, edit: undefined };
    const doubted = isDoubted &&
      isAtLeast(finding.severity, "warning") && {
        severity: milder(finding.severity, "info"),
        status: "possible" as const,
      };
    return { base: 0, rendered, ...span, ...this.withWrittenRelated(finding), ...placeless, ...doubted };
  }

  /** Has a finding's related places point into files, and its words hold no secret. */
  private withWrittenRelated<Found extends Finding | SegmentFinding>(finding: Found): Found {
    if (!finding.related && advisoryOf(finding.rule)) return finding;
    const related = finding.related?.flatMap((each) => {
      const { neighbour, span } = each;
      const object = this.objectOf(neighbour);
      const message = this.hide(each.message);
      if (!object) return { ...each, message };
      const steps = pathsBelow(neighbour.resource.root).findLast(
        (path) => (path.at(-1)!.entry ?? path.at(-1)!.node).start <= span.start,
      );
      const spot = spotAt(object, steps ?? []);
      const { file, manifest, isChecked } = spot.source;
      return isChecked ? { neighbour: { ...neighbour, file, manifest, start: 0 }, span: spanAt(spot), message } : [];
    });
    // An advisory's words quote nothing of a manifest, and hiding a secret such as "volume" in them would give it away.
    return { ...finding, related, message: advisoryOf(finding.rule) ? finding.message : this.hide(finding.message) };
  }

  private objectOf({ file, start, resource }: Neighbour): Traced | undefined {
    const placed = this.outputs.get(file)?.placed;
    return placed?.[lastStartingBy(placed, start + resource.root.start)]?.object;
  }

  /**
   * A rendered object sees the other rendered ones, and the files that nothing rendered. A file sees the other files as
   * it always does, and what charts make in place of their templates.
   */
  private joined(outer: Surroundings, output?: Parsed): Surroundings {
    const inner = this.index.around(output?.id ?? "");
    const isWritten = ({ file }: Neighbour): boolean =>
      !this.templates.has(file) && !(output && this.replaced.has(file));
    const rendered = (all: Neighbour[], name?: string): Neighbour[] => {
      if (!output) return all.filter((each) => this.outputs.get(each.file)!.fromCharts?.has(this.objectOf(each)!));
      const inCluster = all.filter(({ file }) => this.outputs.get(file)!.cluster === output.cluster);
      // Several clusters may each have an object of one name.
      return name !== undefined && inCluster.length > 0 ? inCluster : all;
    };
    const inBoth = (ask: (where: Surroundings) => Neighbour[], name?: string): Neighbour[] => [
      ...rendered(ask(inner), name),
      ...ask(outer).filter(isWritten),
    ];
    return {
      ...(output ? inner : outer),
      find: (kind, name) => inBoth((where) => where.find(kind, name), name),
      few: (kind, name) => outer.few(kind, name) && inBoth((where) => where.find(kind, name), name),
      referringTo: (kind, name) => inBoth((where) => where.referringTo(kind, name)),
      withPodLabels: (...labels) => inBoth((where) => where.withPodLabels(...labels)),
      kustomized: (file) => (this.outputs.has(file) ? UNTOUCHED : outer.kustomized(file)),
    };
  }
}

function isInDoubt({ place }: SegmentFinding, doubt: Doubt | undefined, hasCause: boolean): boolean {
  if (!doubt) return false;
  return (
    (doubt.lacksValues && !hasCause) ||
    new RegExp(`\\b${place.resource.kind.replace(/\W/g, "")}\\b`).test(doubt.patches)
  );
}
