// All that one takes from a figure: its fence at a click, and the rest from a menu.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { readFence } from "../figure/fence";
import { type Figure, fenceAround } from "../figure/figure";
import { type Image, makeImage } from "../pictures/image";
import { figureShownBy, isDarkAround, languageAround, type Player } from "../player";
import { useTools } from "../shell/tools";
import { CopyButton, download, JobProgress, Menu } from "../ui/controls";
import { Job } from "../ui/job";
import { Address, ScriptButton, Snippet } from "./script";
import { element, fileName, iframe, isRelative, link, titleOf } from "./snippets";

/** Chat programs and some servers cut longer links. */
const LONG_LINK = 8000;
const FORMS = ["link", "element", "frame"] as const;
type Form = (typeof FORMS)[number];

function Markup({ form, figure, height }: { form: Form; figure: Figure; height: number }): VNode {
  const { words, base } = useTools();
  const said = words.value;
  const text = { link, element, frame: iframe }[form](figure, base.value, height);
  return (
    <div class="taken">
      <Address />
      <Snippet name={said.forms[form]} text={text} />
      {form === "link" && isRelative(base.value) && <p class="notice">{said.relative}</p>}
      {form !== "element" && text.length > LONG_LINK && <p class="notice">{said.longLink}</p>}
      {form !== "element" && <p class="muted">{said.noPostAround}</p>}
      {form === "element" && <ScriptButton />}
    </div>
  );
}

export function Take({ fence, player, canMove }: { fence: string; player: Player; canMove: boolean }): VNode {
  const { page, words } = useTools();
  const said = words.value;
  const figure = readFence(fence);
  const taken = useSignal<Form | Image | undefined>(undefined);
  const job = useMemo(() => new Job(page), [page]);
  useEffect(() => () => job.cancel(), [job]);

  const make = (isMoving: boolean): Promise<boolean> =>
    job.start(async (progress) => {
      // A picture has no page around it, so it gets the look that the figure has here.
      const theme = player.theme === "auto" ? (isDarkAround(player) ? "dark" : "light") : player.theme;
      const { maze, options } = figureShownBy(player);
      const step = isMoving ? (player.getAttribute("step") ?? "") : `${player.step}`;
      const image = await makeImage(
        { maze, options: { ...options, theme, step, lang: languageAround(player) } },
        isMoving,
        progress,
      );
      taken.value = image;
      download(fileName(titleOf(figure), image.ending), image.blob);
    });
  const show = (form: Form): void => {
    taken.value = form;
  };
  return (
    <>
      <CopyButton label={said.copy} content={() => fenceAround(fence)} isPrimary />
      <Menu text={said.otherForms}>
        <button type="button" onClick={() => make(false)}>
          {said.png}
        </button>
        <button type="button" disabled={!canMove} onClick={() => make(true)}>
          GIF
        </button>
        {FORMS.map((form) => (
          <button key={form} type="button" onClick={() => show(form)}>
            {said.forms[form]}
          </button>
        ))}
      </Menu>
      <JobProgress job={job} label={said.working} />
      {typeof taken.value === "string" && (
        <Markup form={taken.value} figure={figure} height={Math.ceil(player.offsetHeight / 10) * 10} />
      )}
      {typeof taken.value === "object" && (
        <div class="taken">
          {/* An in-app browser cannot download a blob, but saves the image of a data address at a long press. */}
          <img class="picture" src={taken.value.address} alt={taken.value.description} />
          <p class="muted">{said.longPress}</p>
        </div>
      )}
    </>
  );
}
