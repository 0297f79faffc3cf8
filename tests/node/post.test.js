// Reading, checking and rewriting a post.

import "./engine.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withOptions } from "../../www/figure/figure.ts";
import { figureProblems, otherForms, spoilsPicture } from "../../www/page/post/problems.ts";
import { readPost } from "../../www/page/post/read.ts";
import { withBlock, withFence, withPictures } from "../../www/page/post/rewrite.ts";
import { MAZE1, MAZE3, picker, readCase, root } from "../support.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;

function problemsIn(markdown) {
  const post = readPost(markdown);
  const all = [...post.figures.flatMap((figure) => figureProblems(figure)), ...otherForms(post)];
  return all.map(({ line, kind }) => `${line + 1} ${kind}`);
}

/** As the converter does, with one picture for every fence that can have one. */
function converted(markdown, description = "A") {
  const post = readPost(markdown);
  const figures = post.figures.filter((figure) => !figureProblems(figure).some(spoilsPicture));
  return withPictures(
    post,
    figures.map((figure) => ({ figure, description, file: "a.png" })),
  );
}

test("only a post's fences and its links to them change", () => {
  const post = (first, second, links, definition) =>
    [
      "# 标题 🎲  ",
      first,
      "",
      `${links} \`[code](#dice-maze:step=1)\` [other](#top)`,
      "",
      `> - ${second}`,
      "",
      "````markdown",
      "```dice-maze",
      "[a](#dice-maze:step=1)",
      "```",
      "````",
      "",
      definition,
      "no final newline",
    ].join("\n");
  const source = post(
    fence(MAZE1),
    "~~~dice-maze title\n>   1 1 1 1 5 1\n>   0\n>   ~~~",
    "[*roll* 4](#dice-maze:step=4&highlight=(2,2)), [ten][t], [T]",
    "[t]: #dice-maze:step=10",
  );
  assert.equal(converted(source, "<A]"), post("\n![\\<A\\]](a.png)", "![\\<A\\]](a.png)", "*roll* 4, ten, T", ""));
});

test("a picture stays a block of its own beside prose and above a rule", () => {
  assert.equal(
    converted("> Text\n> ```dice-maze\n> mode: die\n> ```\n> ---\n"),
    "> Text\n> \n> ![A](a.png)\n> \n> ---\n",
  );
});

test("an unclosed fence is reported with its line, and stays", () => {
  const markdown = readCase("posts/unclosed.md");
  assert.deepEqual([problemsIn(markdown), converted(markdown)], [["3 extra-text"], markdown]);
  const open = markdown.replace(/```\n$/, "");
  assert.deepEqual([problemsIn(open), converted(open)], [["3 unclosed"], open]);
});

test("each figure in another form becomes a picture, or is reported with its line", () => {
  const markdown = readCase("posts/other-forms.md");
  assert.deepEqual(problemsIn(markdown), ["7 indented", "27 element"]);
  assert.deepEqual(converted(markdown).match(/^ *[A-Z_]{5,}$|!\[A/gm), ["    IN_A_NOTE", "![A", "![A", "AN_ELEMENT"]);
});

test("no word of a post is lost, whichever of its marker lines are missing", () => {
  const pick = picker(7);
  let pictures = 0;
  for (let round = 0; round < 400; round++) {
    let count = 0;
    const word = () => `w${count++}x`;
    const pieces = [
      () => `${word()} ${word()}.`,
      () => `## ${word()}`,
      () => `See [${word()}](#dice-maze:step=1).`,
      () => `- ${word()}\n- ${word()}`,
      () => `\`\`\`${pick(["", "c"])}\n${word()};\n\`\`\``,
      () => fence(`step: 2\n${MAZE1}`),
      () => fence("mode: die\n"),
      () => fence(MAZE1).replace(/^/gm, "> "),
    ];
    const whole = Array.from({ length: 8 }, () => pick(pieces)()).join(pick(["\n", "\n\n"]));
    const markdown = whole.replace(/^(> )?```$/gm, (line) => pick([line, line, ""]));
    const result = converted(markdown);
    pictures += result.split("a.png").length - 1;
    assert.deepEqual(result.match(/w\d+x/g), markdown.match(/w\d+x/g), markdown);
  }
  assert.ok(pictures > 300, `${pictures} pictures`);
});

test("a faulty maze, an unknown option and a senseless value are each found on their line", () => {
  const faulty = MAZE3.replace("4 5 6", "4 S 6");
  for (const [text, problems] of [
    [`mdoe: die\nstep: 1\n${MAZE1}`, ["4 unknown"]],
    ["mode: die\ndie: 1 6\n", ["5 senseless"]],
    [`step: x\nhighlight: here\n${MAZE1}`, ["4 senseless", "5 senseless"]],
    [`step: 1\n\n${faulty}`, ["9 maze"]],
    [`${MAZE1}${faulty}`, ["12 maze"]],
    [`index: 2\n${MAZE1}END\n`, ["3 maze"]],
    ["", ["3 maze"]],
  ]) {
    assert.deepEqual(problemsIn(`# Post\n\n${fence(text)}\n`), problems, text);
  }
});

test("the tutorials have no problem", () => {
  for (const language of ["en", "zh"]) {
    const markdown = readFileSync(`${root}www/locales/${language}/tutorial.md`, "utf8");
    assert.deepEqual([problemsIn(markdown), readPost(markdown).language], [[], language]);
  }
});

test("an edit of a fence in a list keeps its margin, and code cannot close it", () => {
  const markdown = "> 1. ```dice-maze\n>    step: 1\n>    mode: die\n>    ```\nAfter";
  const edit = (options) => {
    const post = readPost(markdown);
    return withFence(post, post.figures[0], withOptions(post.figures[0].text, options));
  };
  assert.equal(edit({ step: "2" }), markdown.replace("step: 1", "step: 2"));
  assert.equal(edit({ loop: "true" }), markdown.replace("die\n", "die\n>    loop: true\n"));
  const [{ text, isClosed }] = readPost(edit({ code: "```" })).figures;
  assert.deepEqual([text, isClosed], ["step: 1\nmode: die\ncode: |\n  ```\n", true]);
});

test("a figure keeps its key while it is edited, and while blocks come and go around it", () => {
  const first = readPost(`A\n\n${fence(MAZE1)}\n\nB\n\n${fence(MAZE1)}`);
  const keys = ({ figures }) => figures.map(({ key }) => key);
  const edited = readPost(withFence(first, first.figures[0], MAZE3), first.blocks);
  const added = readPost(withBlock(edited, 0, fence("mode: die\n")).markdown, edited.blocks);
  assert.deepEqual([keys(edited), keys(added).slice(1), new Set(keys(added)).size], [keys(first), keys(first), 3]);
});
