import type { Position } from "../../engine";
import { rollsOf } from "../../engine/grid";
import { drawDie, type Lens, swing } from "./die";
import { drawCovered, drawFinale, drawImpasse, drawLights, drawMarks, drawStart, drawStartLabel } from "./marks";
import { drawOverview } from "./overview";
import type { Pen } from "./pen";
import type { Point, Projection } from "./projection";
import { nearestPose, type Scene, type Tumble } from "./scene";
import { drawSlots } from "./slots";
import type { TileCache } from "./tile-cache";
import { drawRulers } from "./tiles";
import { drawTrail } from "./trail";
import type { View } from "./view";

/** Half the die's side, in squares. */
const DIE = 0.3;

/** Draws the board and everything on it. The player, the PNG and the GIF all come through here.
 * A patch may leave out what is far from the die. */
export function drawFrame(pen: Pen, view: View, scene: Scene, tiles: TileCache, isPatch: boolean): void {
  const { projection, camera } = view;
  const { board, trail, circle, slots, reach, finale } = scene;
  const { row, column } = nearestPose(scene.die);
  const near = isPatch
    ? { projection, area: { top: row - 2, left: column - 2, bottom: row + 2, right: column + 2 } }
    : view;
  pen.isolated(() => {
    if (camera) {
      pen.context.beginPath();
      pen.context.rect(camera.x, camera.y, camera.width, camera.height);
      pen.context.clip();
    }
    tiles.draw(pen, view, scene);
    drawLights(pen, projection, scene);
    drawStart(pen, projection, scene);
    if (trail) drawTrail(pen, near, trail, Boolean(slots ?? circle));
    if (circle)
      drawTrail(pen, near, { poses: circle, time: rollsOf(circle), showsAhead: false }, false, pen.palette.error);
    if (slots) drawSlots(pen, near, board, slots);
    drawMarks(pen, projection, scene);
    drawStartLabel(pen, projection, scene);
    drawRollingDie(pen, projection, scene.die);
    drawCovered(pen, projection, scene);
    if (reach) drawImpasse(pen, projection, scene, reach);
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
  // It pivots on its edge. It is smaller than a square, so the edge slides the rest of the way.
  const travel = DIE * swing(progress).ahead + (1 - 2 * DIE) * progress;
  const lens: Lens = ([x, y, z]) => projection.near(from, dx * travel + x * DIE, dy * travel + y * DIE, z * DIE);
  drawDie(pen, lens, from, [dx, dy], progress);
}
