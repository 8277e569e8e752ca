import { type Advisory, isAtLeast } from "../../advisories/advisory.js";
import { circumstancesOf } from "../../advisories/circumstances.js";
import { candidates } from "../../advisories/facts/across.js";
import { Facts } from "../../advisories/facts/facts.js";
import { gateFindings } from "../../advisories/facts/gates.js";
import { servedRanges } from "../../advisories/facts/kinds.js";
import type { SegmentFinding, FindingBody } from "../../advisories/finding.js";
import type { Knowledge } from "../../advisories/knowledge.js";
import type { Matcher, Trigger } from "../../advisories/matcher.js";
import type { Matchers } from "../../advisories/matchers.js";
import { describe } from "../../advisories/describe.js";
import { judge, NO_CIRCUMSTANCES } from "../../advisories/exposure.js";
import { type Place, rootOf, walk } from "../../manifest/place.js";
import type { Resource } from "../../manifest/resource.js";
import type { Segment } from "../../manifest/segment.js";
import type { Capabilities } from "../../manifest/template/capabilities.js";
import type { Surroundings } from "../../manifest/workspace.js";
import { presenceOn } from "../../releases/availability.js";
import type { Target } from "../../releases/target.js";
import { hasRouteChecks, routeFindings } from "../routes/check.js";
import { oneFindingACause } from "./causes.js";
import { type Answers, areStillTrue, Recorder } from "./recorder.js";

interface Checked {
  /** Those that need no other resource. */
  findings: SegmentFinding[];
  /** The advisories that do, each with the place to try it on. */
  joins: [Matcher, Place][];
  routes: Resource[];
  /** Both sorts of advisory together, for as long as the other resources stay the same. */
  joined?: { findings: SegmentFinding[]; answers: Answers };
}

/** Checks segments against one target. It remembers its exposures, and each segment's findings while the segment lives. */
export class Checker {
  private readonly facts: Facts;
  private readonly matchers: Matchers;
  private readonly bodies = new Map<string, FindingBody | undefined>();
  private readonly checked = new WeakMap<Segment, Checked>();
  private readonly renderings = new WeakMap<Segment, Segment>();

  constructor(
    readonly knowledge: Knowledge,
    readonly target: Target,
  ) {
    this.facts = new Facts(this);
    this.matchers = knowledge.matchers.only((advisory) => this.canApply(advisory));
  }

  get capabilities(): Capabilities {
    const { knowledge } = this;
    return {
      versions: candidates("kubernetes", this),
      serves(api, version) {
        const named = knowledge.schema.versionsOf(api.slice(api.lastIndexOf("/") + 1));
        const kinds = (named.length > 0 ? named : knowledge.schema.kinds).filter(
          ({ apiVersion, kind, project }) =>
            project === "kubernetes" &&
            api.startsWith(apiVersion) &&
            (api === apiVersion || api === `${apiVersion}/${kind}`),
        );
        return kinds.length === 0
          ? undefined
          : kinds.some((kind) => presenceOn(servedRanges(kind, knowledge), version).state === "present");
      },
    };
  }

  /** A segment that was parsed for another target, as it renders on this one. */
  rendered(segment: Segment): Segment {
    if (!segment.renderedFor) return segment;
    if (!this.renderings.has(segment)) this.renderings.set(segment, segment.renderedFor(this.capabilities));
    return this.renderings.get(segment)!;
  }

  findings(segment: Segment, surroundings?: Surroundings): SegmentFinding[] {
    const known = this.checked.get(segment);
    const checked = known ?? this.check(segment, surroundings);
    if (!known) this.checked.set(segment, checked);
    if (!surroundings) return checked.findings;
    if (known) this.joinAgainIfNeeded(checked, surroundings);
    const { findings } = checked.joined ?? checked;
    const ofRoutes = checked.routes.flatMap((resource) => routeFindings(resource, surroundings, this.knowledge));
    return ofRoutes.length === 0 ? findings : oneFindingACause([...findings, ...ofRoutes]);
  }

