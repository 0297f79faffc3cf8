// A fence as a linked picture: its SVG, and the link that brings it to life.

import { readFence } from "../figure/fence";
import { essentialOptions } from "../figure/figure";
import { toFigureFragment } from "../figure/link";
import { optionsOf } from "../figure/options";
import { toError } from "../locales/error";
import { openMode } from "../player/modes";
import { figureForPicture } from "./figure-for-picture";
import { planOf } from "./plan";
import { makeSvg } from "./svg";

export interface LinkedPicture {
  svg: string;
  description: string;
  href: string;
}

/** `language` applies unless the fence has its own. Throws a `MazeError` for a faulty maze. */
export function linkedPicture(fence: string, language: string): LinkedPicture {
  const figure = figureForPicture(fence, language);
  const options = optionsOf(figure.options);
  const { mode, fault } = openMode(figure.maze, options);
  if (!mode) throw toError(fault);
  if (fault) throw toError(fault);
  const plan = planOf(figure, mode, options.autoplay);
  const live = essentialOptions({ ...readFence(fence).options, lang: options.lang });
  return { svg: makeSvg(plan), description: plan.description, href: toFigureFragment(live, figure.maze) };
}
