/** Quick picks and the status bar draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll("$(", "\\$(");
}

/** Notifications turn `[text](command:…)` into a link. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "] (");
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}
