import { createRequire } from "node:module";

/** `node:crypto` is loaded here, since a start with no cache has nothing to hash. */
export function hashOf(content: string | Buffer): string {
  const { createHash } = createRequire(import.meta.url)("node:crypto") as typeof import("node:crypto");
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}