  private joinAgainIfNeeded(checked: Checked, surroundings: Surroundings): void {
    if (checked.joins.length === 0 || (checked.joined && areStillTrue(checked.joined.answers, surroundings))) return;
    const recorder = new Recorder(surroundings);
    const found = checked.joins.flatMap(([matcher, place]) =>
      this.findingsOf(matcher.triggers(place, recorder, this.target)),
    );
    checked.joined = joined(checked.findings, found, recorder);
  }

  private findingsOf(triggers: readonly Trigger[], findings: SegmentFinding[] = []): SegmentFinding[] {
    for (const trigger of triggers) {
      const finding = this.findingOf(trigger);
      if (finding) findings.push(finding);
    }
    return findings;
  }

  /** What a trigger amounts to on the target; nothing if it is fixed or ruled out. */
  private findingOf(trigger: Trigger): SegmentFinding | undefined {
    const circumstances = circumstancesOf(trigger, this.knowledge);
    const key = `${trigger.advisory.id} ${circumstances.availability} ${circumstances.gates} ${circumstances.podOS}`;
    if (!this.bodies.has(key)) {
      const exposure = judge(trigger.advisory, this.target, this.knowledge, circumstances);
      // A copy is quick to make only if it gains no key.
      const blanks = { place: undefined, span: undefined, evidence: undefined };
      this.bodies.set(key, exposure && { ...blanks, ...describe(trigger.advisory, exposure, this) });
    }
    const body = this.bodies.get(key);
    return body && { ...body, place: trigger.place, span: trigger.span, evidence: trigger.evidence };
  }

  private check(segment: Segment, surroundings: Surroundings | undefined): Checked {
    const findings: SegmentFinding[] = [];
    const joins: Checked["joins"] = [];
    const ofJoins: SegmentFinding[] = [];
    const recorder = new Recorder(surroundings);
    for (const resource of segment.resources) {
      for (const finding of gateFindings(resource, this)) findings.push(finding);
      // One missing field is one finding, whatever is inside it.
      const missing = new Set<Place>();
      walk(rootOf(resource), (place) => {
        const isInMissing = missing.size > 0 && missing.has(place.parent!);
        const fact = isInMissing ? undefined : this.facts.at(place);
        if (isInMissing || (place.parent && fact && fact.kind !== "deprecation")) missing.add(place);
        if (fact) findings.push(fact);
        const matchers = this.matchers.at(place);
        for (let index = 0; index < matchers.length; index++) {
          recorder.wasAsked = false;
          const triggers = matchers[index]!.triggers(place, recorder, this.target);
          if (recorder.wasAsked) joins.push([matchers[index]!, place]);
          if (triggers.length > 0) this.findingsOf(triggers, recorder.wasAsked ? ofJoins : findings);
        }
      });
    }
    const own = oneFindingACause(findings.filter(isWorthShowing));
    return {
      findings: own,
      joins,
      routes: segment.resources.filter(hasRouteChecks),
      joined: surroundings && joins.length > 0 ? joined(own, ofJoins, recorder) : undefined,
    };
  }

  /** Whether any manifest could draw it on this target. */
  private canApply(advisory: Advisory): boolean {
    const circumstances = { podOS: advisory.requires.nodeOS, ...NO_CIRCUMSTANCES };
    return judge(advisory, this.target, this.knowledge, circumstances) !== undefined;
  }
}

function joined(own: SegmentFinding[], ofJoins: SegmentFinding[], { answers }: Recorder): Checked["joined"] {
  const shown = ofJoins.filter(isWorthShowing);
  return { findings: shown.length === 0 ? own : oneFindingACause([...own, ...shown]), answers };
}

/** A chart that tests the cluster in a way we cannot follow has probably guarded against just this. */
function isWorthShowing({ kind, severity, place, span }: SegmentFinding): boolean {
  const isAboutVersions = kind === "removal" || kind === "unavailable" || kind === "deprecation";
  return !(isAboutVersions && isAtLeast(severity, "info") && place.resource.guards?.isGuardedByCluster(span.start));
}
