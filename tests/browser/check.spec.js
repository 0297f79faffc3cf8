import { judge } from "../../lib/api.js";
import { readCase } from "../support.js";
import { button, caption, clipboard, downloaded, expect, expectProperty, paste, test } from "./fixtures.js";

const RIGHT = readCase("statement.out");

test.beforeEach(async ({ app, page }) => {
  await app({ speed: 16 });
  await page.getByRole("tab", { name: "Check my answer" }).click();
});

test("the die walks the student's path and stops at the illegal roll", async ({ page }) => {
  await paste(page, RIGHT.replace("(4,1)", "(4,3)"), "#answer");
  await expect(page.locator(".list li:visible")).toHaveText([/accepted/, /illegal/, /accepted/]);
  await expect(caption(page)).toHaveText("Roll 7 is not allowed. Top is 4, but (4,3) shows 2.");
  await expect(page.locator(".results")).toContainText("No known mistake gives this output.");
});

test("a format fault shows the expected line and the found one", async ({ page }) => {
  await paste(page, RIGHT.replace("  No", "No"), "#answer");
  await expect(page.locator(".results")).toContainText("line 8 is indented wrongly");
  await expect(page.locator(".results dd")).toHaveText(["··No·Solution·Possible¶", "No·Solution·Possible¶"]);
});

test("a cause leads to the search that goes wrong", async ({ page }) => {
  await paste(page, RIGHT.replace(/ {2}\(2,6\)[^D]*/, "  No Solution Possible\n"), "#answer");
  const cause = page.locator(".results .notice", { hasText: "Consistent with remembering only squares." });
  await button(cause, "Watch this search go wrong").click();
  await expectProperty(page.locator("dice-maze"), "visited").toBe("square");
  await button(page, "Last step").click();
  await expect(caption(page)).toContainText("Wrong: it finds nothing.");
});

test("any one of several solutions is accepted, and that is said", async ({ page }) => {
  await paste(page, readCase("several.in"));
  await paste(page, readCase("several.dfs-drul.out"), "#answer");
  await expect(page.locator(".results")).toContainText(/3 of 3 accepted.*several solutions/);
});

test("the test pack can be copied or downloaded, becomes the input, and explains an output that stops", async ({
  page,
}) => {
  await button(page, "Copy").click();
  const pack = await clipboard(page);
  expect(String((await downloaded(page, button(page, "Download"))).bytes)).toBe(pack);
  await expect(page.locator("#text")).toHaveValue(pack);
  await paste(page, judge(pack).replace(/KEEP_YOUR_MARKS[^$]*/, ""), "#answer");
  await expect(page.locator(".results")).toContainText(/29 of 30 accepted.*Consistent with erasing marks/);
});
