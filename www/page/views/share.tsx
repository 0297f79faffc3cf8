// A link, and snippets for a post.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { h } from "../../common/dom";
import { type OptionName, type Options, optionsOf, type WrittenOptions } from "../../figure/options";
import { post } from "../intake";
import { reportFailure, route, stores, words } from "../session";
import { nameOf } from "../state/outline";
import { element, fence, folderOf, iframe, isLocal, isRelative, link, type Shared } from "../state/snippets";
import { controller, shown, shownOptions, viewer, withPageLook } from "../viewer";
import { Choice, CopyButton, Dialog, download, Figure, FileButton, Switch, setter } from "./controls";
import { Pictures } from "./pictures";

/** Chat programs and some servers cut longer links. */
const LONG_LINK = 8000;
const DEFAULTS = optionsOf({});

/** Each on one line, as a fence needs it. */
function withoutDefaults(written: WrittenOptions): WrittenOptions {
  const options = optionsOf(written);
  const names = (Object.keys(written) as OptionName[]).filter((name) => options[name] !== DEFAULTS[name]);
  return Object.fromEntries(
    names.map((name) => [name, name === "code" ? written[name] : written[name]?.replace(/\s+/g, " ")]),
  );
}

/** From file:// a page can neither fetch a script nor download it, but it can run one that holds its text. */
function downloadScript(): void {
  const holder = h("script", { src: "script-text.js" });
  holder.onload = () => download("dice-maze.js", new Blob([holder.dataset.text ?? ""], { type: "text/javascript" }));
  holder.onerror = () => reportFailure(new Error(holder.src));
  document.head.append(holder);
}

function Snippet({ title, rows, text }: { title: string; rows: number; text: string }): VNode {
  return (
    <>
      <div class="row">
        <h4>{title}</h4>
        <CopyButton label={words.value.copy} text={() => text} />
      </div>
      <textarea
        readOnly
        rows={rows}
        value={text}
        aria-label={title}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </>
  );
}

function Embed({ shared, step }: { shared: Shared; step: WrittenOptions }): VNode {
  const said = words.value;
  const autoplay = useSignal(true);
  const loop = useSignal(false);
  const fromHere = useSignal(false);
  const height = useSignal(480);
  const preview = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setter(height)(Math.ceil((entry?.contentRect.height ?? 0) / 10) * 10),
    );
    if (preview.current) observer.observe(preview.current);
    return () => observer.disconnect();
  }, [height]);
  const isGame = shared.options.mode === "play";
  const playing = isGame
    ? step
    : { ...(fromHere.value && step), autoplay: String(autoplay.value), loop: String(loop.value) };
  const embedded = { ...shared, options: withoutDefaults({ ...shared.options, ...playing }) };
  return (
    <>
      <div class="row start" hidden={isGame}>
        <Switch label={said.autoplay} isOn={autoplay.value} set={setter(autoplay)} />
        <Switch label={said.loop} isOn={loop.value} set={setter(loop)} />
        <Switch label={said.fromHere} isOn={fromHere.value} set={setter(fromHere)} />
      </div>
      <div ref={preview} class="preview">
        <Figure maze={embedded.maze} options={embedded.options} />
      </div>
      <Snippet title={said.fence} rows={5} text={fence(embedded)} />
      <Snippet title={said.element} rows={4} text={element(embedded)} />
      <Snippet
        title={said.iframe}
        rows={2}
        text={iframe({ ...embedded, options: withPageLook(embedded.options) }, height.value)}
      />
      <p>
        <button type="button" onClick={downloadScript}>
          {said.script}
        </button>
      </p>
    </>
  );
}

export function ShareDialog({ close }: { close(): void }): VNode {
  const said = words.value;
  const here = new URL(".", location.href).href;
  const address = useSignal(stores.recall("address") || here);
  const mode = useSignal(shown.value.mode);
  const theme = useSignal<Options["theme"]>("auto");
  const lang = useSignal<keyof typeof said.languages>("");
  const withRolls = useSignal(false);

  const { maze } = route.document.value;
  const isAsShown = mode.value === shown.value.mode;
  const { path: rolls, ...turned } = (isAsShown && controller.length && controller.mode?.played?.()) || {};
  const { autoplay, loop, step: _, ...options } = shownOptions.value;
  // The Create tab hides the trail for its own sake, and a game's path is the author's own.
  if (route.tab.value === "create") options.trail = "full";
  if (options.mode === "play") options.path = (withRolls.value && rolls) || "";
  const own = isAsShown ? { ...options, ...turned } : { mode: mode.value, view: shown.value.view };
  const step = isAsShown && (mode.value !== "play" || options.path) ? { step: String(viewer.step) } : {};
  const shared: Shared = {
    maze: maze.value ?? "",
    name: nameOf(maze.value ?? ""),
    base: folderOf(address.value.trim() || here),
    options: withoutDefaults({ ...own, theme: theme.value, lang: lang.value }),
  };
  const linked = link({ ...shared, options: { ...shared.options, ...step } });
  const setAddress = (typed: string): void => {
    address.value = typed;
    stores.remember("address", typed);
  };

  return (
    <Dialog title={said.share} close={close}>
      <label class="field">
        <span>{said.host}</span>
        <input inputMode="url" value={address.value} onInput={({ currentTarget }) => setAddress(currentTarget.value)} />
      </label>
      {isLocal(shared.base) && <p class="notice">{said.local}</p>}
      <div class="row start">
        <Choice label={said.opensIn} names={said.modes} state={mode} />
        <Choice label={said.theme} names={said.themes} state={theme} />
        <Choice label={said.language} names={said.languages} state={lang} />
        {rolls && <Switch label={said.withRolls} isOn={withRolls.value} set={setter(withRolls)} />}
      </div>
      <h3>{said.anywhere}</h3>
      <Snippet title={said.link} rows={1} text={linked} />
      {isRelative(shared.base) && <p class="notice">{said.relative}</p>}
      {linked.length > LONG_LINK && <p class="notice">{said.longLink}</p>}
      <h3>{said.picturesOnly}</h3>
      <Pictures key={JSON.stringify(shared.options)} shared={{ ...shared, options: { ...shared.options, ...step } }} />
      <p class="muted">{said.aboutPost}</p>
      <p>
        <FileButton label={said.choosePost} take={setter(post)} />
      </p>
      <h3>{said.inAPost}</h3>
      <Embed shared={shared} step={step} />
    </Dialog>
  );
}
