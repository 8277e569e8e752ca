import path from "node:path";
import { Library } from "./library.js";
import { Cache, cacheFolder } from "./updates/cache.js";

/** The build puts in the package's version. */
declare const VERSION: string;

export const PRODUCT_VERSION: string = VERSION;

/** The data that was built beside the bundles in `dist`, and the user's downloaded notes. */
export function openLibrary(): Library {
  return new Library(path.join(__dirname, "data"), new Cache(cacheFolder()));
}
