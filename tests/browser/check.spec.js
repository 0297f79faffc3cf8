import { spawnSync } from "node:child_process";
import { judge } from "../../lib/api.js";
import { PYTHON } from "../../scripts/commands.js";
import { MAZE1, MAZE2, readCase, ringMaze } from "../support.js";
import {
  act,
  button,
  caption,
  chips,
  choose,
  clipboard,
  downloaded,
  expect,
  expectProperty,
  expectText,
  menu,
  openFile,
  paste,
  read,
  test,
} from "./fixtures.js";

const RIGHT = readCase("statement.out");

test.beforeEach(async ({ app, page }) => {
  await app();
  await page.getByRole("tab", { name: "Check my answer" }).click();
});

test("the die walks the student's path and stops at the illegal roll", async ({ page }) => {
  await paste(page, RIGHT.replace("(4,1)", "(4,3)"), "#answer");
  await expect(chips(page)).toHaveText([/accepted/, /DICEMAZE2.*illegal/, /accepted/]);
  await expectProperty(page.locator(".beside > dice-maze"), "length").toBe(22);
  await page.locator(".viewer .board").press("End");
  await expect(caption(page.locator(".viewer"))).toHaveText("Roll 7 is not allowed. Top is 4, but (4,3) shows 2.");
  await expect(page.locator(".results")).toContainText("No known mistake gives this output.");
});

test("a format fault shows the expected line and the found one", async ({ page }) => {
  await paste(page, RIGHT.replace("  No", "No"), "#answer");
  await expect(page.locator(".verdict")).toContainText("line 8 is indented wrongly");
  await expect(page.locator(".verdict dd")).toHaveText(["··No·Solution·Possible¶", "No·Solution·Possible¶"]);
});

test("a cause leads to the search that goes wrong, and on a phone brings it into view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // The ring enters no square twice, and so rules out the mistakes that would miss it too.
  await paste(page, `${ringMaze(4)}${readCase("statement.in")}`);
  await paste(page, judge(ringMaze(4)) + RIGHT.replace(/ {2}\(2,6\)[^D]*/, "  No Solution Possible\n"), "#answer");
  const cause = page.locator(".results .notice", { hasText: "Consistent with remembering only squares." });
  await button(cause, "Watch this search").click();
  await expectProperty(page.locator("dice-maze"), "visited").toBe("square");
  await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press("End");
  await expect(caption(page)).toContainText("Wrong: it finds nothing.");
  await page.goBack();
  await expect(cause).toBeVisible();
});

test("any one of several solutions is accepted, and that is said", async ({ page }) => {
  await paste(page, readCase("several.in"));
  await paste(page, readCase("several.dfs-drul.out"), "#answer");
  await expect(page.locator(".results")).toContainText("3 of 3 accepted");
  await expect(page.locator(".verdict")).toContainText("several solutions");
});

test("the test pack can be copied or downloaded, becomes the input, and explains an output that stops @long", async ({
  page,
}) => {
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  const pack = await clipboard(page);
  expect(String((await downloaded(page, button(page, "Download"))).bytes)).toBe(pack);
  await expect(menu(page)).toHaveText("Test pack");
  await paste(page, judge(pack).replace(/KEEP_YOUR_MARKS[^$]*/, ""), "#answer");
  await expect(page.locator(".results")).toContainText(/254 of 257 accepted.*built to expose marks that are erased/);
  await page.reload();
  await expect(menu(page)).toHaveText("Test pack");
  await paste(page, judge(pack), "#answer");
  await expect(page.locator(".results")).toContainText("Every answer to the test pack is right");
  await expect(page.locator(".steps")).toBeHidden();
});

test("a wrong entry of the table is named, and the die is shown at it @long", async ({ page }) => {
  await paste(page, readCase("answers/table-typo.in"));
  await paste(page, readCase("answers/table-typo.answer"), "#answer");
  await expect(page.locator(".results li")).toHaveText(
    /With 5 on top and 1 in front, your right face is .*; it should be 3/,
  );
  const figure = page.locator(".wrong-entry dice-maze");
  expect(await read(figure, "die")).toBe("5 1");
  await expect(figure.locator("td [aria-current=true]")).toHaveText("3");
});

test("an output for the sample's mazes leads to those @long", async ({ page }) => {
  await choose(page, "Long walks");
  await paste(page, RIGHT, "#answer");
  await expect(page.locator(".results")).toContainText("belongs to other mazes");
  // Nothing is said of what the program does on mazes that it never saw.
  await expect(page.locator(".verdict, .yours, .chips .bad")).toHaveCount(0);
  await button(page, "Check it against “The sample”").click();
  await expect(page.locator(".results")).toContainText("3 of 3 accepted");
  await expectText(page, "#answer").toBe(RIGHT);
});

