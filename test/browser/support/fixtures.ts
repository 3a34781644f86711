import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { ServerProcess } from "../../support/server-process.ts";

export { expect };

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  locale: "sv-SE",
  reducedMotion: "reduce",
  serviceWorkers: "block",
};

export const COMPUTER: BrowserContextOptions = {
  viewport: { width: 1280, height: 720 },
  hasTouch: false,
  isMobile: false,
};

/** Opens a page in a browser profile of its own: a Swedish phone, unless the options say otherwise. */
export type NewDevice = (options?: BrowserContextOptions) => Promise<Page>;

export const test = base.extend<{ device: NewDevice }, { server: ServerProcess }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to see what a fixture needs
    async ({}, use) => {
      const server = await ServerProcess.start();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  device: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ ...PHONE, baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults, "uncaught errors and content policy violations").toEqual([]);
  },
});
