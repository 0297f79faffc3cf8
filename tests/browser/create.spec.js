import { generate } from "../../lib/api.js";
import { MAZE1, MAZE3, STATEMENT } from "../support.js";
import {
  button,
  caption,
  centreOf,
  expect,
  expectOwnTitles,
  expectProperty,
  expectText,
  paste,
  read,
  switchView,
  test,
} from "./fixtures.js";

const around = (numbers) => `Notes，中文\n${MAZE3}\n// MINE\n// ${numbers.join("\n// ")}\n\n${MAZE1}END\nmore notes`;

test.beforeEach(async ({ app, page }) => {
  await app();
  await page.getByRole("tab", { name: "Create" }).click();
});

test("each edit changes one maze's numbers and nothing else, and can be undone @long", async ({ page }) => {
  const player = page.locator("dice-maze");
  const status = page.locator(".tools h2");
  const first = around(["1 2 1 1 5 1", "2 5"]);
  await paste(page, first);
  await page.locator(".chips").getByText("MINE").click();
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
    await expectText(page).toBe(around(numbers));
    if (numbers[2] === "-1 0" && numbers[0].endsWith("5 1")) await expect(status).toContainText("Several solutions");
  }
  await button(page, "Remove row").click();
  await expectText(page).toBe(around(edits.at(-1)[1]));
  for (const _ of edits) await button(page.locator(".tools"), "Undo").click();
  await expectText(page).toBe(around(["1 2 1 1 5 1", "-1 5"]));
  await expectProperty(player, "maze").toBe("MINE\n1 2 1 1 5 1\n-1 5\n");
});

test("a square is chosen by a click or the arrows, and typing is never lost", async ({ page }) => {
  const player = page.locator("dice-maze");
  await read(player, "length");
  await player.locator(".board").click({ position: await centreOf(player, [3, 2]) });
  await expect(caption(player)).toContainText("(3,2) shows 3.");
  for (const key of ["1", "ArrowRight", "0", "ArrowRight", "*"]) await page.keyboard.press(key);
  await expectText(page).toBe(STATEMENT.replace("5 3 4 5 6", "5 1 0 -1 6"));
});

for (const view of ["tilted", "flat"]) {
  test(`a click on the centre of a square picks that square, ${view} @long`, async ({ page }) => {
    const player = page.locator("dice-maze");
    if (view === "flat") await switchView(page, "Flat view");
    // The projection is linear along a row, so the columns between these follow.
    for (const row of [4, 3, 2, 1]) {
      for (const column of [7, 4, 1]) {
        await player.locator(".board").click({ position: await centreOf(player, [row, column]) });
        await expect(caption(player)).toContainText(`(${row},${column})`);
      }
    }
  });
}

test("the generator makes a document of the maze that the API gives, which gives way to the next unless it is edited @long", async ({
  page,
}) => {
  await page.getByLabel("Level").selectOption("hard");
  for (const seed of [7, 8]) {
    await page.getByLabel("Seed").fill(String(seed));
    await button(page, "Generate").click();
    await expectText(page).toBe(`${generate({ rows: 5, columns: 6, level: "hard", seed })}END\n`);
  }
  await expect(page.locator(".tools h2")).toContainText("Unique");
  await expectOwnTitles(page, ["HARD_8"]);
  await expect(page.getByRole("progressbar")).toBeHidden();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator("#text").press("ControlOrMeta+Home");
  await other.keyboard.type("MY_");
  await expect(page.locator("#text")).toContainText("MY_HARD_8");
  await button(page, "Generate").click();
  await expectOwnTitles(page, ["HARD_8", "MY_HARD_8"]);
});

test("a maze that arrives from the generator does not replace the one being played @long", async ({ page }) => {
  await page.getByLabel("Rows").fill("10");
  await page.getByLabel("Columns").fill("10");
  await page.getByLabel("Level").selectOption("hard");
  await button(page, "Generate").evaluate((generate) => {
    generate.click();
    document.querySelector("#tab-play").click();
  });
  await expect(page.locator(".toast")).toContainText("is ready", { timeout: 60_000 });
  await expectText(page).toBe(STATEMENT);
  await button(page, "Open").click();
  await expectProperty(page.locator("dice-maze"), "maze").toMatch(/^HARD/);
});

test("the generator shows its progress, and can be cancelled @long", async ({ page }) => {
  await page.getByLabel("Rows").fill("20");
  await page.getByLabel("Columns").fill("20");
  await page.getByLabel("Level").selectOption("hard");
  await button(page, "Generate").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expectText(page).toBe(STATEMENT);
});
