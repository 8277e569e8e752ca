import type { SegmentFinding } from "../../advisories/finding.js";
import { directivesIn } from "../../manifest/comments.js";
import { type Span, stringAt } from "../../manifest/node.js";
import { type Place, spanOf } from "../../manifest/place.js";
import type { SourceFile, Spot, Trace, Traced } from "../../render/source.js";
import { stepsOf, stepsTo } from "../../render/steps.js";
import type { Checker } from "../check/checker.js";
import { suppressor } from "../check/suppressions.js";

/** Where a finding of a rendered object is shown. */
export interface Landing {
  spot: Spot;
  span: Span;
  /** A patch, a variable or a release's value was found to cause it. */
  hasCause: boolean;
  /** Nothing nearer than the object's or the release's own line is known. */
  isVague: boolean;
}

/** Each file that an object comes from asks about each of its findings. */
const landings = new WeakMap<SegmentFinding, Landing | undefined>();
/** One field may have several findings. */
const traces = new WeakMap<Place, Trace>();
const suppressors = new WeakMap<SourceFile, ReturnType<typeof suppressor>>();

/** Undefined if it is suppressed where the field is written, or has no line in a file that is checked. */
export function land(finding: SegmentFinding, object: Traced, checker: Checker): Landing | undefined {
  if (!landings.has(finding)) landings.set(finding, landingOf(finding, object, checker));
  return landings.get(finding);
}

function landingOf(finding: SegmentFinding, object: Traced, checker: Checker): Landing | undefined {
  const { place, evidence = [] } = finding;
  if (isHelmsGuess(finding, object)) return undefined;
  const { root, inValues } = place.resource;
  const above = inValues ? stepsTo(inValues.root, root) : [];
  // No path leads into a string of values. The file's own check and the release's output both have such an object.
  if (inValues && above.length === 0) return undefined;
  const traceOf = (each: Place): Trace => {
    if (!traces.has(each)) traces.set(each, object.trace([...above, ...stepsOf(each)], inValues?.root ?? root));
    return traces.get(each)!;
  };
  const own = traceOf(place);
  const written = own.written?.source.isChecked ? own.written : undefined;
  if (written && isSuppressedAt(written, finding)) return undefined;

  // Tracing is costly, and the trigger's other fields matter only if this one has no cause to show.
  const others = own.cause?.source.isChecked ? [] : evidence.filter(({ resource }) => resource === place.resource);
  const all = [own, ...others.map(traceOf)];
  const causes = all.map(({ cause }) => cause);
  const byItself = written && showsByItself(written, finding, checker) ? written : undefined;
  const candidates = [own.cause, byItself, ...causes, ...all.map(({ byDefault }) => byDefault), written, own.near];
  const spot = candidates.find((each) => each?.source.isChecked);
  if (!spot) return undefined;
  const isOnKey = finding.span.start === place.entry?.start;
  const isVague = !candidates.slice(0, -1).includes(spot);
  return {
    spot,
    span: spanAt(spot, isOnKey && spot.entry?.key === place.entry?.key),
    hasCause: causes.includes(spot),
    isVague,
  };
}

/** What to underline, by offsets in the spot's file. */
export function spanAt({ source, node, entry, base = 0 }: Spot, prefersKey = false): Span {
  const place = { node, entry, parent: {}, resource: { text: source.text.slice(base) } } as Place;
  const { start, end } = spanOf(place, prefersKey ? "key" : "value");
  return { start: base + start, end: base + end };
}

/** `helm template` says that a cluster serves every API that Helm knows, so a chart's test for an old one passes. */
function isHelmsGuess({ kind, place }: SegmentFinding, { sources }: Traced): boolean {
  if (kind !== "removal" || (place.parent && !["apiVersion", "kind"].includes(place.entry?.key ?? ""))) return false;
  const test = `APIVersions.Has "${stringAt(place.resource.root, "apiVersion")}"`;
  return sources[0]?.text.includes(test) ?? false;
}

function isSuppressedAt(spot: Spot, { rule }: SegmentFinding): boolean {
  const { source } = spot;
  if (!suppressors.has(source)) suppressors.set(source, suppressor(directivesIn(source.text), new Set()));
  return suppressors.get(source)!(rule.id, spanAt(spot).start);
}

function showsByItself({ source, node, base = 0 }: Spot, { rule }: SegmentFinding, checker: Checker): boolean {
  const placed = source.manifest.segmentAt(base + node.start);
  const findings = placed ? checker.findings(placed.segment) : [];
  return findings.some(
    (each) => each.rule.id === rule.id && placed!.start + each.place.node.start === base + node.start,
  );
}
