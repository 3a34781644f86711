import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, preview } from "vite";

const APP = `
  import { loadGame } from "ordrazzel";
  loadGame().then((game) => {
    const board = "ETEA NAST OÄVI ITVI";
    document.body.textContent = [game.wordList, game.solve(board).length, game.judge(board, "väste")[0].base].join();
  });`;

test("the library works in a bundler, and brings no server code or other package", async ({ page }) => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "ordrazzel-bundle-")));
  try {
    mkdirSync(join(root, "node_modules"));
    symlinkSync(process.cwd(), join(root, "node_modules/ordrazzel"), "junction");
    writeFileSync(join(root, "app.js"), APP);
    writeFileSync(join(root, "index.html"), '<meta charset="utf-8"><script type="module" src="/app.js"></script>');
    const modules = [];
    const recorder = { name: "recorder", moduleParsed: ({ id }) => void modules.push(id) };
    await build({ root, configFile: false, logLevel: "error", plugins: [recorder] });
    const ours = modules.filter((id) => !id.startsWith(root) && !id.startsWith("\0"));
    expect(ours.some((id) => id.endsWith("/library/packed.js"))).toBe(true);
    expect(ours.filter((id) => !/\/dist\/(library|rules|lexicon|solver|sheets)\//.test(id))).toEqual([]);

    const server = await preview({ root, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator("body")).toHaveText("SAOL 14,93,väsa");
    } finally {
      await server.close();
    }
  } finally {
    rmSync(root, { recursive: true });
  }
});
