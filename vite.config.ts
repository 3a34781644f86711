import { defineConfig } from "vite";
import { precompress } from "./tools/precompress.ts";

export default defineConfig({
  root: "src/web",
  // Relative addresses let one build run under any path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  plugins: [precompress()],
});
