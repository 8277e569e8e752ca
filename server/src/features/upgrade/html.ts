import MarkdownIt from "markdown-it";

/** The report's own tags pass through; foreign text in it has already been escaped. */
export function toHtml(markdown: string): string {
  return new MarkdownIt({ html: true }).render(markdown);
}
