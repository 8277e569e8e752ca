import { fileURLToPath } from "node:url";
import { Library } from "./library.js";
import { Cache, cacheFolder } from "./updates/cache.js";

/** The build puts in the package's version. */
declare const VERSION: string;

export const PRODUCT_VERSION: string = VERSION;

/** The data that was built beside an entry point in `dist`, and the user's downloaded notes. */
export function openLibrary(entryUrl: string): Library {
  return new Library(fileURLToPath(new URL("data", entryUrl)), new Cache(cacheFolder()));
}
