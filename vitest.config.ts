import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test,tools}/**/*.test.ts"],
    globalSetup: ["test/support/pack-word-list.ts", "test/support/build-node.ts"],
    // The default leaves a core idle, so two cores would run one file at a time.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
