import type { VNode } from "preact";
import { type PartName, shows, withPart } from "../../figure/options";
import { Menu, Switch, words } from "../../ui";
import type { Shell } from "../shell";

/** The view's settings: a switch for each of `parts`, and one for the flat view. */
export function ViewMenu({ shell: { route, viewer }, parts }: { shell: Shell; parts: PartName[] }): VNode | null {
  const options = viewer.options.value;
  const t = words.value;
  const showPlain = (): void => {
    route.setFigure(undefined);
    route.restart();
  };
  if (viewer.isCovered.value || viewer.isEmpty.value) return null;
  if (options.mode === "die")
    return route.figure.value ? (
      <button type="button" onClick={showPlain}>
        {t.backToMaze}
      </button>
    ) : null;
  return (
    <Menu text={t.view}>
      {parts.map((part) => (
        <Switch
          key={part}
          label={t.parts[part]}
          isOn={shows(options, part)}
          set={(isOn) => route.choose(withPart(options, part, isOn))}
        />
      ))}
      <Switch
        label={t.flat}
        isOn={options.view === "flat"}
        set={(isOn) => route.choose({ view: isOn ? "flat" : "tilted" })}
      />
      {route.figure.value && (
        <button type="button" title={t.aboutFigure} onClick={showPlain}>
          {t.showPlain}
        </button>
      )}
    </Menu>
  );
}
