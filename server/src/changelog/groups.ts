import type { Entry } from "./entry.js";

/** A partition of entries into changes, which only ever gets coarser. */
export class Groups {
  private readonly groups = new Map<Entry, Entry[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) this.groups.set(entry, [entry]);
  }

  of(entry: Entry): Entry[] {
    return this.groups.get(entry) ?? [];
  }

  join(a: Entry, b: Entry): void {
    const [kept, emptied] = [this.of(a), this.of(b)];
    if (kept === emptied) return;
    kept.push(...emptied);
    for (const entry of emptied) this.groups.set(entry, kept);
  }

  all(): Entry[][] {
    return [...new Set(this.groups.values())];
  }
}
