// The author's own code: a field to paste it into, and its lines, each of which takes a marker at a click.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CodeLine, readListing } from "../figure/listing";
import { Choice, words } from "../ui";
import { mistypedMarker } from "./markers";
import { Option, type OptionProps } from "./option";

function withMarkerToggled({ text, markers }: CodeLine, marker: string): string {
  const others = markers.match(/@\w+/g)?.filter((other) => other !== marker) ?? [];
  return [text.trimEnd(), ...others, ...(markers.includes(marker) ? [] : [marker])].join(" ");
}

export function CodeEditor(props: Omit<OptionProps, "name">): VNode {
  const t = words.value;
  const { code } = props.options;
  const [marker, setMarker] = useState("@taken");
  const [isOpenAtFirst] = useState(Boolean(code));
  const lines = code.split("\n");
  const toggle = (place: number, line: CodeLine): void =>
    props.change({
      code: lines.map((old, other) => (other === place ? withMarkerToggled(line, marker) : old)).join("\n"),
    });
  return (
    <details open={isOpenAtFirst}>
      <summary>{t.options.code}</summary>
      <Option name="code" {...props} />
      {code && <Choice label={t.howToMark} names={t.markers} value={marker} set={setMarker} />}
      <ol class="listing">
        {(code ? readListing(code) : []).map((line, place) => (
          <li key={place}>
            <button type="button" aria-pressed={line.markers.includes(marker)} onClick={() => toggle(place, line)}>
              <code class={mistypedMarker(line.text) ? "spot" : ""}>{line.text}</code> <b>{line.markers}</b>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
