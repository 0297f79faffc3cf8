// The header's other buttons. On a phone they are behind "⋯".

import type { VNode } from "preact";
import { ABOUT, LANGUAGES } from "../../locales";
import { ShareDialog } from "../../share/dialog";
import { Dialog, Menu } from "../../ui/controls";
import { useTools } from "../tools";

function Tutorial(): VNode {
  const { page, words } = useTools();
  return (
    <a class="button" href={`tutorial.${page.route.language.value}.html`}>
      {words.value.tutorial}
    </a>
  );
}

function Rules(): VNode {
  const said = useTools().words.value;
  return (
    <Dialog title={said.rules}>
      <ul>
        {said.ruleList.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <p>{said.format}</p>
      <p>
        <Tutorial />
      </p>
    </Dialog>
  );
}

function Buttons(): VNode {
  const { page, words, dialog } = useTools();
  const { route, viewer } = page;
  const said = words.value;
  const canShare = route.tab.value !== "write" && (route.mazes.value.maze.value || viewer.options.value.mode === "die");
  const share = async (): Promise<void> => {
    await viewer.element.ready;
    dialog.value = "share";
  };
  const showRules = (): void => {
    dialog.value = "rules";
  };
  return (
    <>
      <button type="button" disabled={!canShare} onClick={share}>
        {said.share}
      </button>
      <button type="button" onClick={showRules}>
        {said.rules}
      </button>
      <Tutorial />
      {LANGUAGES.filter((language) => language !== route.language.value).map((language) => (
        <button type="button" lang={ABOUT[language].tag} onClick={() => route.setLanguage(language)}>
          {ABOUT[language].name}
        </button>
      ))}
    </>
  );
}

export function Nav(): VNode {
  const { page, words, dialog } = useTools();
  return (
    <>
      <div class="unfolded">
        <Buttons />
      </div>
      <Menu text="⋯" label={words.value.more}>
        <Buttons />
      </Menu>
      {dialog.value === "share" && page.route.tab.value !== "write" && <ShareDialog />}
      {dialog.value === "rules" && <Rules />}
    </>
  );
}
