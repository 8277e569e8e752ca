import type { Calendar } from "../../releases/calendar.js";
import type { Target } from "../../releases/target.js";
import { formatVersion, type Project, type Version } from "../../releases/version.js";

const STALE_AFTER_DAYS = 90;
const DAY_MS = 24 * 60 * 60 * 1000;

/** A reason to update the notes. Its key stays the same for as long as the reason does. */
export interface Notice {
  key: string;
  message: string;
}

export function pastTheData(targets: Iterable<Target>, calendar: Calendar): Notice | undefined {
  const versions = [...targets].flatMap(({ kubernetes, nodes, gatewayApi }): [Project, Version][] => [
    ...[...kubernetes, ...nodes].map((v): [Project, Version] => ["kubernetes", v]),
    ...gatewayApi.map((v): [Project, Version] => ["gateway-api", v]),
  ]);
  for (const [project, v] of versions) {
    const end = calendar.endOfDataBefore(project, v);
    const name = `${project === "kubernetes" ? "Kubernetes" : "Gateway API"} ${formatVersion(v)}`;
    if (end) return { key: name, message: `${name} is past Kube Errata's data, which ends at ${formatVersion(end)}.` };
  }
  return undefined;
}

export function oldData(day: string, now: number): Notice | undefined {
  const days = Math.floor((now - Date.parse(day)) / DAY_MS);
  return days > STALE_AFTER_DAYS ? { key: day, message: `Kube Errata's data is ${days} days old.` } : undefined;
}
