import { render, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { acceptAnywhere } from "../intake";
import { pressAnywhere } from "../keys";
import { dialog, route, toast, words } from "../session";
import { viewer } from "../viewer";
import { Dialog } from "./controls";
import { ShareDialog } from "./figure/share";
import { Input } from "./input";
import { List } from "./list";
import { Stage } from "./stage";
import { writing } from "./write/load";

/** In milliseconds. A message that offers something stays. */
const TOAST_TIME = 8000;

function closeToast(): void {
  toast.value = undefined;
}

function Tutorial(): VNode {
  return (
    <a class="button" href={`tutorial.${route.language.value}.html`}>
      {words.value.tutorial}
    </a>
  );
}

function Header(): VNode {
  const said = words.value;
  const isEnglish = route.language.value === "en";
  const { maze, isPost } = route.document.value;
  const share = async (): Promise<void> => {
    await viewer.ready;
    viewer.pause();
    dialog.value = "share";
  };
  const showRules = (): void => {
    dialog.value = "rules";
  };
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        {said.title}
      </h1>
      <p>{said.tagline}</p>
      <button
        type="button"
        lang={isEnglish ? "zh-Hans" : "en"}
        onClick={() => route.setLanguage(isEnglish ? "zh" : "en")}
      >
        {said.otherLanguage}
      </button>
      <nav>
        <button type="button" onClick={showRules}>
          {said.rules}
        </button>
        <Tutorial />
        <button type="button" class="primary" disabled={!maze.value && !isPost} onClick={share}>
          {said.share}
        </button>
      </nav>
      {dialog.value === "share" && !isPost && <ShareDialog />}
      {dialog.value === "rules" && (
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
      )}
    </header>
  );
}

function Toast(): VNode {
  const { says, offer } = toast.value ?? {};
  useEffect(() => {
    const timer = says && !offer ? setTimeout(closeToast, TOAST_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [says, offer]);
  const accept = (): void => {
    closeToast();
    offer?.accept();
  };
  return (
    <div class="toast" role="status">
      {says && (
        <>
          <p>{says(words.value)}</p>
          {offer && (
            <button type="button" class="primary" onClick={accept}>
              {offer.label(words.value)}
            </button>
          )}
          <button type="button" onClick={closeToast}>
            {words.value.close}
          </button>
        </>
      )}
    </div>
  );
}

function Main(): VNode {
  const isWriting = route.tab.value === "write";
  const { PostInput, side } = writing.value ?? {};
  return (
    <main class={isWriting ? `writing shows-${side?.value}` : ""}>
      <Stage />
      <div class="card side">
        {isWriting ? PostInput && <PostInput /> : <Input />}
        <List />
      </div>
      <Toast />
    </main>
  );
}

export function showPage(): void {
  acceptAnywhere();
  addEventListener("keydown", pressAnywhere);
  render(
    <>
      <Header />
      <Main />
    </>,
    document.body.appendChild(document.createElement("div")),
  );
}
