// All that one takes from a figure. Each is made from the fence alone.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { readFence } from "../../../figure/fence";
import { type Figure, fenceAround } from "../../../figure/figure";
import { type DiceMazeElement, internalsOf, isDarkAround } from "../../../player";
import { type Image, makeImage } from "../../pictures/image";
import { words } from "../../session";
import { element, fileName, iframe, isRelative, link, titleOf } from "../../state/snippets";
import { CopyButton, download } from "../controls";
import { Job, JobProgress } from "../job";
import { Address, base, ScriptButton, Snippet } from "./address";
import { Toggle } from "./option";

/** Chat programs and some servers cut longer links. */
const LONG_LINK = 8000;
const FORMS = ["link", "element", "frame"] as const;
type Form = (typeof FORMS)[number];

/** An in-app browser cannot download a blob, but saves the image of a data address at a long press. */
export function Saveable({ image: { address, description } }: { image: Image }): VNode {
  return <img class="picture" src={address} alt={description} />;
}

function Markup({ form, figure, height }: { form: Form; figure: Figure; height: number }): VNode {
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

interface TakeProps {
  fence: string;
  player: DiceMazeElement;
  step: number;
  canMove: boolean;
}

export function Take({ fence, player, step, canMove }: TakeProps): VNode {
  const said = words.value;
  const figure = readFence(fence);
  const form = useSignal<Form | undefined>(undefined);
  const made = useSignal<Image | undefined>(undefined);
  const [gif, png] = useMemo(() => [new Job(), new Job()] as const, []);
  useEffect(() => () => gif.cancel(), [gif]);

  const make = (job: Job): Promise<void> =>
    job.start(async (progress) => {
      // A picture has no page around it, so it gets the look that the figure has here.
      const { display, controller } = internalsOf(player);
      const { theme } = controller.options;
      const look = {
        lang: display.look.words.tag,
        theme: theme === "auto" ? (isDarkAround(player) ? "dark" : "light") : theme,
      };
      const options = { ...figure.options, ...look, ...(job === png && { step: `${step}` }) };
      made.value = await makeImage({ ...figure, options }, job === gif, progress);
      download(fileName(titleOf(figure), made.value.ending), made.value.blob);
    });
  const open = (name: Form, isOn: boolean): void => {
    form.value = isOn ? name : undefined;
  };
  return (
    <>
      <CopyButton label={said.copyFence} content={() => fenceAround(fence)} isPrimary />
      <button type="button" disabled={!canMove} onClick={() => make(gif)}>
        GIF
      </button>
      <button type="button" onClick={() => make(png)}>
        {said.png}
      </button>
      {FORMS.map((name) => (
        <Toggle key={name} label={said.forms[name]} isOn={form.value === name} set={(isOn) => open(name, isOn)} />
      ))}
      <JobProgress job={gif} label="GIF" />
      {form.value && <Markup form={form.value} figure={figure} height={Math.ceil(player.offsetHeight / 10) * 10} />}
      {made.value && (
        <div class="taken">
          <Saveable image={made.value} />
          <p class="muted">{said.longPress}</p>
        </div>
      )}
    </>
  );
}
