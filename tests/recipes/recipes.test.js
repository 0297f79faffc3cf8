// `npm run test:recipes`: builds a site from each recipe in docs/recipes.md. It downloads the tools, but for Hugo and Python.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { PYTHON } from "../../scripts/commands.js";
import { readRecipes } from "../../www/tabs/write/publish/recipes.ts";
import { MAZE1, MAZE2, root, serve } from "../support.js";

/** As Publish writes it: the fence has the post's language, whatever the host's is. */
const POST = `# Post\n\n\`\`\`dice-maze\nlang: zh\nstep: 3\n${MAZE2}\`\`\`\n\n[Roll 5](#dice-maze:step=5)\n\n<dice-maze>\n${MAZE1}</dice-maze>\n`;
const VENV = process.platform === "win32" ? "venv/Scripts" : "venv/bin";
const SCRIPT = readFileSync(join(root, "dist/dice-maze.js"));

const REACT_APP = `import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Figure } from "./Figure";

function App() {
  const [isShown, show] = useState(true);
  const [steps, setSteps] = useState<number[]>([]);
  return <main>
    <button onClick={() => show(false)}>Remove</button>
    {isShown && <pre><code className="language-dice-maze">{${JSON.stringify(`lang: zh\nstep: 3\n${MAZE2}`)}}</code></pre>}
    <a href="#dice-maze:step=5">Roll 5</a>
    <Figure maze={${JSON.stringify(MAZE1)}} onRoll={(step) => setSteps((before) => [...before, step])} />
    <output>{steps.join(" ")}</output>
  </main>;
}
createRoot(document.querySelector("div") as Element).render(<App />);`;

const SITES = {
  VitePress: {
    post: ["index.md", `${POST}\n[Away](./other)`],
    files: { "other.md": "[Return](./)" },
    settings: 'base: "/blog/", head: [["meta", { name: "own" }]],',
    commands: ["npm install vitepress@1.6", "npx vitepress build"],
    output: ".vitepress/dist",
    async more(page) {
      await expect(page.locator("meta[name=own]")).toHaveCount(1);
      await expect(page.locator("button.copy")).toHaveCount(0);
      await page.getByText("Away").click();
      await expect(page.locator("dice-maze")).toHaveCount(0);
      await page.getByRole("link", { name: "Return", exact: true }).click();
      await expect(page.locator("dice-maze .board")).toHaveCount(2);
    },
  },
  Astro: {
    post: ["index.md", POST],
    settings: 'base: "/blog",',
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
    post: ["_index.md", POST],
    files: {
      "hugo.toml": "baseURL = '/blog/'\nmarkup.highlight.guessSyntax = true\nmarkup.goldmark.renderer.unsafe = true",
      "layouts/index.html": "<!doctype html>{{ .Content }}",
    },
    commands: ["hugo"],
    output: "public",
  },
  Hexo: {
    post: ["post.md", `title: Post\n---\n${POST}`],
    files: {
      "package.json": '{"hexo": {}}',
      "_config.yml":
        "url: http://localhost/blog\nfeed:\n  content: true\nlanguage: en\nskip_render:\nhighlight:\n  line_number: true",
    },
    commands: [
      "npm install hexo@7.3 hexo-renderer-marked hexo-renderer-ejs hexo-renderer-stylus hexo-generator-index hexo-generator-feed hexo-theme-landscape",
      "npx hexo generate",
    ],
    output: "public",
    async more(page) {
      const feed = await page.evaluate(async () => (await fetch("atom.xml")).text());
      assert.match(feed, /DICEMAZE2(<|&lt;)br(>|&gt;)4 7 2 6 3 6/);
    },
  },
  "MkDocs Material": {
    post: ["index.md", POST],
    settings: "site_name: My blog",
    commands: [
      `${PYTHON} -m venv venv`,
      `${join(VENV, "pip")} install mkdocs-material~=9.0`,
      `${join(VENV, "mkdocs")} build --theme material`,
    ],
    output: "site",
  },
};

const RECIPES = readRecipes(readFileSync(join(root, "docs/recipes.md"), "utf8"));

/** The files that following a recipe's steps gives. */
function filesOf(tool, [name, markdown] = [], settings = "") {
  const { script, post, files } = RECIPES.find((recipe) => recipe.tool === tool);
  const placed = script ? { [`${script}dice-maze.js`]: SCRIPT, [post + name]: markdown } : {};
  return {
    ...placed,
    ...Object.fromEntries(files.map(({ path, text }) => [path, text.replace(/\S+ your own settings/, settings)])),
  };
}

const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
after(() => browser.close());

for (const { tool } of RECIPES) {
  const { post, files, settings, commands, output, more } = SITES[tool];
  test(tool, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "dice-maze-"));
    context.after(() => rmSync(folder, { recursive: true }));
    for (const [path, content] of Object.entries({
      "package.json": "{}",
      ...files,
      ...filesOf(tool, post, settings),
    })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };
    for (const command of commands) {
      if (typeof command === "function") command(folder);
      else execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
    }

    // As a project site on GitHub Pages is.
    cpSync(join(folder, output), join(folder, "served/blog"), { recursive: true });
    const site = await serve(join(folder, "served"));
    context.after(site.close);
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    page.on("console", (message) => /hydration/i.test(message.text()) && errors.push(message.text()));
    await page.route(
      ({ origin }) => origin !== site.origin,
      (route) => route.abort(),
    );
    await page.goto(`${site.origin}/blog/`);
    await expect(page.locator("dice-maze .board")).toHaveCount(2);
    await expect(page.locator("pre:visible")).toHaveCount(0);
    await expect(page.locator(".caption > p").first()).toContainText("第 3 步");
    await page.getByRole("link", { name: "Roll 5" }).click();
    await expect(page.locator(".caption > p").first()).toContainText("第 5 步");
    await more?.(page);
    assert.deepEqual(errors, []);
  });
}
