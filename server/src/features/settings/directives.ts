import { type Directive, DIRECTIVE_NAMES, MARKER, type Word } from "../../manifest/comments.js";
import { suggest } from "../text.js";
import type { ConfigProblem, Section } from "./config-file.js";
import { readVersionKey, VERSION_KEYS, type VersionKey } from "./keys.js";

/** The word that brings in each part of a version comment. */
export const COMMENT_WORDS: Record<VersionKey, string> = {
  kubernetesVersion: "kubernetes",
  nodeVersion: "nodes",
  gatewayApiVersion: "gateway-api",
  gatewayApiChannel: "channel",
};
const EXAMPLE = "# kube-errata: kubernetes 1.33.2 nodes 1.32.9 gateway-api 1.3.0 channel standard";

/** What a file's `# kube-errata: kubernetes …` comment sets, and what is wrong with its comments. The first one counts. */
export function settingsFromComments(directives: readonly Directive[]): Section & { problems: ConfigProblem[] } {
  const section: Section = { settings: {}, spans: {} };
  const problems: ConfigProblem[] = [];
  for (const { name, values, hasWrongMarker } of directives) {
    if (hasWrongMarker) {
      const message = `This comment has no effect: write "${MARKER}" in place of ${JSON.stringify(name.text)}.`;
      problems.push({ ...name, message, isWarning: true });
    } else if (!DIRECTIVE_NAMES.includes(name.text)) {
      const message = `Unknown comment ${JSON.stringify(name.text)}.${suggest(name.text, DIRECTIVE_NAMES) || ` Use ${DIRECTIVE_NAMES.join(", ")}.`}`;
      problems.push({ ...name, message, isWarning: true });
    }
    if (name.text !== "kubernetes") continue;
    const own = readVersionComment([name, ...values], problems);
    if (own.settings.kubernetesVersion && !section.settings.kubernetesVersion) Object.assign(section, own);
  }
  return { problems, ...section };
}

function readVersionComment(words: Word[], problems: ConfigProblem[]): Section {
  const section: Section = { settings: {}, spans: {} };
  for (const { key, name, values } of partsOf(words)) {
    if (values.length === 0)
      problems.push({
        ...name,
        message: `Give a ${key === "gatewayApiChannel" ? "channel" : "version"}, as in ${EXAMPLE}.`,
      });
    const results = values.flatMap((value) => {
      const result = readVersionKey(value.text, key);
      if (typeof result === "string") problems.push({ ...value, message: result });
      return typeof result === "string" ? [] : [result.value];
    });
    if (results.length > 0)
      Object.assign(section.settings, { [key]: key === "gatewayApiChannel" ? results[0] : results });
    section.spans[key] = { start: name.start, end: (values.at(-1) ?? name).end };
  }
  return section;
}

/** The first word is always `kubernetes`. */
function partsOf(words: Word[]): { key: VersionKey; name: Word; values: Word[] }[] {
  const parts: ReturnType<typeof partsOf> = [];
  for (const word of words) {
    const key = VERSION_KEYS.find((each) => COMMENT_WORDS[each] === word.text);
    if (key) parts.push({ key, name: word, values: [] });
    else parts.at(-1)!.values.push(word);
  }
  return parts;
}
