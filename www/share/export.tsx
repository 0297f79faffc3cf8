// The four forms in which a figure is shared. Each says where it works, and shows exactly what Copy copies.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readFence } from "../figure/fence";
import { fenceAround } from "../figure/figure";
import type { Player } from "../player";
import type { Settings } from "../store/settings";
import { CopyButton, Tabs, Toggle, words } from "../ui";
import { SnippetText } from "../ui/snippet";
import { PictureExport } from "./picture";
import { ScriptButton } from "./script";
import { element, folderOf, iframe, isLocal, isRelative, link, script } from "./snippets";

/** Chat programs and some servers cut longer links. */
const LONG_LINK = 8000;

export interface ExportProps {
  settings: Settings;
  fence: string;
  player: Player;
}

function TextExport({
  settings,
  fence,
  player,
  form,
}: ExportProps & { form: "link" | "element" | "frame" | "markdown" }): VNode {
  const t = words.value;
  const here = new URL(".", location.href).href;
  const [siteUrl, setSiteUrl] = useState(settings.get("address") || here);
  const base = folderOf(siteUrl.trim() || here);
  const onInput = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    setSiteUrl(value);
    settings.set("address", value);
  };
  const height = Math.ceil(player.offsetHeight / 10) * 10;
  const text =
    form === "markdown" ? fenceAround(fence) : { link, element, frame: iframe }[form](readFence(fence), base, height);
  const needsScript = form === "element" || form === "markdown";
  return (
    <>
      <p class="muted">{t.whereItWorks[form]}</p>
      <SnippetText name={t.forms[form]} text={text} />
      <div class="controls">
        <CopyButton label={t.copy} content={() => text} isPrimary />
        {needsScript && <ScriptButton />}
      </div>
      {form === "markdown" && (
        <p class="script-line">
          <span class="muted">{t.addScriptLine}</span> <code>{script(base)}</code>
        </p>
      )}
      <div class="controls">
        <label class="field host">
          <span>{t.host}</span>
          <input inputMode="url" value={siteUrl} onInput={onInput} />
        </label>
      </div>
      {isLocal(base) && <p class="notice">{t.local}</p>}
      {form === "link" && isRelative(base) && <p class="notice">{t.relative}</p>}
      {!needsScript && text.length > LONG_LINK && <p class="notice">{t.longLink}</p>}
    </>
  );
}

function EmbedExport(props: ExportProps): VNode {
  const [form, setForm] = useState<"element" | "frame">("element");
  return (
    <>
      <div class="controls">
        {(["element", "frame"] as const).map((own) => (
          <Toggle key={own} label={words.value.forms[own]} isOn={own === form} set={() => setForm(own)} />
        ))}
      </div>
      <TextExport {...props} form={form} />
    </>
  );
}

export function Export(props: ExportProps): VNode {
  const t = words.value;
  const [tab, setTab] = useState<keyof typeof t.shareTabs>("link");
  return (
    <div class="export">
      <Tabs label={t.share} names={t.shareTabs} value={tab} set={setTab} />
      <div role="tabpanel" aria-label={t.shareTabs[tab]}>
        {tab === "embed" ? (
          <EmbedExport {...props} />
        ) : tab === "picture" ? (
          <PictureExport {...props} />
        ) : (
          <TextExport {...props} form={tab} />
        )}
      </div>
    </div>
  );
}