test("an output may be pasted anywhere; where it has no walk, the right one is shown and called so", async ({
  page,
}) => {
  await paste(page, RIGHT.replace(/ {2}\(2,6\)[^D]*/, "  No Solution Possible\n"), null);
  await expect(page.getByText("Your program prints no walk. This is what should happen:")).toBeVisible();
  await expectProperty(page.locator(".viewer dice-maze"), "length").toBe(22);
  await expect(page.locator(".results")).toContainText("Several mistakes fit this output. The test pack");
  await expect(page.locator(".results .notice")).toHaveCount(0);
});

test("an output that is pasted outside the box replaces the last, which Undo and Earlier versions bring back @long", async ({
  page,
}) => {
  const wrong = RIGHT.replace("(4,1)", "(4,3)");
  for (const [output, score] of [
    [wrong, "2 of 3"],
    [RIGHT, "3 of 3"],
  ]) {
    await page.focus("#tab-check");
    await paste(page, output, null);
    await expect(page.locator(".results")).toContainText(`${score} accepted`);
  }
  await button(page.locator(".answer"), "Undo").click();
  await expectText(page, "#answer").toBe(wrong);
  await openFile(page, { name: "empty.txt", mimeType: "text/plain", buffer: Buffer.from("") }, ".answer");
  await expect(page.locator(".results")).toContainText("a program that prints nothing");
  await act(page, "Earlier versions");
  await button(page.locator(".versions li").first(), "Put back, replacing the text").click();
  await expectText(page, "#answer").toBe(wrong);
});

test("a file may be the output, and three right answers lead on to the pack @long", async ({ page }) => {
  const file = { name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(RIGHT.trimEnd()) };
  await openFile(page, file, ".answer");
  await expect(page.locator(".results")).toContainText("Run your program on the test pack next.");
  await expect(page.locator(".results")).toContainText("does not end in a newline");
  await expect(page.locator(".results .good")).toHaveText(/^3 of 3 accepted/);
  await page.locator(".pack summary").click();
  await button(page.locator(".steps .snippet", { hasText: "Windows" }), "Copy line").click();
  await expect.poll(() => clipboard(page)).toBe('cmd /c "main.exe < dice-maze-tests.txt > out.txt"');
});

test("where no known mistake fits, a pattern is told with its counts, and has a maze to watch @long", async ({
  page,
}) => {
  const pack = readCase("../../src/check/pack.txt");
  await choose(page, "Test pack");
  await paste(page, judge(pack).replace(/^( {2}.*,\n){6,}.*/gm, "  No Solution Possible"), "#answer");
  await expect(page.locator(".finding")).toContainText(/All \d+ mazes that it fails on need \d+ rolls or more/);
  await chips(page).first().click();
  await button(page, "Watch what should happen").click();
  await expectProperty(page.locator(".viewer dice-maze"), "length").toBeGreaterThan(53);
});

const linkTo = (name) => ({ answer: readCase(`traces/${name}.answer`), maze: readCase(`traces/${name}.in`) });
const litLine = (page) => page.locator(".answer .tinted");

test("the example opens paused at its finding, and the die and the lit line move together", async ({ page }) => {
  const viewer = page.locator(".viewer dice-maze");
  await button(page, "Show an example").click();
  await expect(caption(viewer)).toContainText("Line 7. From here the die can roll left onto the 1 at (2,1)");
  await expect(litLine(page)).toHaveText("x=2 y=2 top=1 front=2");
  expect(await read(viewer, "paused")).toBe(true);
  await page.locator(".answer .cm-line").nth(2).click();
  await expect(caption(viewer)).toHaveText(
    "Line 3. (1,1) with 3 on top and 6 in front. It rolls there from the line before.",
  );
  await button(viewer, "Step forward").click();
  await expect(litLine(page)).toHaveText("x=3 y=1 top=4 front=1");
  await expect(caption(viewer)).toContainText("The search goes on from an earlier line.");
});

