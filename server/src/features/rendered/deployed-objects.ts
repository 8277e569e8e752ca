import type { Finding, SegmentFinding } from "../../advisories/finding.js";
import type { Traced } from "../../render/source.js";
import { movedTo } from "./merge.js";

/** What one file's objects have once they are built. A problem that every overlay mends reaches no cluster. */
export class DeployedObjects {
  /** By where each object starts in the file. */
  private readonly objects = new Map<number, { saved: string; rules: Set<string> }>();

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {}

  add(object: Traced, findings: SegmentFinding[]): void {
    const { written } = object.trace([]);
    if (written?.source.file !== this.file) return;
    const { start } = written.node;
    const now = movedTo(this.text, written.source.text, { start, end: start })?.start;
    if (now === undefined) return;
    if (!this.objects.has(now)) this.objects.set(now, { saved: written.source.text, rules: new Set() });
    for (const { rule } of findings) this.objects.get(now)!.rules.add(rule.id);
  }

  /** False for an object that has been edited since it was built. */
  lacks({ place, base, rule }: Finding): boolean {
    const known = place && !place.resource.inValues ? this.objects.get(base + place.resource.root.start) : undefined;
    if (!known || known.rules.has(rule.id)) return false;
    return known.saved === this.text || known.saved.includes(place!.resource.text);
  }
}
