import { type Advisory, SEVERITIES } from "../advisories/advisory.js";
import type { Place } from "../manifest/place.js";
import type { ListedItem } from "../protocol.js";
import type { Mark, Subject } from "./check/check.js";
import { urlOf } from "./check/report.js";
import type { FieldStory } from "./explain/field.js";
import { listAdvisory, listNote } from "./explain/listing.js";
import { isInOurAreas } from "./explain/notes.js";
import { count, escapeMarkdown, markdownCode, markdownLink, shorten } from "./text.js";

/** The links that run editor commands. A client that has none gets words instead. */
export interface HoverLinks {
  showAll?: string;
  download?: string;
}

/** What keeps a hover on one screen: a finding told in full takes the room of three short rows. */
const ROWS = 9;
const ROWS_OF_A_FULL_FINDING = 3;
const MOST_FULL_FINDINGS = 2;
const MOST_NOTES = 3;
const LONGEST_NOTE = 130;

/** Markdown: what affects the target, then caveats, then history and notes. Undefined if there is nothing to say. */
export function hoverFor(story: FieldStory, subject: Subject, hasNotes: boolean, links: HoverLinks): string | undefined {
  const rank = ({ finding }: Mark): number => SEVERITIES.indexOf(finding.severity) * 2 + (finding.kind === "caveat" ? 1 : 0);
  const marks = [...new Map(story.marks.map((mark) => [mark.finding.rule.id, mark])).values()].sort((a, b) => rank(a) - rank(b));
  const full = marks.slice(0, MOST_FULL_FINDINGS);
  let room = ROWS - ROWS_OF_A_FULL_FINDING * full.length;
  const take = <T>(items: T[], most: number): T[] => {
    const taken = items.slice(0, Math.max(Math.min(most, room), 0));
    room -= taken.length;
    return taken;
  };

  const brief = take(marks.slice(full.length), room - (story.notes.length > 0 ? 1 : 0));
  const others = story.advisories.filter(({ id }) => !marks.some(({ finding }) => finding.rule.id === id));
  const fixed = others.map((advisory) => listAdvisory(advisory, subject.checker)).filter(({ targetHasIt }) => targetHasIt);
  const history = take(fixed.sort((a, b) => (b.prs[0] ?? 0) - (a.prs[0] ?? 0)), 2);
  const told = new Set([...[...full, ...brief].map(({ finding }) => finding), ...history].flatMap(({ prs }) => prs));
  const notes = take(story.notes.filter(({ prs }) => !prs.some((pr) => told.has(pr))), MOST_NOTES).map((note) => listNote(note, subject.checker));

  const sections = [
    ...full.map(fullFinding),
    brief.map(({ finding }) => `- ${escapeMarkdown(finding.message)}${linkTo(finding.pr, urlOf(finding))}`).join("\n"),
    [...history, ...notes].map(row).join("\n"),
    footer(story, marks.length - full.length - brief.length, hasNotes, links),
  ].filter(Boolean);
  return sections.length === 0 ? undefined : sections.join("\n\n");
}

function linkTo(pr: number | undefined, url: string | undefined): string {
  return url ? ` ${markdownLink(pr === undefined ? "source" : `#${pr}`, url)}` : "";
}

function fullFinding({ finding }: Mark): string {
  const { rule, message, place, evidence = [], pr } = finding;
  const url = urlOf(finding);
  const headline = message.includes(rule.title) ? message.slice(0, message.indexOf(rule.title) + rule.title.length) : message.split(/\.(?: |$)| \(#/)[0]!;
  const rest = escapeMarkdown(`x${message.slice(headline.length)}`).slice(1);
  const versions = url && rest.includes(`#${pr}`) ? rest.replace(`#${pr}`, () => markdownLink(`#${pr}`, url)) : rest + linkTo(pr, url);
  const also = (rule as Partial<Advisory>).requires?.also;
  const reasons = [...new Set([...evidence, place!].flatMap((each) => reasonOf(each) ?? []))].slice(0, 4);
  return [
    `**${escapeMarkdown(headline)}**${versions}`,
    escapeMarkdown(rule.detail + (also ? ` It happens only if ${also}.` : "")),
    `**Remedy:** ${escapeMarkdown(rule.remedy)}`,
    `**Matched:** ${[...reasons, `(${escapeMarkdown(rule.id)})`].join(" ")}`,
  ].join("  \n");
}

function reasonOf({ entry, parent, node }: Place): string | undefined {
  const key = (entry ?? parent?.entry)?.key;
  return key && markdownCode(node.kind === "scalar" ? `${key}: ${shorten(String(node.value), 40)}` : key);
}

function row({ title, releases, standing, targetHasIt, pr, url }: ListedItem): string {
  const shown = releases.length > 3 ? [releases[0]!, "…", releases.at(-1)!] : releases;
  const status = targetHasIt ? " ✓" : standing && `, *${escapeMarkdown(standing)}*`;
  return `- ${escapeMarkdown(shorten(title, LONGEST_NOTE))} — ${shown.join(", ")}${status}${linkTo(pr, url)}`;
}

function footer({ notes, advisories, places }: FieldStory, hidden: number, hasNotes: boolean, links: HoverLinks): string {
  const more = hidden > 0 ? `${count(hidden, "more finding")} here. ` : "";
  if (!hasNotes) {
    if (advisories.length === 0 && !places.some(isInOurAreas)) return "";
    return `${more}Release notes are not installed. ${links.download ? markdownLink("Download them", links.download) : "Run `kube-errata notes update`"}.`;
  }
  if (notes.length === 0 && hidden === 0) return "";
  const all = notes.length === 1 ? "Show 1 note" : notes.length === 0 ? "Show all" : `Show all ${count(notes.length, "note")}`;
  return more + (links.showAll ? markdownLink(all, links.showAll) : `${all} with \`kube-errata explain FILE:LINE\`.`);
}
