import type { Pose } from "../../engine/grid";
import { rollsOf } from "../../engine/grid";
import { drawDie, lensOnBoard } from "./die";
import type { Layer } from "./layer";
import { drawCovered, drawFinale, drawLabels, drawLights, drawMarks, drawStart } from "./marks";
import { drawOverview } from "./overview";
import type { Pen } from "./pen";
import type { Point, Projection } from "./projection";
import { drawRibbon } from "./ribbon";
import { nearestPose, type Scene, standing, type Tumble } from "./scene";
import { drawSlots } from "./slots";
import { drawThread, isTangled } from "./thread";
import { drawRulers } from "./tiles";
import type { View } from "./view";

/** Two cached layers. The walk's ribbon is drawn between them. */
export type Layers = [tiles: Layer, signs: Layer];

/** Draws the board and everything on it. The player, the PNG and the GIF all come through here.
 * With `isPatch`, only the area around the die is repainted. */
export function drawFrame(pen: Pen, view: View, scene: Scene, [tiles, signs]: Layers, isPatch: boolean): void {
  const { projection, camera } = view;
  const { board, trail, circle, slots, finale } = scene;
  const { row, column } = nearestPose(scene.die);
  const near = isPatch
    ? { projection, area: { top: row - 2, left: column - 2, bottom: row + 2, right: column + 2 } }
    : view;
  pen.isolated(() => {
    if (camera) pen.clip(camera);
    tiles.draw(pen, view, scene);
    if (trail) (isTangled(trail) ? drawThread : drawRibbon)(pen, near, trail);
    if (circle) drawRibbon(pen, near, { poses: circle, rolled: rollsOf(circle), isWhole: true }, pen.palette.error);
    if (slots) drawSlots(pen, near, board, slots);
    signs.draw(pen, view, scene);
    drawStart(pen, projection, scene);
    drawLights(pen, projection, scene);
    drawMarks(pen, near, scene);
    const drawOwnDie = (): void => {
      drawLabels(pen, projection, scene);
      pen.nextLayer();
      drawRollingDie(pen, projection, scene.die);
      drawCovered(pen, projection, scene);
    };
    if (scene.drawOwn) scene.drawOwn(pen, near, drawOwnDie);
    else drawOwnDie();
    if (finale && finale < 1) drawFinale(pen, projection, scene, finale);
  });
  if (!camera) return;
  drawRulers(pen, view);
  drawOverview(pen, view, camera, scene);
}

/** Whether a point of the screen shows the die that stands on a square. */
export function isOnDie(projection: Projection, pose: Pose, [x, y]: Point): boolean {
  const lens = lensOnBoard(projection, standing(pose));
  const [left, top] = lens([-1, -1, 2]);
  const [right, bottom] = lens([1, 1, 0]);
  return x >= left && x <= right && y >= top && y <= bottom;
}

function drawRollingDie(pen: Pen, projection: Projection, die: Tumble): void {
  const { from, to, progress } = die;
  drawDie(pen, lensOnBoard(projection, die), from, [to.column - from.column, to.row - from.row], progress);
}
