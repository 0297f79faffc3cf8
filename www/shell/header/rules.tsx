import type { VNode } from "preact";
import { Dialog, language, openDialog, startupWords, words } from "../../ui";
import { FigurePlayer } from "../board/figure-player";
import type { Shell } from "../shell";

/** The die has 3 on top, between a 5 and a 3. */
const MAZE = "RULES\n1 3 1 2 3 6\n5 2 3";
const ROLLS = { legal: { path: "(1,2),(1,3)" }, refused: { path: "(1,2),(1,1)", trail: "none" } };

function Rules({ shell }: { shell: Shell }): VNode {
  const t = words.value;
  return (
    <Dialog title={startupWords.value.rules}>
      <div class="example-rolls">
        {(["legal", "refused"] as const).map((kind) => (
          <FigurePlayer
            key={kind}
            games={shell.games}
            figure={{
              maze: MAZE,
              options: { ...ROLLS[kind], controls: "none", hide: "net", caption: t.exampleRolls[kind] },
            }}
          />
        ))}
      </div>
      <ul>
        {t.ruleList.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <p>{t.format}</p>
      <p class="row start">
        <a class="button" href="#mode=die&die=5+1">
          {t.tryDie}
        </a>
        <a class="button" href={`tutorial.${language.value}.html`}>
          {startupWords.value.tutorial}
        </a>
      </p>
    </Dialog>
  );
}

export function openRules(shell: Shell): void {
  openDialog(<Rules shell={shell} />);
}
