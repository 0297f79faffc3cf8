import { ABOVE_SLOTS, drawCorners, drawOverview, drawRulers } from "./board";
import { drawDie } from "./die";
import type { Ground } from "./ground";
import { drawConfetti, drawMarks, drawSlots } from "./marks";
import { type Pen, pointOf } from "./pen";
import type { Scene } from "./scene";
import { drawTrail } from "./trail";
import type { View } from "./view";

/** Draws the board and everything on it. The player, the PNG and the GIF all come through here. */
export function drawFrame(pen: Pen, view: View, scene: Scene, ground: Ground): void {
  const { context } = pen;
  const { die, slots, confetti } = scene;
  drawRulers(pen, view);
  context.save();
  if (view.hasCamera) {
    const { x, y, width, height } = view.window;
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }
  ground.draw(pen, view, scene);
  drawCorners(pen, view, scene);
  // Where there are slots, the trail and the die keep to the line of the numbers.
  const raised = slots ? { ...view, y: view.y + ABOVE_SLOTS * view.cell } : view;
  drawTrail(pen, raised, scene);
  if (slots) drawSlots(pen, view, slots(view.area), scene);
  drawMarks(pen, view, scene);
  drawDie(pen, die, pointOf(raised, die.from), view.cell, slots ? 0.52 : 1);
  if (confetti) drawConfetti(pen, view, pointOf(view, scene.board.start), confetti);
  context.restore();
  if (view.hasCamera) drawOverview(pen, view, scene);
}
