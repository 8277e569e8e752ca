import which from "which";

const onPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const codeServer = onPath("code-server");
export const chromium = process.env.KUBE_ERRATA_CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");
export const desktopCommand = onPath("code");
