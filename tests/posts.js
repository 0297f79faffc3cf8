// Seeded posts, as people write them and as they should not.

import { MAZE1, picker } from "./support.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;

/** Each of its words is w0x, w1x and so on, and "secret" stands only where the preview does not show it. */
export function ordinaryPost(seed) {
  const pick = picker(seed);
  let words = 0;
  let figures = 0;
  const w = () => `w${words++}x`;
  /** The words that stand in markup which is not rendered. Each must have its paragraph listed. */
  const leftOvers = [];
  const leftOver = (before, after = "") => before + leftOvers[leftOvers.push(w()) - 1] + after;
  const note = () => `[^${pick(["1", "2", "注"])}]`;
  const figure = () => fence(`caption: f${figures++}x\n${pick([MAZE1, "mode: die\n"])}`);
  const phrases = [
    () => `${w()} **${w()}：**状态 *${w()}`,
    () => `$${w()}$，$$${w()}$$。${w()}`,
    () => `$5 ${w()} $10 \`$${w()}\` $ ${w()} $`,
    () => `$\\nosuch{${w()}}$ $$ ${w()}`,
    () => `${w()}${note()} ^[${w()}]`,
    () =>
      `[${w()}](${pick(["#head", "https://a.example/", "#dice-maze:step=1", "/Users/me/a.cpp", "file:///home/me/a.cpp"])}) a[${w()}]`,
    () => `vector<${w()}> a<b ${w()} c>d queue<P> ${w()}`,
    () => `<${pick(["b", "kbd", "font color=red", "sub"])}>${w()}${pick(["</b>", "</kbd>", ""])}`,
    () => `${w()} <!-- secret --> ${w()}`,
    () => `\\(${w()}\\) {% tag ${w()} %}`,
    () => `${w()} ${pick(["%%secret%%", "<span hidden>secret <b>secret</b></span>"])} ${w()}`,
    () => `${w()} ${pick(["/home/me/src/", "C:\\Users\\Me Too\\My Code\\", "file:///C:/Users/me/"])}${w()}.cpp ${w()}`,
    () => `<a href="file:///Users/me/a.cpp" title="/Users/me">${w()}</a> ![C:\\Users\\me\\${w()}.png](a.png)`,
    () =>
      leftOver(
        ...pick([["![[", ".png]]"], ["![", "](a.png =300x)"], ["10$^", "$"], ["<table border>"], ["{{ ", " }}"]]),
      ),
    () =>
      `![${w()}](${pick(["a.png", "/Users/me/My Pictures/b.png", "C:\\Users\\me\\c.png", "file:///home/me/d.png"])})`,
  ];
  const phrase = () => pick(phrases)();
  const blocks = [
    phrase,
    phrase,
    () => `${phrase()}\n${phrase()}`,
    () => `## ${phrase()}`,
    () => `- ${phrase()}\n  1. ${phrase()}\n- ${phrase()}`,
    () => `> ${phrase()}`,
    () => `| ${w()} | ${w()} |\n|-|-|\n| $|${w()}|$ | ${phrase()} |`,
    () => `$$\n${w()}\n+ ${w()}\n${pick(["$$", `$$ (${w()})`, "$$。", ""])}`,
    () => `$$${w()}$$${pick(["。", " "])}${w()}`,
    () => `${note()}: ${phrase()}${pick(["", `\n\n    ${w()}`])}`,
    () => `[${pick(["1", "注"])}]: ${w()}。`,
    () => `<${pick(["center", "div align=center", "details", "table><tr><td"])}>${w()} $${w()}$`,
    () => `</${pick(["center", "div", "details", "table"])}>\n${w()}`,
    () => `<img src="/home/me/e.png" style="zoom:50%" controls alt="${w()}">`,
    () => `<${pick(["style", "textarea", "script", "iframe", "pre", "?php", "![CDATA["])}> ${w()}`,
    () => "<!--\nsecret ![](C:\\Users\\me\\old.png)\n\nsecret\n-->",
    () => "%%\nsecret\n\n- secret\n%%",
    () =>
      `<div ${pick(["hidden", 'style="display: none"'])}><div>secret</div>\n\n${fence("caption: secret\nmode: die\n")}\n\n</div>`,
    () => `[unused${words}]: ${pick(["C:/Users/me/secret.png", 'https://a.example/ "secret"', "# (secret)"])}`,
    () =>
      pick([
        `\\begin{align}\n${leftOver("")}\n\\end{align}`,
        `#include <${leftOver("")}>`,
        leftOver("::: "),
        leftOver("> [!tip] "),
      ]),
    () => `\`\`\`${pick(["", "cpp", "python"])}\n\tif (a<${w()}) "</code>";\n\`\`\``,
    () => `Note: ${w()}\n\n---`,
    figure,
    figure,
    () => `${w()}\n${figure()}\n${w()}`,
    () => `$$\n${w()}\n${figure()}`,
    () => `- ${w()}\n\n${figure().replace(/^/gm, "  ")}`,
  ];
  const head = pick([
    "",
    "",
    "---\ntitle: a\npassword: secret\ncover: /Users/me/a.png\n---\n",
    "title: a\npassword: secret\n---\n",
  ]);
  const body = Array.from({ length: 12 }, () => pick(blocks)());
  const end = pick(["", "", `\n\n<!-- ${w()}\n\n${figure()}`]);
  const markdown = `${head}${body.join("\n\n")}${end}\n`;
  return {
    markdown,
    leftOvers: leftOvers.filter((word) => markdown.includes(word)),
    words: markdown.match(/w\d+x/g),
    figures: markdown.match(/f\d+x/g) ?? [],
  };
}

