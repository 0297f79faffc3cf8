// Share's Picture tab.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Copied } from "../common/clipboard";
import { h } from "../common/dom";
import { readFence } from "../figure/fence";
import type { Figure } from "../figure/figure";
import { FORMATS, type Format, type Image, makeImage } from "../pictures/image";
import { figureShownBy, isDarkAround, languageAround, type Player } from "../player";
import { CopyButton, download, Job, JobProgress, Toggle, words } from "../ui";
import { fileName, titleOf } from "./snippets";

interface Props {
  fence: string;
  player: Player;
}

/** A picture cannot inherit a theme or a language, so it gets those of the player. It has the player's rolls too. */
function figureToDraw({ fence, player }: Props): Figure {
  const theme = player.theme === "auto" ? (isDarkAround(player) ? "dark" : "light") : player.theme;
  const { maze, options } = readFence(fence);
  const { path, rolls, step } = figureShownBy(player).options;
  const isRolledByHand = player.mode === "play" || (rolls ?? "") !== (options.rolls ?? "");
  const rolled = isRolledByHand && { ...(path && { path }), ...(rolls && { rolls }), ...(step && { step }) };
  return { maze, options: { ...options, ...rolled, theme, lang: languageAround(player) } };
}

/** The clipboard takes no image type but PNG. An SVG is copied as its text, and a GIF inside HTML, for rich text. */
function clipboardContent({ format, blob, dataUrl, description }: Image): Copied {
  if (format === "svg") return { "text/plain": blob.text() };
  return format === "png"
    ? { "image/png": blob }
    : { "text/html": h("img", { src: dataUrl, alt: description }).outerHTML };
}

export function PictureExport(props: Props): VNode {
  const t = words.value;
  const [format, setFormat] = useState<Format>("png");
  const [image, setImage] = useState<Image | undefined>(undefined);
  const job = useMemo(() => new Job(), []);
  const figure = figureToDraw(props);
  useEffect(() => {
    setImage(undefined);
    void job.start(async (progress) => setImage(await makeImage(figure, format, progress)));
    return () => job.cancel();
  }, [format, JSON.stringify(figure)]);
  return (
    <>
      <div class="controls">
        {FORMATS.filter((own) => own !== "gif" || props.player.length > 0).map((own) => (
          <Toggle key={own} label={own.toUpperCase()} isOn={own === format} set={() => setFormat(own)} />
        ))}
      </div>
      <p class="muted">{t.whereItWorks[format]}</p>
      <div class="made">
        <JobProgress job={job} label={t.working} />
        {/* An in-app browser cannot download a blob, but saves the image of a data URL at a long press. */}
        {image && <img class="picture" src={image.dataUrl} alt={image.description} />}
      </div>
      <div class="controls">
        {image && (
          <>
            <CopyButton label={t.copy} content={() => clipboardContent(image)} isPrimary />
            <button type="button" onClick={() => download(fileName(titleOf(figure), `.${image.format}`), image.blob)}>
              {t.download}
            </button>
            <span class="muted long-press">{t.longPress}</span>
          </>
        )}
      </div>
    </>
  );
}
