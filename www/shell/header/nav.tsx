// The header's other buttons. On a phone they are in a menu.

import type { VNode } from "preact";
import { ABOUT, LANGUAGES } from "../../locales";
import { Dialog, language, Menu, openDialog, words } from "../../ui";
import type { Shell } from "../shell";

interface NavProps {
  shell: Shell;
  openShare(): void;
}

function Tutorial(): VNode {
  return (
    <a class="button" href={`tutorial.${language.value}.html`}>
      {words.value.tutorial}
    </a>
  );
}

function Rules(): VNode {
  const t = words.value;
  return (
    <Dialog title={t.rules}>
      <ul>
        {t.ruleList.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <p>{t.format}</p>
      <p>
        <Tutorial />
      </p>
    </Dialog>
  );
}

function Buttons({ shell: { route, viewer }, openShare }: NavProps): VNode {
  const t = words.value;
  return (
    <>
      <button type="button" disabled={viewer.isEmpty.value} onClick={openShare}>
        {t.share}
      </button>
      <button type="button" onClick={() => openDialog(<Rules />)}>
        {t.rules}
      </button>
      <Tutorial />
      {LANGUAGES.filter((other) => other !== language.value).map((other) => (
        <button type="button" lang={ABOUT[other].tag} onClick={() => route.setLanguage(other)}>
          {ABOUT[other].name}
        </button>
      ))}
    </>
  );
}

export function Nav(props: NavProps): VNode {
  return (
    <>
      <div class="unfolded">
        <Buttons {...props} />
      </div>
      <Menu text="⋯" label={words.value.more}>
        <Buttons {...props} />
      </Menu>
    </>
  );
}
