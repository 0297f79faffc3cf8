// Exports a figure: a button copies its fence, and a menu has the other forms.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { readFence } from "../figure/fence";
import { type Figure, fenceAround } from "../figure/figure";
import { type Image, makeImage } from "../pictures/image";
import { figureShownBy, isDarkAround, languageAround, type Player } from "../player";
import type { Settings } from "../store/settings";
import { CopyButton, download, Job, JobProgress, Menu, words } from "../ui";
import { ScriptButton, Snippet } from "./script";
import { element, fileName, folderOf, iframe, isLocal, isRelative, link, titleOf } from "./snippets";

/** Chat programs and some servers cut longer links. */
const LONG_LINK = 8000;
const FORMS = ["link", "element", "frame"] as const;
type Form = (typeof FORMS)[number];

function Markup({
  settings,
  form,
  figure,
  height,
}: {
  settings: Settings;
  form: Form;
  figure: Figure;
  height: number;
}): VNode {
  const here = new URL(".", location.href).href;
  const [siteUrl, setSiteUrl] = useState(settings.get("address") || here);
  const base = folderOf(siteUrl.trim() || here);
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    setSiteUrl(value);
    settings.set("address", value);
  };
  const t = words.value;
  const text = { link, element, frame: iframe }[form](figure, base, height);
  return (
    <div class="taken">
      <label class="field">
        <span>{t.host}</span>
        <input inputMode="url" value={siteUrl} onInput={onInput} />
      </label>
      {isLocal(base) && <p class="notice">{t.local}</p>}
      <Snippet name={t.forms[form]} text={text} />
      {form === "link" && isRelative(base) && <p class="notice">{t.relative}</p>}
      {form !== "element" && text.length > LONG_LINK && <p class="notice">{t.longLink}</p>}
      {form !== "element" && <p class="muted">{t.noPostAround}</p>}
      {form === "element" && <ScriptButton />}
    </div>
  );
}

export function Export({
  settings,
  fence,
  player,
  canMove,
}: {
  settings: Settings;
  fence: string;
  player: Player;
  canMove: boolean;
}): VNode {
  const t = words.value;
  const figure = readFence(fence);
  const taken = useSignal<Form | Image | undefined>(undefined);
  const job = useMemo(() => new Job(), []);
  useEffect(() => () => job.cancel(), [job]);

  const make = (isMoving: boolean): Promise<boolean> =>
    job.start(async (progress) => {
      // A picture cannot inherit a theme or a language, so it gets those of this player.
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
      <CopyButton label={t.copy} content={() => fenceAround(fence)} isPrimary />
      <Menu text={t.otherForms}>
        <button type="button" onClick={() => make(false)}>
          {t.png}
        </button>
        <button type="button" disabled={!canMove} onClick={() => make(true)}>
          GIF
        </button>
        {FORMS.map((form) => (
          <button key={form} type="button" onClick={() => show(form)}>
            {t.forms[form]}
          </button>
        ))}
      </Menu>
      <JobProgress job={job} label={t.working} />
      {typeof taken.value === "string" && (
        <Markup
          settings={settings}
          form={taken.value}
          figure={figure}
          height={Math.ceil(player.offsetHeight / 10) * 10}
        />
      )}
      {typeof taken.value === "object" && (
        <div class="taken">
          {/* An in-app browser cannot download a blob, but saves the image of a data URL at a long press. */}
          <img class="picture" src={taken.value.dataUrl} alt={taken.value.description} />
          <p class="muted">{t.longPress}</p>
        </div>
      )}
    </>
  );
}
