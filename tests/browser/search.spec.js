import { MAZE2, mazeOf, readCase } from "../support.js";
import { button, caption, expect, expectProperty, read, set, test } from "./fixtures.js";

const LONG46 = mazeOf("long.in", "LONG46");
const START_IS_EMPTY = mazeOf("edges.in", "START_IS_EMPTY");
const depthFirst = (maze, more) =>
  `<dice-maze mode="search" search="dfs" order="drul" step="999999" ${more}>${maze}</dice-maze>`;

for (const [maze, visited, outcome] of [
  [MAZE2, "square", "Wrong: it finds nothing."],
  [LONG46, "square-direction", "Wrong: it finds nothing."],
  [LONG46, "square-top", "Wrong: it finds nothing."],
  [LONG46, "square-die", "Right: it finds 46 rolls."],
  [LONG46, "square-die-direction", "Wrong: it finds a detour of 54 rolls."],
]) {
  test(`${maze.split("\n")[0]} with ${visited}: ${outcome}`, async ({ post }) => {
    await expect(caption(await post(depthFirst(maze, `visited="${visited}"`)))).toContainText(outcome);
  });
}

test("it shows the step that threw away a state of the solution", async ({ post }) => {
  const player = await post(depthFirst(MAZE2, 'visited="square"'));
  await expect(caption(player)).toContainText("first threw away a state that the solution needs: (2,2)");
  await button(player, "Show where it goes wrong").click();
  await expect(caption(player)).toContainText(/tries right, to \(2,2\): .* This square was seen at step \d+. Skipped/);
});

test("kept marks end after 96 states, and erased ones hit the cap", async ({ post }) => {
  const player = await post(depthFirst(START_IS_EMPTY));
  await expect(player.locator(".tally")).toContainText("96 states entered");
  await expect(caption(player)).toContainText("Right: it finds nothing.");
  await player.getByLabel("Marks").focus();
  await player.getByLabel("Marks").selectOption("erased");
  await expect(caption(player)).toContainText("Stopped at the cap of 100,000 steps");
  await expect(player.getByLabel("Marks")).toBeFocused();
});

test("a step is an attempt at a square of the grid, and going back gives the same", async ({ post }) => {
  const player = await post('<dice-maze mode="search">1 3 1 1 5 1\n2 5 -1</dice-maze>');
  expect(await read(player, "length")).toBe(4);
  for (const [step, sentence] of [
    [3, "It tries right, to (1,3): its 4 matches the star. This square with top 2, front 1 is new. Taken."],
    [2, "It tries left, to (1,1): that square shows 2, but 4 is on top. Refused."],
    [1, "It tries right, to (1,2): its 5 matches the 5. This square with top 4, front 1 is new. Taken."],
  ]) {
    await set(player, { step });
    await expect(caption(player)).toHaveText(`Step ${step}. ${sentence}`);
    await expect(player.locator(".states span")).toHaveCount(step % 2);
  }
});

test("a search plays to its end", async ({ post }) => {
  const maze = readCase("several.in");
  const player = await post(`<dice-maze mode="search" search="dfs" order="rlud" speed="64">${maze}</dice-maze>`);
  await button(player, "Play").click();
  await expectProperty(player, "step").toBe(await read(player, "length"));
});
