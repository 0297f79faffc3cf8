// `npm run test:recipes`: builds each tool's site from what Publish gives. It downloads the tools, but for Hugo, Jekyll and Python.

import "../node/dom.js";
import "../node/engine.js";
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import { PYTHON } from "../../scripts/commands.js";
import { blogFiles } from "../../www/tabs/write/publish/blog.ts";
import { BLOG_TOOLS } from "../../www/tabs/write/publish/blog-tools.ts";
import { publicationOf, readPost } from "../../www/tabs/write/publish/publication.ts";
import { readRecipes } from "../../www/tabs/write/publish/recipes.ts";
import { MAZE1, MAZE2, root, serve } from "../support.js";

const fence = (language, text) => `\`\`\`${language}\n${text}\`\`\`\n\n`;
const BRACES = "int d[2][2] = {{0, 1}, {1, 0}};";
const SECOND = `caption: a && b++ (骰子)\n${MAZE1}`;
const POST = `---\ndate: 2020-02-03\n---\n# Post\n\n${fence("dice-maze", `step: 3\n${MAZE2}`)}[Roll 5](#dice-maze:step=5)\n\n${fence("cpp", `${BRACES}\n`)}`;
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

/** `page` is the post's path in the site. `withLine` gives the site's own files, once the script's line is in them. */
const SITES = {
  VitePress: {
    page: "post/",
    files: { "other.md": "[Return](./post/)" },
    ending: "\n[Away](../other)",
    settings: 'base: "/blog/", head: [["meta", { name: "own" }]],',
    withLine: (line, settings) => ({ ".vitepress/config.mts": `export default { ${settings} ${line} }` }),
    install: ["npm install vitepress@1.6"],
    build: ["npx vitepress build"],
    output: ".vitepress/dist",
    async more(page) {
      await expect(page.locator("meta[name=own]")).toHaveCount(1);
      await expect(page.locator("button.copy")).toHaveCount(1);
      await page.getByText("Away").click();
      await expect(page.locator("dice-maze")).toHaveCount(0);
      await page.getByRole("link", { name: "Return", exact: true }).click();
      await expect(page.locator("dice-maze .board").first()).toBeVisible();
    },
  },
  Astro: {
    page: "post/",
    settings: 'base: "/blog",',
    head: "layout: ../../layouts/Layout.astro\n",
    files: { "src/layouts/Layout.astro": '<html><head><meta charset="utf-8" /></head><body><slot /></body></html>' },
    withLine: (line, settings) => ({
      "astro.config.mjs": `export default { ${settings} }`,
      "src/layouts/Layout.astro": `<meta charset="utf-8" />${line}<slot />`,
    }),
    install: ["npm install astro@5"],
    build: ["npx astro build"],
    output: "dist",
  },
  React: {
    page: "",
    files: { "main.tsx": REACT_APP, "site/index.html": '<!doctype html><div></div><script src="main.js"></script>' },
    install: ["npm install react@19 react-dom@19 @types/react@19 @types/react-dom@19 typescript@6 esbuild"],
    build: [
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
    page: "posts/post/",
    files: {
      "hugo.toml": "baseURL = '/blog/'\nmarkup.highlight.guessSyntax = true",
      "layouts/_default/baseof.html": '<!doctype html><meta charset="utf-8">{{ block "main" . }}{{ end }}',
      "layouts/_default/single.html": '{{ define "main" }}<h1>{{ .Title }}</h1>{{ .Content }}{{ end }}',
    },
    withLine: (line) => ({
      "layouts/_default/baseof.html": `<!doctype html><meta charset="utf-8">${line}{{ block "main" . }}{{ end }}`,
    }),
    build: ["hugo --config hugo.toml"],
    output: "public",
  },
  Hexo: {
    page: "2020/02/03/post/",
    files: {
      "package.json": '{"hexo": {}}',
      "_config.yml":
        "url: http://localhost/blog\nfeed:\n  content: true\nlanguage: en\nskip_render:\nhighlight:\n  line_number: true",
    },
    withLine: (line) => ({ "scripts/dice-maze.js": line }),
    install: [
      "npm install hexo@7.3 hexo-renderer-marked hexo-renderer-ejs hexo-renderer-stylus hexo-generator-index hexo-generator-feed hexo-theme-landscape",
    ],
    build: ["npx hexo generate"],
    output: "public",
    async more(page, form) {
      const feed = await page.evaluate(async () => (await fetch("/blog/atom.xml")).text());
      assert.match(
        feed,
        form === "fences" ? /DICEMAZE2(<|&lt;)br(>|&gt;)4 7 2 6 3 6/ : /img src=("|&quot;)\/blog\/post-1.svg/,
      );
    },
  },
  Jekyll: {
    page: "2020/02/03/post.html",
    head: "layout: post\n",
    files: { "_config.yml": "baseurl: /blog\ntheme: minima" },
    build: ["jekyll build"],
    output: "_site",
  },
  "MkDocs Material": {
    page: "post/",
    settings: "site_name: My blog",
    withLine: (line, settings) => ({ "mkdocs.yml": `${settings}\n${line}` }),
    install: [`${PYTHON} -m venv venv`, `${join(VENV, "pip")} install mkdocs-material~=9.0`],
    build: [`${join(VENV, "mkdocs")} build --theme material`],
    output: "site",
  },
};

const RECIPES = readRecipes(readFileSync(join(root, "docs/recipes.md"), "utf8"));

/** The files that following Publish's steps gives. */
async function filesOf(name, form) {
  const { head = "", ending = "", settings = "", withLine } = SITES[name];
  const tool = BLOG_TOOLS[name];
  const recipe = form === "fences" && RECIPES.find((recipe) => recipe.tool === name);
  const files = recipe
    ? Object.fromEntries(recipe.files.map(({ path, text }) => [path, text.replace(/\S+ your own settings/, settings)]))
    : { ...withLine?.(tool.line.text, settings) };
  if (!tool) return files;
  const saved = POST.replace("\n", `\n${head}`) + fence("dice-maze", SECOND) + ending;
  const choices = { tool, linksPictures: form !== "fences", language: "zh", name: "post", saved, script: SCRIPT };
  for (const [path, blob] of await blogFiles(await publicationOf(readPost(saved), new Map()), choices))
    files[path] = (await blob.text()) + (path.endsWith(".md") && !tool.line.file ? `\n\n${tool.line.text}\n` : "");
  return files;
}

const browser = await chromium.launch({ executablePath: process.env.CHROME_BIN });
after(() => browser.close());

const CASES = Object.keys(SITES).flatMap((name) =>
  (BLOG_TOOLS[name] ? ["fences", "linked pictures"] : ["fences"]).map((form) => [name, form]),
);

for (const [name, form] of CASES) {
  const { page: path, files, install = [], build, output, more } = SITES[name];
  test(`${name}, with ${form}`, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "dice-maze-"));
    context.after(() => rmSync(folder, { recursive: true }));
    for (const [path, content] of Object.entries({ "package.json": "{}", ...files, ...(await filesOf(name, form)) })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", LC_ALL: "C.UTF-8" };
    for (const command of [...install, ...build]) {
      if (typeof command === "function") command(folder);
      else execSync(command, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
    }

    // As a project site on GitHub Pages is.
    cpSync(join(folder, output), join(folder, "served/blog"), { recursive: true });
    const site = await serve(join(folder, "served"));
    context.after(site.close);
    const page = await browser.newPage({ viewport: { width: 1280, height: 1600 } });
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    page.on("console", (message) => /hydration/i.test(message.text()) && errors.push(message.text()));
    await page.route(
      ({ origin }) => origin !== site.origin,
      (route) => route.abort(),
    );
    await page.goto(`${site.origin}/blog/${path}`);
    await expect(page.locator("dice-maze .board")).toHaveCount(2);
    await expect(page.locator(".caption > p").first()).toContainText("第 3 步");
    if (BLOG_TOOLS[name]) {
      await expect(page.locator("pre:visible", { hasText: /[a-z]/i })).toHaveText([BRACES]);
      await expect(page.locator(".caption > p").last()).toHaveText("a && b++ (骰子)");
      await expect(page.locator("h1", { hasText: "Post" })).toHaveCount(1);
    }
    const widths = await page
      .locator('a[href*="maze="] img')
      .evaluateAll((images) => images.map(({ naturalWidth }) => naturalWidth > 0));
    assert.deepEqual(widths, form === "fences" ? [] : [true, true]);
    await page.getByRole("link", { name: "Roll 5" }).click();
    await expect(page.locator(".caption > p").first()).toContainText("第 5 步");
    await more?.(page, form);
    assert.deepEqual(errors, []);
  });
}
