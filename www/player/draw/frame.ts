import type { Position } from "../../engine";
import { rollsOf } from "../../engine/grid";
import { drawDie, type Lens, swing } from "./die";
import type { Layer } from "./layer";
import { drawCovered, drawFinale, drawLabels, drawLights, drawMarks, drawStart } from "./marks";
import { drawOverview } from "./overview";
import type { Pen } from "./pen";
import { DIE, type Point, type Projection } from "./projection";
import { drawRibbon } from "./ribbon";
import { nearestPose, type Scene, type Tumble } from "./scene";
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
    if (circle) drawRibbon(pen, near, { poses: circle, time: rollsOf(circle), isWhole: true }, pen.palette.error);
    if (slots) drawSlots(pen, near, board, slots);
    signs.draw(pen, view, scene);
    drawStart(pen, projection, scene);
    drawLights(pen, projection, scene);
    drawMarks(pen, near, scene);
    const drawOwnDie = (): void => {
      drawRollingDie(pen, projection, scene.die);
      drawCovered(pen, projection, scene);
      drawLabels(pen, projection, scene);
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
export function isOnDie(projection: Projection, at: Position, [x, y]: Point): boolean {
  const [left, top] = projection.near(at, -DIE, -DIE, 2 * DIE);
  const [right, bottom] = projection.near(at, DIE, DIE);
  return x >= left && x <= right && y >= top && y <= bottom;
}

function drawRollingDie(pen: Pen, projection: Projection, { from, to, progress }: Tumble): void {
  const dx = to.column - from.column;
  const dy = to.row - from.row;
  // It turns over its edge, and meanwhile that edge crosses the gap between the two tiles.
  const travel = DIE * swing(progress).ahead + (1 - 2 * DIE) * progress;
  const lens: Lens = ([x, y, z]) => projection.near(from, dx * travel + x * DIE, dy * travel + y * DIE, z * DIE);
  drawDie(pen, lens, from, [dx, dy], progress);
}
