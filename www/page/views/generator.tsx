import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { VNode } from "preact";
import { randomSeed } from "../../engine";
import { inBackground } from "../../engine/background";
import type { Progress } from "../pictures/gif";
import { library, route, toast, words } from "../session";
import { revealViewer } from "../viewer";
import { Choice, NumberField } from "./controls";
import { Job, JobProgress } from "./job";

// These outlast a look at another tab, and so does the work.
const rows = signal("5");
const columns = signal("6");
const level = signal<"easy" | "medium" | "hard">("medium");
const seed = signal("");
const job = new Job();

async function generate({ cancelled, report }: Progress): Promise<void> {
  const asked = route.document.value;
  const inputs = [Number(rows.value), Number(columns.value), level.value, Number(seed.value || randomSeed())] as const;
  const text = `${await inBackground((jobs) => jobs.generate(...inputs, proxy(report)), cancelled)}END\n`;
  if (route.tab.value === "create" && route.document.value === asked) {
    route.go({ document: library.addGenerated(text, asked) });
    return revealViewer();
  }
  // The visitor has gone on to something else, which must stay.
  const document = library.add(text);
  const offer = { label: () => words.value.open, accept: () => route.go({ document }) };
  toast.value = { says: (words) => words.generated(document.title.value), offer };
}

export function Generator(): VNode {
  const said = words.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    void job.start(generate);
  };
  return (
    <form onSubmit={submit}>
      <h2>{said.generator}</h2>
      <div class="row start">
        <NumberField label={said.rows} state={rows} min={3} max={20} />
        <NumberField label={said.columns} state={columns} min={3} max={20} />
        <Choice label={said.level} names={said.levels} state={level} />
        <NumberField label={said.seed} state={seed} min={0} max={2 ** 32 - 1} placeholder={said.random} />
      </div>
      <div class="row start">
        <button type="submit" class="primary">
          {said.generate}
        </button>
        <JobProgress job={job} label={said.generate} />
      </div>
      <p class="muted">{said.aboutGenerator}</p>
    </form>
  );
}
