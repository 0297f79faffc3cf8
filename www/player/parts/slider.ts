import { h } from "../../common/dom";
import type { Controller } from "../controller";

/** In pixels: a finger that has moved this far sideways is not scrolling. */
const DRAG = 8;

/** A browser moves a slider as soon as a finger lands on it, even one that goes on to scroll the page. */
export function sliderOf(player: Controller, name: string): HTMLInputElement {
  const slider = h("input", { type: "range", "aria-label": name });
  let undecided: { x: number; step?: number } | undefined;
  const decide = (): void => {
    if (undecided?.step !== undefined) player.jump(undecided.step);
    undecided = undefined;
  };
  slider.oninput = () => {
    if (!undecided) return player.jump(slider.valueAsNumber);
    undecided.step = slider.valueAsNumber;
    slider.valueAsNumber = player.step;
  };
  slider.onpointerdown = ({ pointerType, clientX }) => {
    undecided = pointerType === "touch" ? { x: clientX } : undefined;
  };
  slider.onpointermove = ({ clientX }) => undecided && Math.abs(clientX - undecided.x) > DRAG && decide();
  // A scroll ends in `pointercancel` instead, and so stays undecided until the finger lifts.
  slider.onpointerup = decide;
  slider.addEventListener("touchend", () => {
    undecided = undefined;
  });
  return slider;
}
