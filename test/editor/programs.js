import { accessSync, constants } from "node:fs";
import path from "node:path";

/** The first of these programs on PATH. */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

export const codeServer = onPath("code-server");
export const chromium = process.env.KUBE_ERRATA_CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");
export const desktopCommand = onPath(process.platform === "win32" ? "code.cmd" : "code");
