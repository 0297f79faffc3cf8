import { computed, signal } from "@preact/signals-core";
import { h } from "../../player/dom";
import type { LinkOptions } from "../../player/link";
import { CHOICES, readOptions } from "../../player/options";
import { selectedText } from "../book";
import { element, fence, folderOf, iframe, isLocal, link, type Shared } from "../state/snippets";
import { player, SEARCH_OPTIONS, shownPath, viewer } from "../viewer";
import {
  bind,
  button,
  checkbox,
  codeArea,
  copyButton,
  dialog,
  field,
  type Phrase,
  row,
  say,
  showIf,
  toolbar,
} from "../widgets";
import { pictureButtons } from "./pictures";

/** Chat programs and some servers cut longer links. */
const LONG_LINK = 8000;

export function shareDialog(): { opener: HTMLElement; element: HTMLElement } {
  const moment = signal({ maze: "", name: "", options: {} as LinkOptions, step: 0 });
  const address = signal(new URL(".", location.href).href);
  const [autoplay, loop, fromHere] = [signal(true), signal(false), signal(false)];
  const mode = signal<string>("watch");
  const isAsShown = (): boolean => mode.value === (moment.value.options.mode ?? "watch");
  const modes = h(
    "select",
    {},
    ...CHOICES.mode.map((value) =>
      h(
        "option",
        { value },
        say((words) => words.tabs[value]),
      ),
    ),
  );
  modes.onchange = () => {
    mode.value = modes.value;
  };
  const shared = (extra: LinkOptions): Shared => ({
    ...moment.value,
    base: folderOf(address.value),
    options: { ...(isAsShown() ? moment.value.options : { mode: mode.value }), ...extra },
  });
  const here = (): LinkOptions => (isAsShown() ? { step: String(moment.value.step) } : {});
  const linked = computed(() => link(shared(here())));
  const embedded = computed(() =>
    shared({
      ...(fromHere.value && here()),
      ...(autoplay.value && { autoplay: "true" }),
      ...(loop.value && { loop: "true" }),
    }),
  );

  const snippet = (title: Phrase, rows: number, text: () => string): HTMLElement => {
    const box = bind(codeArea({ readOnly: true, rows }), (words) => ({ value: text(), ariaLabel: title(words) }));
    box.onfocus = () => box.select();
    return h(
      "div",
      {},
      row(
        h("h4", {}, say(title)),
        copyButton((words) => words.copy, text),
      ),
      box,
    );
  };
  const warning = (isShown: () => boolean, phrase: Phrase): HTMLElement =>
    showIf(isShown, h("p", { className: "notice" }, say(phrase)));
  const heading = (phrase: Phrase): HTMLElement => h("h3", {}, say(phrase));
  const host = h("input", { type: "url", value: address.value });
  host.oninput = () => {
    address.value = host.value;
  };
  const pictures = pictureButtons();
  const script = h(
    "a",
    { className: "button", href: "dice-maze.js", download: "dice-maze.js", target: "_blank" },
    say((words) => words.script),
  );

  const sheet = dialog(
    "share",
    (words) => words.share,
    field((words) => words.host, host),
    warning(
      () => isLocal(embedded.value.base),
      (words) => words.local,
    ),
    field((words) => words.opensIn, modes),
    heading((words) => words.anywhere),
    snippet(
      (words) => words.link,
      1,
      () => linked.value,
    ),
    warning(
      () => linked.value.length > LONG_LINK,
      (words) => words.longLink,
    ),
    heading((words) => words.picturesOnly),
    pictures.element,
    heading((words) => words.inAPost),
    toolbar(
      checkbox((words) => words.autoplay, autoplay),
      checkbox((words) => words.loop, loop),
      checkbox((words) => words.fromHere, fromHere),
    ),
    snippet(
      (words) => words.fence,
      5,
      () => fence(embedded.value),
    ),
    snippet(
      (words) => words.element,
      4,
      () => element(embedded.value),
    ),
    snippet(
      (words) => words.iframe,
      1,
      () => iframe(embedded.value),
    ),
    h("p", {}, script),
  );
  sheet.onclose = pictures.cancel;
  addEventListener("hashchange", () => sheet.close());

  const open = async (): Promise<void> => {
    await viewer.ready;
    viewer.pause();
    moment.value = {
      maze: selectedText.value ?? "",
      name: player.shown?.board.name ?? "",
      options: shownOptions(),
      step: viewer.step,
    };
    mode.value = modes.value = viewer.mode;
    sheet.showModal();
  };
  const opener = bind(
    button((words) => words.share, open, "primary"),
    () => ({ disabled: !selectedText.value }),
  );
  return { opener, element: sheet };
}

/** The player's options where they are not the default. In play mode `path` is the reader's own rolls. */
function shownOptions(): LinkOptions {
  const [{ options, length }, defaults] = [player, readOptions(h("div"))];
  const names = (["mode", ...SEARCH_OPTIONS, "trail", "speed", "end", "path"] as const).filter(
    (name) => options[name] !== defaults[name],
  );
  const chosen: LinkOptions = Object.fromEntries(
    names.map((name) => [name, String(options[name]).replace(/\s+/g, " ")]),
  );
  if (options.mode === "play" && length) chosen.path = shownPath();
  return chosen;
}
