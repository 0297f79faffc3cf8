import { useSignal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { acceptAnywhere, post } from "../intake";
import { pressAnywhere } from "../keys";
import { route, toast, words } from "../session";
import { viewer } from "../viewer";
import { Dialog } from "./controls";
import { Input } from "./input";
import { List } from "./list";
import { PostDialog } from "./post";
import { ShareDialog } from "./share";
import { Stage } from "./stage";

/** In milliseconds. A message that offers something stays. */
const TOAST_TIME = 8000;

function closeToast(): void {
  toast.value = undefined;
}

function closePost(): void {
  post.value = undefined;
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
  const dialog = useSignal<"rules" | "share" | undefined>(undefined);
  const open = (name?: "rules" | "share"): void => {
    dialog.value = name;
  };
  // Back, a link or a dropped file leaves the dialog speaking of something else.
  useEffect(() => open(), [route.visit.value, post.value]);
  const share = async (): Promise<void> => {
    await viewer.ready;
    viewer.pause();
    open("share");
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
        <button type="button" onClick={() => open("rules")}>
          {said.rules}
        </button>
        <Tutorial />
        <button type="button" class="primary" disabled={!route.document.value.maze.value} onClick={share}>
          {said.share}
        </button>
      </nav>
      {dialog.value === "share" && <ShareDialog close={() => open()} />}
      {dialog.value === "rules" && (
        <Dialog title={said.rules} close={() => open()}>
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
      {post.value && <PostDialog file={post.value} close={closePost} />}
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

export function showPage(): void {
  acceptAnywhere();
  addEventListener("keydown", pressAnywhere);
  render(
    <>
      <Header />
      <main>
        <Stage />
        <div class="card side">
          <Input />
          <List />
        </div>
        <Toast />
      </main>
    </>,
    document.body.appendChild(document.createElement("div")),
  );
}
