import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/editor/browser/*.browser.js"],
    globalSetup: "test/editor/browser/package.js",
    fileParallelism: false,
    reporters: "verbose",
    expect: { poll: { timeout: 40_000, interval: 50 } },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
