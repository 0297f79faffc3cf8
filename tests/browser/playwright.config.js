import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/test-results",
  fullyParallel: true,
  // Many tests wait for an animation, so two cores serve more than two of them.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROME_BIN },
  },
});
