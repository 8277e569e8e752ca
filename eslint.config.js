import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

const above = (...layers) => ({
  regex: `/(${layers.join("|")})/`,
  message: "Imports run one way: lsp | cli → host → features → the rest.",
});
const impure = {
  regex: "^(node:|vscode|undici$|(fs|path|os|child_process|https?|net)$)",
  message: "Everything from features down is pure: pass I/O in.",
};
const forbid = (files, ...patterns) => ({ files, rules: { "no-restricted-imports": ["error", { patterns }] } });

export default ts.config(
  { ignores: ["dist/", ".cache/", ".vscode-test/"] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["client/src/**", "server/**/*.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error", eqeqeq: "error" },
  },
  { files: ["test/editor/suite/**"], languageOptions: { globals: globals.mocha } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  forbid(["server/src/{releases,changelog,manifest,advisories}/**"], impure, above("features", "host", "lsp", "cli")),
  forbid(["server/src/features/**"], impure, above("host", "lsp", "cli")),
  forbid(["server/src/host/**"], above("lsp", "cli"), { regex: "^vscode(?!-uri)", message: "LSP stays in lsp/." }),
  forbid(["server/src/lsp/**"], above("cli")),
  forbid(["client/src/**"], { regex: "/server/(?!src/protocol)", message: "The client imports only protocol.ts." }),
);
