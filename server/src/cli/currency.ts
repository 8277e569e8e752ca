import type { Library } from "../host/library.js";
import type { Target } from "../releases/target.js";
import { warn } from "./output.js";

/** One line on standard error, if the notes should be updated. */
export function suggestUpdate(library: Library, targets: Iterable<Target>): void {
  const reasons = [library.problem ?? [], library.notices(targets).map(({ message }) => message)].flat();
  if (reasons.length > 0) warn(`${reasons.join(" ")} Run "kube-errata notes update".`);
}
