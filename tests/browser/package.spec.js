import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import webpack from "webpack";
import { readCase, root, STATEMENT, serve } from "../support.js";
import { expect, read, test } from "./fixtures.js";

test("the tarball, installed elsewhere, solves in Node, has types and shows a player in a bundle @long", async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "dice-maze-"));
  const run = (command, cwd = folder) => execSync(command, { cwd, encoding: "utf8" });
  const write = (name, content) => writeFileSync(join(folder, name), content);

  // `npm pack` builds first, which would pull dist/ from under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json")));
  mkdirSync(join(folder, "copy"));
  write("copy/package.json", JSON.stringify(manifest));
  for (const part of manifest.files) cpSync(join(root, part), join(folder, "copy", part), { recursive: true });
  const tarball = run("npm pack --silent ./copy").trim();
  write("package.json", '{"type": "module"}');
  run(`npm install --offline ./${tarball}`);

  const program = `import { judge } from "dice-maze";\nimport "dice-maze/element";\nconst text = ${JSON.stringify(STATEMENT)};\n`;
  write("server.js", `${program}process.stdout.write(judge(text));`);
  expect(run("node server.js")).toBe(readCase("statement.out"));

  write(
    "typed.ts",
    `import { svg } from "dice-maze/picture";\n${program}const picture: string = svg(text);
    const steps: number = document.createElement("dice-maze").length;
    // @ts-expect-error
    judge(text, { search: "sideways" });`,
  );
  run(`node "${join(root, "node_modules/typescript/bin/tsc")}" --strict --noEmit --module nodenext typed.ts`);

  write(
    "client.js",
    `${program}document.title = judge(text).slice(0, 9);
    document.body.append(Object.assign(document.createElement("dice-maze"), { maze: text, index: 2 }));`,
  );
  write("index.html", '<body><script src="bundle.js"></script>');
  const options = {
    mode: "production",
    context: folder,
    entry: "./client.js",
    output: { path: folder, filename: "bundle.js" },
  };
  const stats = await new Promise((resolve, reject) =>
    webpack(options, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  expect(stats.compilation.errors).toEqual([]);
  const site = await serve(folder);
  await page.goto(site.origin);
  expect([await read(page.locator("dice-maze"), "length"), await page.title()]).toEqual([22, "DICEMAZE1"]);
  site.close();
  rmSync(folder, { recursive: true });
});
