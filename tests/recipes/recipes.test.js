// `npm run test:recipes`: builds a site from each recipe in docs/recipes.md. It downloads the tools, but for Hugo and Python.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { MAZE1, MAZE2, root, serve } from "../support.js";

const POST = `# Post\n\n\`\`\`dice-maze\nstep: 3\n${MAZE2}\`\`\`\n\n[Roll 5](#dice-maze:step=5)\n\n<dice-maze>\n${MAZE1}</dice-maze>\n`;
const SCRIPT = readFileSync(join(root, "dist/dice-maze.js"));

const REACT_APP = `import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Figure } from "./Figure";

function App() {
  const [isShown, show] = useState(true);
  const [steps, setSteps] = useState<number[]>([]);
  return <main>
    <button onClick={() => show(false)}>Remove</button>
    {isShown && <pre><code className="language-dice-maze">{${JSON.stringify(`step: 3\n${MAZE2}`)}}</code></pre>}
    <a href="#dice-maze:step=5">Roll 5</a>
    <Figure maze={${JSON.stringify(MAZE1)}} onRoll={(step) => setSteps((before) => [...before, step])} />
    <output>{steps.join(" ")}</output>
  </main>;
}
createRoot(document.querySelector("div") as Element).render(<App />);`;

const SITES = {
  VitePress: {
    files: { "public/dice-maze.js": SCRIPT, "index.md": `${POST}\n[Away](./other)`, "other.md": "[Return](./)" },
    commands: ["npm install vitepress@1.6", "npx vitepress build"],
    output: ".vitepress/dist",
    async more(page) {
      await expect(page.locator("dice-maze .frame").first()).toHaveAttribute("lang", "zh-Hans");
      await expect(page.locator("button.copy")).toHaveCount(0);
      await page.getByText("Away").click();
      await expect(page.locator("dice-maze")).toHaveCount(0);
      await page.getByRole("link", { name: "Return", exact: true }).click();
      await expect(page.locator("dice-maze .board")).toHaveCount(2);
    },
  },
  Astro: {
    files: { "public/dice-maze.js": SCRIPT, "src/pages/index.md": `---\nlayout: ../layouts/Post.astro\n---\n${POST}` },
    commands: ["npm install astro@5", "npx astro build"],
    output: "dist",
  },
  React: {
    files: { "main.tsx": REACT_APP, "site/index.html": '<!doctype html><div></div><script src="main.js"></script>' },
    commands: [
      "npm install react@19 react-dom@19 @types/react@19 @types/react-dom@19 typescript@6 esbuild",
      (folder) => {
        for (const part of ["package.json", "dist", "lib"])
          cpSync(join(root, part), join(folder, "node_modules/dice-maze", part), { recursive: true });
      },
      "npx tsc --strict --noEmit --jsx react-jsx --module preserve main.tsx",
      "npx esbuild main.tsx --bundle --jsx=automatic --outdir=site",
    ],
    output: "site",
    async more(page) {
      await page.locator("dice-maze").last().scrollIntoViewIfNeeded();
      await expect(page.locator("output")).toContainText("7 8 2 3", { timeout: 20_000 });
      await page.getByText("Remove").click();
      await expect(page.locator("dice-maze")).toHaveCount(1);
    },
  },
  Hugo: {
    files: {
      "static/dice-maze.js": SCRIPT,
      "content/_index.md": POST,
      "layouts/index.html": '<!doctype html><script src="/dice-maze.js" defer></script>{{ .Content }}',
    },
    commands: ["hugo"],
    output: "public",
  },
  Hexo: {
    files: {
      "source/dice-maze.js": SCRIPT,
      "source/index.md": `---\n---\n${POST}`,
      "themes/landscape/layout/page.ejs": "<!doctype html><html><head></head><body><%- page.content %></body></html>",
      "package.json": '{"hexo": {}}',
    },
    commands: ["npm install hexo@7.3 hexo-renderer-marked hexo-renderer-ejs", "npx hexo generate"],
    output: "public",
  },
  "MkDocs Material": {
    files: { "docs/dice-maze.js": SCRIPT, "docs/index.md": POST },
    commands: [
      "python3 -m venv venv",
      "venv/bin/pip install mkdocs-material~=9.0",
      "venv/bin/mkdocs build --theme material",
    ],
    output: "site",
  },
};

/** Each fence of a recipe begins with a comment that names its file. */
function filesOf(tool) {
  const sections = readFileSync(join(root, "docs/recipes.md"), "utf8").split(/^## /m);
  const fences = sections
    .find((section) => section.startsWith(tool))
    .matchAll(/^```\w+\n\S+ (\S+).*\n([\s\S]*?)^```/gm);
  return Object.fromEntries([...fences].map(([, path, content]) => [path, content]));
}

const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
after(() => browser.close());

for (const [tool, { files, commands, output, more }] of Object.entries(SITES)) {
  test(tool, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "dice-maze-"));
    context.after(() => rmSync(folder, { recursive: true }));
    for (const [path, content] of Object.entries({ "package.json": "{}", ...files, ...filesOf(tool) })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };
    for (const command of commands) {
      if (typeof command === "function") command(folder);
      else execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
    }

    const site = await serve(join(folder, output));
    context.after(site.close);
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    page.on("console", (message) => /hydration/i.test(message.text()) && errors.push(message.text()));
    await page.route(
      ({ origin }) => origin !== site.origin,
      (route) => route.abort(),
    );
    // The recipe for VitePress is that of a Chinese site.
    const rollNumber = (roll) => (tool === "VitePress" ? `第 ${roll} 步` : `Roll ${roll}.`);
    await page.goto(site.origin);
    await expect(page.locator("dice-maze .board")).toHaveCount(2);
    await expect(page.locator("pre:visible")).toHaveCount(0);
    await expect(page.locator(".caption > p").first()).toContainText(rollNumber(3));
    await page.getByRole("link", { name: "Roll 5" }).click();
    await expect(page.locator(".caption > p").first()).toContainText(rollNumber(5));
    await more?.(page);
    assert.deepEqual(errors, []);
  });
}
