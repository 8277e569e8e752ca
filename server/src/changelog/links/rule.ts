/** The fields on whose hover a note belongs, if its text matches every pattern. */
export type Rule = [fields: string[], ...patterns: RegExp[]];

export interface RuleTable {
  /** Every one that matches applies. */
  specific: Rule[];
  /** For the machinery that the area's fields share. The first that matches applies, if no specific rule did. */
  general: Rule[];
}

/** Matches a text that `pattern` does not. */
export function not(pattern: RegExp): RegExp {
  return new RegExp(`^(?![^]*(?:${pattern.source}))`, pattern.flags);
}

export function applyTable({ specific, general }: RuleTable, text: string): string[] {
  const matches = ([, ...patterns]: Rule): boolean => patterns.every((pattern) => pattern.test(text));
  const fields = specific.filter(matches).flatMap(([keys]) => keys);
  return fields.length > 0 ? fields : (general.find(matches)?.[0] ?? []);
}
