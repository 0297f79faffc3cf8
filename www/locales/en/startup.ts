import about from "./about.json";

/** In a button's label, narrow screens hide the text after the bar. */
const words = {
  title: about.title,
  goal: "Get the die back to its start.",
  rule: " It may tip onto a square that shows its top number, or onto a star.",
  rules: "Rules",
  tutorial: "Tutorial",
  share: "Share| and embed",
  paste: "Paste| a maze",
  tabs: { watch: "Watch", play: "Play", search: "Search", check: "Check| my answer", create: "Create", write: "Write" },
  close: "Close",
  failed: (reason: string) => `Something went wrong: ${reason}`,
  notLoaded: "A part of the page did not load. Check your connection, and reload.",
  reload: "Reload",
  unreadable: (name: string) => `${name} could not be read.`,
  notText: (name: string) => `${name} is not text. Nothing has changed.`,
  notUtf8: (name: string) => `${name} is not in UTF-8. Save it as UTF-8, and open it again.`,
  postTooBig: "A post may have at most 1 MB. Nothing has changed.",
  outputCut: "The output has over 5 MB, so only its beginning is checked.",
  clickWhere: "Click where the text should go, and paste it again.",
  newPost: (fence: string) =>
    `# My post\n\nWrite here. Click a figure to change it, or add another from the menu above.\n\n${fence}\n`,
  noPostInZip: (name: string) => `No Markdown file could be read from ${name}. Nothing has changed.`,
  unread: "Your documents could not be read from the browser’s storage. They will appear if it answers.",
  unsaved:
    "The browser’s storage is full, blocked or cleared, so some of your work will not survive a reload. Copy it, or make room.",
};

export type StartupWords = typeof words;

export default words;
