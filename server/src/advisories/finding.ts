import type { Span } from "../manifest/node.js";
import type { Place } from "../manifest/place.js";
import type { Neighbour } from "../manifest/workspace.js";
import type { Project } from "../releases/version.js";
import type { EditRecipe, Kind, Rule, Severity } from "./advisory.js";

/** What is said about one problem on one target, wherever it occurs. */
export interface Statement {
  rule: Rule;
  kind: Kind;
  severity: Severity;
  status: "affected" | "possible" | "upcoming";
  message: string;
  /** A few words for the end of the line. */
  label: string;
  project: Project;
  prs: number[];
  /** The PR for the target's branch, else the nearest one. */
  pr?: number;
  fixedIn: string | null;
  /** The release whose changelog tells of it. */
  release?: string;
  edit?: EditRecipe;
}

export interface Finding extends Statement {
  place: Place;
  /** Counted from the start of its segment. */
  span: Span;
  /** The places that made it match. */
  evidence: Place[];
  related?: { neighbour: Neighbour; span: Span; message: string }[];
}

export function cite(pr: number | undefined): string {
  return pr === undefined ? "" : ` (#${pr})`;
}

export function listOf(words: readonly string[], conjunction = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