for (const [width, height] of [
  [1366, 768],
  [360, 640],
]) {
  test(`a link with an output shows verdict, board and finding on the first screen of ${width} × ${height} @long`, async ({
    page,
    app,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [name, words] of [
      ["mirrored", "leaves 2 on top and 6 in front"],
      ["enters-six", "Top is 4, but (3,3) shows 6"],
      ["squares-only", "enters (2,2) again"],
      ["no-marks", "as in line 4"],
      ["no-start", "but the start is"],
    ]) {
      const viewer = await app(linkTo(name));
      await page.reload();
      await expect(caption(viewer)).toContainText(words);
      for (const part of [page.locator(".verdict"), viewer.locator(".board"), caption(viewer)])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the reading can be changed, and a right program's lines simply play @long", async ({ page, app }) => {
  const viewer = await app(linkTo("no-start"));
  await page.locator(".read-as summary").click();
  const readings = page.getByLabel("The readings that fit");
  await readings.selectOption({
    label: await readings.locator("option", { hasText: "row, column, front, top" }).first().textContent(),
  });
  await expect(page.locator(".read-as summary")).toContainText("row, column, front, top, counted from 1");
  await expect(caption(viewer)).toContainText("Line 3.");
  await app(linkTo("two-shapes"));
  await expectProperty(viewer, "length").toBe(11);
  await expectProperty(viewer, "paused").toBe(false);
});

test("a wrong answer without debug lines offers its maze alone, and the line to add @long", async ({ page }) => {
  await paste(page, RIGHT.replace("(4,1)", "(4,3)"), "#answer");
  await page.locator(".add-line select").selectOption("Python");
  await expect(page.locator(".add-line code")).toContainText("file=sys.stderr");
  await button(page, "Copy this maze").click();
  await expect.poll(() => clipboard(page)).toBe(`${MAZE2}END\n`);
  await paste(page, readCase("traces/squares-only.answer"), "#answer");
  await expect(caption(page.locator(".viewer"))).toContainText("Line 11.");
});

/** A breadth-first search that turns its die wrongly to the left, with the page's line beside its push. */
const studentsProgram = (line) => `import sys
words = iter(sys.stdin.read().split())
for name in iter(words.__next__, "END"):
    rows, cols, r0, c0, top, front = [int(next(words)) for _ in range(6)]
    grid = {(r, c): int(next(words)) for r in range(1, rows + 1) for c in range(1, cols + 1)}
    dice = [(5, 1, 3)]
    for t, f, x in dice:
        dice += [d for d in [(f, 7 - t, x), (x, f, 7 - t)] if d not in dice]
    queue, seen, found = [([(r0, c0)], next(d for d in dice if d[:2] == (top, front)))], set(), None
    for path, (t, f, x) in queue:
        for dr, dc, die in [(-1, 0, (f, 7 - t, x)), (1, 0, (7 - f, t, x)), (0, -1, (7 - x, f, t)), (0, 1, (7 - x, f, t))]:
            row, col, (top, front, _) = path[-1][0] + dr, path[-1][1] + dc, die
            if not found and grid.get((row, col)) in (-1, t) and (row, col, die) not in seen:
                seen.add((row, col, die))
                ${line}
                queue.append((path + [(row, col)], die))
                found = (row, col) == (r0, c0) and queue[-1][0]
    steps = ["(%d,%d)" % at for at in found or []]
    print(name)
    print("  " + (",\\n  ".join(",".join(steps[i:i + 9]) for i in range(0, len(steps), 9)) or "No Solution Possible"))
`;

test("the whole way: the pack, the maze that we pick, and the suggested line at the push @long", async ({ page }) => {
  const run = (line, input) => {
    const { stdout, stderr } = spawnSync(PYTHON, ["-c", studentsProgram(line)], { input, encoding: "utf8" });
    return stderr + stdout;
  };
  const copied = async (name) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(page, name).first().click();
    await expect.poll(() => clipboard(page)).not.toBe("");
    return clipboard(page);
  };
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByText("make a faulty program hang")).toBeVisible();
  const pack = await copied("Copy");
  await expect(menu(page)).toHaveText("Test pack");
  await paste(page, run("pass", pack), "#answer");
  for (const part of [".finding h2", ".finding .notice b"])
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".toast")).toBeEmpty();

  const maze = await copied("Copy this maze");
  await expect(page.locator(".pack")).not.toHaveAttribute("open");
  const steps = page.locator(".maze-steps");
  for (const [language, words] of [
    ["Java", "java Main < maze.txt > out.txt 2>&1"],
    ["Dev-C++", "press F11"],
    ["Python", "python3 main.py"],
  ]) {
    await steps.getByLabel("Language").selectOption(language);
    await expect(steps).toContainText(words);
  }
  await paste(page, run(await copied("Copy line"), maze), "#answer");
  await expect(caption(page.locator(".viewer"))).toContainText(/^Line \d\. This is .* But the roll left/);
  await expect(caption(page.locator(".viewer"))).toBeInViewport({ ratio: 1 });
});

test("a search that never leaves the start is told so, and not asked again for the line @long", async ({ page }) => {
  await paste(page, `${MAZE1}END\n`);
  await paste(page, "DICEMAZE1\n  No Solution Possible\n", "#answer");
  await expect(page.locator(".add-line")).toContainText(
    "never leaves the start. Its first roll should go down, to (2,2).",
  );
  await expect(page.locator(".add-line code").first()).toBeHidden();
});

test("the beginning of an endless output is checked @long", async ({ page }) => {
  await paste(page, readCase("traces/no-marks.in"));
  await paste(page, readCase("traces/no-marks.answer") + "pop - 3,2 : 4 2\n".repeat(400_000), "#answer");
  await expect(page.locator(".results")).toContainText("Only the first 100000 debug lines");
  await expect(caption(page.locator(".viewer"))).toContainText("Line 11.");
});
