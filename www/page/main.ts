import { h } from "../player/dom";
import { engineTrouble } from "../player/source";
import { keepSolving } from "./book";
import { keepReviewing } from "./check/review";
import { header } from "./header";
import { acceptAnywhere, inputPanel } from "./input";
import { playerWords } from "./language";
import { mazeList } from "./list";
import { openLink } from "./navigation";
import { tabbedPlayer } from "./tabs";
import { driveViewer } from "./viewer";

async function start(): Promise<void> {
  const trouble = await engineTrouble();
  if (trouble) return document.body.append(h("p", { role: "alert" }, playerWords.value.trouble(trouble)));
  openLink();
  keepSolving();
  keepReviewing();
  driveViewer();
  acceptAnywhere();
  addEventListener("hashchange", openLink);
  document.body.append(
    header(),
    h("main", {}, tabbedPlayer(), h("div", { className: "card side" }, inputPanel(), mazeList())),
  );
}

void start();
