import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.ts";

// Draws the app's PNG icons from icon.svg. Run it when that file changes: npx tsx tools/make-icons.ts

const FOLDER = new URL("../src/web/public/", import.meta.url);
const TRAY = "#17305c";

/** An icon that the system cuts to shape fills its square, and keeps the die clear of the cut. */
const ICONS = [
  { name: "icon-192.png", pixels: 192, scale: 1, background: "none" },
  { name: "icon-512.png", pixels: 512, scale: 1, background: "none" },
  { name: "icon-maskable.png", pixels: 512, scale: 0.82, background: TRAY },
  { name: "apple-touch-icon.png", pixels: 180, scale: 1, background: TRAY },
];

const svg = readFileSync(new URL("icon.svg", FOLDER), "utf8");
const browser = await chromium.launch(launchOptions());
for (const { name, pixels, scale, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
  await page.setContent(
    `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>${svg}`,
  );
  await page.screenshot({ path: fileURLToPath(new URL(name, FOLDER)), omitBackground: true });
}
await browser.close();
