import * as vscode from "vscode";
import type { KnownVersion } from "../../server/src/protocol.js";
import { withoutIcons } from "./text.js";

export interface VersionRow extends vscode.QuickPickItem {
  version?: string;
  command?: string;
}

const SPELLING = /^v?1\.\d+\S*(?:\s*,\s*v?1\.\d+\S*)*$/i;

function rowOf({ version, endOfLife, isSupported }: KnownVersion): VersionRow {
  return { label: version, version, description: isSupported ? undefined : `end of life${endOfLife ? ` since ${endOfLife}` : ""}` };
}

/** Lists each branch's newest release; typing finds the other patches, or takes any spelling as it is. */
export function pickVersion(title: string, known: KnownVersion[], extras: VersionRow[] = []): Promise<VersionRow | undefined> {
  const branchOf = (version: string): string => version.replace(/\.\d+$/, "");
  const newest = known.filter(({ version, endOfLife, isSupported }, index) => (endOfLife || isSupported) && branchOf(version) !== branchOf(known[index - 1]?.version ?? ""));
  const picker = vscode.window.createQuickPick<VersionRow>();
  const update = (): void => {
    const typed = picker.value.trim();
    const exact = known.find(({ version }) => version === typed);
    const description = /^v?1\.\d+(?:\.x)?$/.test(typed) ? "any patch; an exact one gives surer findings" : "as typed";
    const asTyped = SPELLING.test(typed) ? [exact ? rowOf(exact) : { label: withoutIcons(typed), version: typed, description }] : [];
    picker.items = typed ? [...asTyped, ...extras, ...known.filter(({ version }) => version.startsWith(typed) && version !== typed).map(rowOf)] : [...extras, ...newest.map(rowOf)];
  };
  Object.assign(picker, { title, placeholder: "Pick or type one, such as 1.33.2 or v1.31.4-eks-2d5f260", sortByLabel: false });
  picker.onDidChangeValue(update);
  update();
  picker.show();
  return new Promise<VersionRow | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0]));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}
