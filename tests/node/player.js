// A controller with no page around it.

import "./engine.js";
import { optionsOf } from "../../www/figure/options.ts";
import { WORDS } from "../../www/locales/index.ts";
import { Controller } from "../../www/player/controller.ts";

/** `heard` has each event's type, or for `stepchange` its step. */
export function open(text, written = {}, { isStill = false, isSeen = true, isFullScreen = false, hear } = {}) {
  const heard = [];
  const player = new Controller({
    prefersStillness: () => isStill,
    isFullScreen: () => isFullScreen,
    render() {},
    report() {},
    announce(type, detail) {
      heard.push(detail?.step ?? type);
      hear?.(type, detail);
    },
  });
  const update = (more, change) => player.update({ text, options: optionsOf({ ...written, ...more }), ...change });
  player.setSeen(isSeen);
  update();
  return {
    player,
    heard,
    update,
    mode: player.mode,
    options: player.options,
    said: (step = player.step, words = WORDS.en) => player.mode.caption(step, words, player.options).join(" "),
    /** Words with a capital are arrow keys. */
    press(keys) {
      for (const key of keys.split(" ")) player.press({ key: /^[A-Z]/.test(key) ? `Arrow${key}` : key });
    },
    /** Plays for the time of so many steps at normal speed. */
    run(steps, afterFrame) {
      for (let frame = 0; frame < steps * 10 && player.isMoving; frame++) {
        player.tick(player.mode.stepTime / 10);
        afterFrame?.();
      }
    },
  };
}

export const stepsOf = ({ length }) => Array.from({ length: length + 1 }, (_, step) => step);
