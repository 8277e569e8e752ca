import type { Project } from "../releases/version.js";
import { type Credited, readCredited } from "./credits.js";
import { type Block, type Bullet, countBullets, isBullet } from "./markdown.js";

/** One change read from a bullet, with the nested bullets that are part of its text. */
export interface Item extends Credited {
  folded: number;
  /** Only names the group of changes below it. */
  isLabel?: true;
}

const LABEL_WORDS = 6;

/** Nested bullets either continue their parent's text or are changes of their own. Only the trailers tell which. */
export function readBullet(bullet: Bullet, project: Project): Item[] {
  const read = (blocks: Block[]): Item => ({ ...readCredited(blocks, project), folded: countBullets(blocks) });
  const children = bullet.blocks.filter(isBullet);
  if (children.length === 0) return [read(bullet.blocks)];

  const credited = children.filter((child) => read(child.blocks).prs.length > 0);
  const own = read(bullet.blocks.filter((block) => !isBullet(block)));
  const trailerComesLast = own.prs.length === 0 && credited.length === 1 && credited[0] === children.at(-1);
  if (credited.length === 0 || trailerComesLast) return [read(bullet.blocks)];

  if (own.prs.length > 0) {
    const parent = read(bullet.blocks.filter((block) => !isBullet(block) || !credited.includes(block)));
    return [parent, ...credited.flatMap((child) => readBullet(child, project))];
  }
  const isLabel = own.text.split(/\s+/).length <= LABEL_WORDS;
  return [isLabel ? { ...own, isLabel } : own, ...children.flatMap((child) => readBullet(child, project))];
}

/** Gives a bullet back the unindented paragraphs and code that Markdown cut off from it, often with its trailer. */
export function rejoinBullets(blocks: Block[], project: Project): Block[] {
  const result: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    const previous = result.at(-1);
    const leadsIn = block.type === "paragraph" && /:\**$/.test(block.markdown) && blocks[index + 1]?.type === "bullet";
    const continues = previous?.type === "bullet" && block.type !== "bullet" && !leadsIn;
    if (continues && (block.type === "code" || readCredited(previous.blocks, project).prs.length === 0)) {
      result[result.length - 1] = { type: "bullet", blocks: [...previous.blocks, block] };
    } else {
      result.push(block);
    }
  }
  return result;
}
