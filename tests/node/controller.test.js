import assert from "node:assert/strict";
import { test } from "node:test";
import { WORDS } from "../../www/locales/index.ts";
import { captionAt } from "../../www/player/modes/parts.ts";
import { MAZE1, MAZE2 } from "../support.js";
import { open } from "./player.js";

test("it tells of every step, however fast it plays", () => {
  const { player, heard, run } = open(MAZE1, { speed: "1000", end: "4" });
  player.play();
  run(1);
  assert.deepEqual([heard, player.isMoving], [[0, "play", 1, 2, 3, 4, "pause", "ended"], false]);
});

test("a loop runs from `step` to `end`", () => {
  const { player, heard, run } = open(MAZE1, { step: "1", end: "3", loop: "", hide: "caption" });
  player.play();
  run(5.8);
  assert.deepEqual(heard, [1, "play", 2, 3, 1, 2, 3]);
});

test("a pause lands the die, and play at the end starts again", () => {
  const { player, run } = open(MAZE1);
  player.play();
  run(0.7);
  player.pause();
  assert.equal(player.time, 1);
  player.seek(99);
  player.play();
  assert.equal(player.step, 0);
});

test("with reduced motion time is always a whole step, and autoplay waits", () => {
  const { player, run } = open(MAZE1, { autoplay: "", hide: "caption" }, { isStill: true });
  assert.equal(player.paused, true);
  player.play();
  run(1.7);
  assert.equal(player.time, 2);
});

test("while it plays faster than one reads, a few words describe the roll that is being made", () => {
  const { player, mode, options, run } = open(MAZE2, { autoplay: "" });
  const shown = () => captionAt(mode, player.step, WORDS.en, options, player.isTooFastToRead).join(" ");
  run(32, () => {
    if (player.step <= 3 || player.step === 22) return assert.match(shown(), /is on top|Home/);
    const { direction } = mode.detail(player.step + 1);
    assert.match(shown(), new RegExp(`^Roll \\d+\\. ${mode.detail(player.step).top} on top: ${direction} onto`));
    assert.ok(shown().split(" ").length <= 10, shown());
  });
  player.seek(10);
  assert.match(shown(), /is on top, so the die may roll/);
});

test("in every frame the step is that of the square on which the die landed last", () => {
  const { player, mode, run } = open(MAZE2, { autoplay: "" });
  run(32, () => {
    const { row, column, top } = mode.detail(player.step);
    const { from, to, progress } = mode.tumble(player.time);
    const drawn = progress === 1 ? to : from;
    assert.deepEqual([drawn.row, drawn.column, drawn.top], [row, column, top], `at ${player.time}`);
  });
  assert.equal(player.step, 22);
});

test("a listener may pause at any step of a fast frame", () => {
  const { player, run } = open(MAZE2, { speed: "1000" }, { hear: (_, detail) => detail?.step === 5 && player.pause() });
  player.play();
  run(1);
  assert.deepEqual([player.step, player.time], [5, 5]);
});

test("a change is whole before anything hears of it", () => {
  const seen = [];
  let listener;
  const { player, update } = open(MAZE1, { step: "3" }, { hear: (type) => listener?.(type) });
  listener = (type) => seen.push([type, player.text, player.length, player.step, player.options.mode]);
  update({ mode: "play", path: "(2,6),(2,5)", step: "1" }, { text: MAZE2 });
  assert.deepEqual(seen, [["stepchange", MAZE2, 1, 1, "play"]]);
});

test("a change of look keeps the step and the game, and a restart does not", () => {
  const { player, update, press } = open(MAZE1, { mode: "play" });
  press("Down Right");
  update({ view: "flat" });
  assert.deepEqual([player.step, player.length], [2, 2]);
  update({}, { restarts: true });
  assert.deepEqual([player.step, player.length], [0, 0]);
});

test("autoplay waits to be seen, rests out of sight, and gives way to a pause", () => {
  const { player, update } = open(MAZE1, { autoplay: "" }, { isSeen: false });
  const states = [false, true, false].map((isSeen) => {
    player.setSeen(isSeen);
    return [player.paused, player.isMoving];
  });
  assert.deepEqual(states.join(" "), "true,false false,true false,false");
  player.pause();
  player.setSeen(true);
  update({ speed: "2" });
  assert.equal(player.paused, true);
});

test("a refusal is forgotten with its step, whether or not its sentence was read", () => {
  const { player, mode, options, press, run } = open(MAZE1, { mode: "play", hide: "caption" });
  const marks = () => mode.scene(player.time, 1, options).marks.map(({ kind }) => kind);
  press("Right");
  mode.caption(1, { roll() {}, stands() {}, open() {}, refusal() {} });
  assert.deepEqual(marks(), ["refused"]);
  press("Down z");
  run(5);
  assert.deepEqual([player.time, marks()], [0, []]);
});

test("a presenter's clicker steps in full screen, and elsewhere is left to the page", () => {
  for (const [isFullScreen, expected] of [
    [true, 1],
    [false, 0],
  ]) {
    const { player } = open(MAZE1, {}, { isFullScreen });
    const used = ["PageDown", "PageDown", "PageUp"].map((key) => player.press({ key }));
    assert.deepEqual([player.step, used], [expected, Array(3).fill(isFullScreen)]);
  }
});

test("at normal speed the first three rolls last long enough to read their sentences", () => {
  const lasting = (options) => {
    const { player } = open(MAZE2, { autoplay: "", ...options });
    const times = [];
    for (; player.step < 6; player.tick(10)) times[player.step] = (times[player.step] ?? 0) + 10;
    return times.slice(1).map((time) => time > 2500);
  };
  assert.deepEqual(lasting({}), [true, true, true, false, false]);
  for (const options of [{ speed: "2" }, { hide: "caption" }]) assert.deepEqual(lasting(options), Array(5).fill(false));
});

test("Undo takes back a Restart, even after a new roll", () => {
  const { player, mode, press } = open(MAZE1, { mode: "play" });
  press("Down Right Down");
  player.press({ key: "Home" });
  press("Left z z");
  assert.deepEqual([player.step, mode.played().path], [3, "(1,2),(2,2),(2,3),(3,3)"]);
});