/** Whatever ran would set `ran`, and whatever loaded would ask `outside`. */
export function hostilePost(seed, outside) {
  const pick = picker(seed);
  const address = () =>
    pick([
      `${outside}/a`,
      ` ${outside}/b.png`,
      "javascript:ran=1",
      "JaVa&#9;script:ran=1",
      "data:text/html,<script>ran=1</script>",
    ]);
  const name = () =>
    pick(
      "a img p div table td font details script style svg math iframe link meta base form video post-figure dice-maze".split(
        " ",
      ),
    );
  const attribute = () =>
    pick([
      () => `${pick(["src", "href", "srcset", "background", "poster", "action", "ping", "xlink:href"])}="${address()}"`,
      () => `${pick(["onerror", "onload", "ontoggle", "onclick"])}=ran=1`,
      () => `${pick(["onerror", "ONLOAD"])}="ran=1" open`,
      () =>
        `style="${pick(["background", "background-color", "color:red;list-style-image", "position:fixed;cursor"])}:url(${outside}/c)"`,
      () => `title="</p><img src=${outside}/d onerror=ran=1>"`,
      () => `${pick(["id", "name"])}="${pick(["cookie", "text", "body"])}" class="toast language-dice-maze"`,
    ])();
  const pieces = [
    () => `<${name()} ${attribute()} ${attribute()}>`,
    () => `<${name()} ${attribute()}>`,
    () => `<${pick(["img", "a"])} ${attribute()}>`,
    () => `</${name()}>`,
    () => pick(["<!--", "-->", "<![CDATA[", "ran=1", `@import "${outside}/e";`, '"', "`"]),
    () => `${pick(["", "!"])}["><img src=x onerror=ran=1>](<${address()}>)`,
    () =>
      `$${pick(["\\href", "\\includegraphics", "\\style", "\\color", "\\text"])}{${address()}}{<img src=x onerror=ran=1>}$`,
    () => `\n\`\`\`cpp"><img/src=x>\n</code><script>ran=1</script>\n\`\`\`\n`,
  ];
  return Array.from({ length: 16 }, () => pick(pieces)() + pick(["", " ", "\n", "\n\n"])).join("");
}
