import { judge } from "../../lib/api.js";
import { readCase } from "../support.js";
import {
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
  await paste(page, RIGHT.replace(/ {2}\(2,6\)[^D]*/, "  No Solution Possible\n"), "#answer");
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

test("the test pack can be copied or downloaded, becomes the input, and explains an output that stops", async ({
  page,
}) => {
  await button(page, "Copy").click();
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

test("a wrong entry of the table is named, and the die is shown at it", async ({ page }) => {
  await paste(page, readCase("answers/table-typo.in"));
  await paste(page, readCase("answers/table-typo.answer"), "#answer");
  await expect(page.locator(".results li")).toHaveText(
    /With 5 on top and 1 in front, your right face is .*; it should be 3/,
  );
  const figure = page.locator(".verdict dice-maze");
  expect(await read(figure, "die")).toBe("5 1");
  await expect(figure.locator("td [aria-current=true]")).toHaveText("3");
});

test("an output for the sample's mazes leads to those", async ({ page }) => {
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
  const offered = page.locator(".results .notice", { has: page.getByRole("button") }).locator("code");
  await expect(offered).toHaveText(["visited-square", "visited-square-direction"]);
});

test("an output that is pasted outside the box replaces the last, which Undo and the menu bring back", async ({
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
  await paste(page, "x".repeat(6 << 20), "#answer");
  await expect(page.locator(".toast")).toContainText("over the limit of 5 MB");
  await openFile(page, { name: "empty.txt", mimeType: "text/plain", buffer: Buffer.from("") }, ".answer");
  await expect(page.locator(".answer .cm-placeholder")).toBeVisible();
  await choose(page, "Put back DICEMAZE1 with output");
  await expectText(page, "#answer").toBe(wrong);
});

test("a file may be the output, and three right answers lead on to the pack", async ({ page }) => {
  const file = { name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(RIGHT.trimEnd()) };
  await openFile(page, file, ".answer");
  await expect(page.locator(".results")).toContainText("Run your program on the test pack next.");
  await expect(page.locator(".results")).toContainText("does not end in a newline");
  await expect(page.locator("main")).not.toContainText("judge would");
  await button(page.locator(".steps .snippet", { hasText: "Windows" }), "Copy line").click();
  await expect.poll(() => clipboard(page)).toBe('cmd /c "main.exe < dice-maze-tests.txt > out.txt"');
});

test("where no known mistake fits, a pattern is told with its counts, and has a maze to watch", async ({ page }) => {
  const pack = readCase("../../src/check/pack.txt");
  await choose(page, "Test pack");
  await paste(page, judge(pack).replace(/^( {2}.*,\n){6,}.*/gm, "  No Solution Possible"), "#answer");
  await expect(page.locator(".finding")).toContainText(/All \d+ mazes that it fails on need \d+ rolls or more/);
  await button(page, "Watch what should happen").click();
  await expectProperty(page.locator(".viewer dice-maze"), "length").toBeGreaterThan(53);
});
