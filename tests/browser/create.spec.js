import { generate } from "../../lib/api.js";
import { MAZE1, MAZE3, STATEMENT } from "../support.js";
import { button, caption, centreOf, expect, paste, read, test } from "./fixtures.js";

const around = (numbers) => `Notes，中文\n${MAZE3}\n// MINE\n// ${numbers.join("\n// ")}\n\n${MAZE1}END\nmore notes`;

test.beforeEach(async ({ app, page }) => {
  await app();
  await page.getByRole("tab", { name: "Create" }).click();
});

test("each edit changes one maze's numbers and nothing else, and can be undone", async ({ page }) => {
  const [player, box, status] = [page.locator("dice-maze"), page.locator("#text"), page.locator(".tools h2")];
  const first = around(["1 2 1 1 5 1", "2 5"]);
  await paste(page, first);
  await page.locator(".list").getByText("MINE").click();
  await expect(status).toHaveText("Unsolvable");
  await button(page, "Wild").click();
  await expect(status).toHaveText("Unique: one solution, of 2 rolls");
  const press = (key) => () => page.keyboard.press(key);
  const click = (name) => () => button(page, name).click();
  const edits = [
    [click("Add row below"), ["2 2 1 1 5 1", "-1 5", "0 0"]],
    [press("*"), ["2 2 1 1 5 1", "-1 5", "-1 0"]],
    [click("Add column right"), ["2 3 1 1 5 1", "-1 0 5", "-1 0 0"]],
    [press("6"), ["2 3 1 1 5 1", "-1 0 5", "-1 6 0"]],
    [click("Start here"), ["2 3 2 2 5 1", "-1 0 5", "-1 6 0"]],
    [click("Turn the die left"), ["2 3 2 2 3 1", "-1 0 5", "-1 6 0"]],
    [click("Spin"), ["2 3 2 2 3 2", "-1 0 5", "-1 6 0"]],
    [click("Remove column"), ["2 2 2 2 3 2", "-1 5", "-1 0"]],
    [click("Remove row"), ["1 2 1 2 3 2", "-1 5"]],
  ];
  for (const [act, numbers] of edits) {
    await act();
    await expect(box).toHaveValue(around(numbers));
    if (numbers[2] === "-1 0" && numbers[0].endsWith("5 1")) await expect(status).toContainText("Several solutions");
  }
  await button(page, "Remove row").click();
  await expect(box).toHaveValue(around(edits.at(-1)[1]));
  for (const _ of edits) await button(page.locator(".tools"), "Undo").click();
  await expect(box).toHaveValue(around(["1 2 1 1 5 1", "-1 5"]));
  expect(await read(player, "maze")).toBe("MINE\n1 2 1 1 5 1\n-1 5\n");
});

test("a square is chosen by a click or the arrows, and typing is never lost", async ({ page }) => {
  const player = page.locator("dice-maze");
  await read(player, "length");
  await player.locator(".board").click({ position: await centreOf(player, [3, 2], [4, 7]) });
  await expect(caption(player)).toContainText("(3,2) shows 3.");
  for (const key of ["1", "ArrowRight", "0", "ArrowRight", "*"]) await page.keyboard.press(key);
  await expect(page.locator("#text")).toHaveValue(STATEMENT.replace("5 3 4 5 6", "5 1 0 -1 6"));
});

test("the generator adds the maze that the API gives for its seed", async ({ page }) => {
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Level").selectOption("hard");
  await button(page, "Generate").click();
  await expect(page.locator("#text")).toHaveValue(
    STATEMENT.replace("END", `${generate({ rows: 5, columns: 6, level: "hard", seed: 7 })}END`),
  );
  await expect(page.locator(".tools h2")).toContainText("Unique");
});

test("the generator shows its progress, and can be cancelled", async ({ page }) => {
  await page.getByLabel("Rows").fill("20");
  await page.getByLabel("Columns").fill("20");
  await page.getByLabel("Level").selectOption("hard");
  await button(page, "Generate").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.locator("#text")).toHaveValue(STATEMENT);
});
