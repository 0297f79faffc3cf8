// What only a browser shows of keeping the visitor's work, and of keeping it private.

import { rmSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { MAZE1, MAZE2, readCase } from "../support.js";
import {
  act,
  button,
  caption,
  clipboard,
  downloaded,
  drop,
  expect,
  expectProperty,
  expectText,
  openFile,
  paste,
  pick,
  test,
} from "./fixtures.js";

const png = (width) => PNG.sync.write(new PNG({ width, height: 4 }));
const sizes = (images) =>
  images.evaluateAll((all) => all.map((image) => `${image.naturalWidth}×${image.naturalHeight}`));

/** A JPEG of 8 × 4 pixels, whose Exif says to turn it a quarter, and holds the word GPSSECRET. */
async function phonePhoto(page) {
  const url = await page.evaluate(() =>
    Object.assign(document.createElement("canvas"), { width: 8, height: 4 }).toDataURL("image/jpeg"),
  );
  const plain = Buffer.from(url.split(",")[1], "base64");
  const tiff = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), tiff, Buffer.from("GPSSECRET")]);
  return Buffer.concat([plain.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, plain.subarray(2)]);
}

test("a photo leaves upright and without its metadata, and the copy links nowhere outside the post @long", async ({
  app,
  page,
}) => {
  await app();
  const photo = await phonePhoto(page);
  await drop(
    page,
    "a.md",
    `${readCase("posts/private.md")}\n![](photo.jpg) ![](data:image/jpeg;base64,${photo.toString("base64")})\n`,
  );
  await openFile(page, { name: "photo.jpg", mimeType: "image/jpeg", buffer: photo });
  await expect.poll(() => sizes(page.locator(".post img"))).toEqual(["4×8", "4×8"]);
  await button(page, "Publish").click();
  const outputs = [String((await downloaded(page, button(page, "One HTML file"))).bytes)];
  outputs.push(
    ...Object.values(unzipSync((await downloaded(page, button(page, "Download the zip"))).bytes)).map((bytes) =>
      Buffer.from(bytes).toString("latin1"),
    ),
  );
  await button(page, "Copy with pictures").click();
  await expect(button(page, "Copied")).toBeVisible();
  outputs.push(await clipboard(page));
  await page.goto("about:blank");
  await page.setContent("<div contenteditable></div>");
  await page.locator("div").press("ControlOrMeta+v");
  await expect.poll(() => sizes(page.locator("img"))).toEqual(["4×8", "4×8"]);
  await expect(page.locator("a")).toHaveCount(0);
  outputs.push(await page.content());
  for (const output of outputs) {
    const pictures = (output.match(/(?<=jpeg;base64,)[\w+/=]+/g) ?? []).map((base64) => atob(base64));
    expect([output, ...pictures].join()).not.toMatch(/GPSSECRET|someone|HIDDEN-/);
  }
});

test("words in a box with the author's colour can be read in the dark @long", async ({ app, page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app();
  await drop(page, "a.md", readCase("posts/left-over.md"));
  await expect(page.locator(".post").getByText("A warning")).toHaveCSS("color", "rgb(31, 36, 48)");
  await button(page, "Publish").click();
  site.pages.set("/file.html", { body: (await downloaded(page, button(page, "One HTML file"))).bytes });
  await page.goto(`${site.origin}/file.html`);
  await expect(page.getByText("A warning")).toHaveCSS("color", "rgb(31, 36, 48)");
});

test("pictures are stored when it says so, outlast their files, and Save is a backup @long", async ({
  app,
  page,
}, info) => {
  await app();
  await drop(page, "mine.md", "# Mine\n");
  writeFileSync(info.outputPath("net.png"), png(5));
  await page.locator("#text").press("ControlOrMeta+End");
  await openFile(page, info.outputPath("net.png"));
  await expect(page.locator(".toast")).toContainText("1 picture stored");
  rmSync(info.outputPath("net.png"));
  await expect(page.locator(".cm-line", { hasText: "net.png" })).toBeVisible();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.keyboard.type("!");
  await expectText(page).toContain("![](net.png)!");
  const backup = await downloaded(page, button(page, "Save"));
  await page.reload();
  await expect.poll(() => sizes(page.locator(".post img"))).toEqual(["5×4"]);

  page.on("dialog", (dialog) => dialog.accept());
  await openFile(page, { name: "net.png", mimeType: "image/png", buffer: png(6) });
  await expect.poll(() => sizes(page.locator(".post img"))).toEqual(["6×4"]);
  await act(page, "Delete");
  await pick(page, "Your documents and the examples", "Erase");
  await openFile(page, { name: backup.name, mimeType: "application/zip", buffer: backup.bytes });
  await expect.poll(() => sizes(page.locator(".post img"))).toEqual(["5×4"]);
});

test("after another tab's edit the caret keeps its place", async ({ app, page, context }) => {
  await app();
  await paste(page, MAZE1, null);
  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("A");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.locator("#text").press("ControlOrMeta+End");
  await other.keyboard.type("END");
  await page.bringToFront();
  await expectText(page).toBe(`A${MAZE1}END`);
  await page.keyboard.type("B");
  await expectText(page).toBe(`AB${MAZE1}END`);
});

test("a picture that is opened while its post is still being read goes into that post", async ({ app, page }) => {
  await app();
  await page.evaluate(() => {
    File.prototype.arrayBuffer = async function () {
      if (this.name === "slow.md") await new Promise((resolve) => setTimeout(resolve, 500));
      return Blob.prototype.arrayBuffer.call(this);
    };
  });
  await drop(page, "slow.md", "![net](net.png)\n");
  await openFile(page, { name: "net.png", mimeType: "image/png", buffer: png(5) });
  await expect.poll(() => sizes(page.locator(".post img"))).toEqual(["5×4"]);
});

test("a rubbed-out text can be read whole and copied, without putting it back", async ({ app, page }) => {
  await app();
  await paste(page, MAZE2, null);
  await page.locator("#text").press("ControlOrMeta+End");
  for (const _ of MAZE2) await page.keyboard.press("Backspace");
  await act(page, "Earlier versions");
  await page.getByText("Read the whole text").click();
  await button(page, "Copy").click();
  await expect.poll(() => clipboard(page)).toBe(MAZE2);
});

test("a restarted game can be resumed after a reload", async ({ app, page }) => {
  const player = await app();
  await page.click("#tab-play");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Home", "ArrowLeft"])
    await player.locator(".board").press(key);
  await page.reload();
  await expectProperty(player, "length").toBe(1);
  await pick(page, "Earlier games", "3 rolls, to (2,3)");
  await expect(caption(player)).toContainText("Roll 3.");
});

test("the die rolls while the database is silent, and the documents come when it answers @long", async ({
  app,
  page,
}) => {
  const player = await app();
  await paste(page, MAZE1, null);
  await expectProperty(player, "length").toBe(8);
  await page.addInitScript(() => {
    const released = new Promise((resolve) => {
      window.release = resolve;
    });
    const { addEventListener } = EventTarget.prototype;
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, (event) => released.then(() => listener(event)));
    };
  });
  await page.reload();
  await expectProperty(player, "length").toBe(22);
  await expect(page.locator(".side")).toContainText("documents could not be read");
  await page.evaluate(() => window.release());
  await expectText(page).toBe(MAZE1);
  await expect(page.locator("body")).not.toContainText("could not be read");
});

test("where the Clipboard API refuses, Copy still works, in a dialog too", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["write", "writeText"])
      Clipboard.prototype[name] = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app();
  await button(page, "Share and embed").click();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await clipboard(page)).toContain("maze=DICEMAZE2");
});
