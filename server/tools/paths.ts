import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DATA = path.join(ROOT, "server", "data");
export const DIST = path.join(ROOT, "dist");
