import assert from "node:assert/strict";
import { test } from "node:test";
import { planFrames } from "../../www/page/pictures/frames.ts";
import { Timeline } from "../../www/player/timeline.ts";

function timelineOf(options, isStill = false) {
  const heard = [];
  const timeline = new Timeline({
    options: () => ({ step: 0, end: Infinity, loop: false, speed: 1, ...options }),
    isStill: () => isStill,
    hear: (event) => heard.push(event === "stepchange" ? timeline.step : event),
    changed() {},
  });
  timeline.track = { length: 4, stepTime: 100, endsHome: false };
  timeline.reset(options.step ?? 0);
  const run = (milliseconds) => {
    for (let gone = 0; gone < milliseconds && timeline.isMoving; gone += 10) timeline.tick(10);
  };
  return { timeline, heard, run };
}

test("it tells of every step, however fast it plays", () => {
  const { timeline, heard, run } = timelineOf({ speed: 1000 });
  timeline.play();
  run(100);
  assert.deepEqual([heard, timeline.isMoving], [["play", 1, 2, 3, 4, "pause", "ended"], false]);
});

test("a loop runs from `step` to `end`", () => {
  const { timeline, heard, run } = timelineOf({ step: 1, end: 3, loop: true });
  timeline.play();
  run(580);
  assert.deepEqual(heard, ["play", 2, 3, 1, 2, 3]);
});

test("a pause lands the die, and play at the end starts again", () => {
  const { timeline, run } = timelineOf({});
  timeline.play();
  run(30);
  timeline.pause();
  assert.equal(timeline.time, 1);
  timeline.seek(99);
  timeline.play();
  assert.equal(timeline.step, 0);
});

test("with reduced motion time is always a whole step", () => {
  const { timeline, run } = timelineOf({}, true);
  timeline.play();
  run(130);
  assert.equal(timeline.time, 2);
});

test("a GIF's frames keep to their range, their budget and their speed", () => {
  for (const [from, to] of [
    [0, 1],
    [3, 22],
    [0, 149],
    [0, 298],
    [0, 302],
    [7, 100_000],
  ]) {
    for (const stepTime of [3040, 760, 47.5, 11.875]) {
      const frames = planFrames({ from, to }, stepTime, 299);
      const what = `${from} to ${to} at ${stepTime}`;
      assert.deepEqual([frames[0].time, frames.at(-1).time], [from, to], what);
      assert.ok(frames.length <= 299 && frames.every(({ delay }) => delay >= 20 && delay % 10 === 0), what);
      const moving = frames.slice(1, -1).reduce((sum, { delay }) => sum + delay, 0);
      const stride = Math.max(1, frames[1].time - from);
      assert.ok(Math.abs(moving - (to - from) * stepTime) <= stride * stepTime + 10, `${what}: ${moving}`);
    }
  }
});
