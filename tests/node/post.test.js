// Reading, checking and rewriting a post.

import "./engine.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read } from "../../www/engine/index.ts";
import { fenceAround, withOptions } from "../../www/figure/figure.ts";
import { optionsOf } from "../../www/figure/options.ts";
import { figureForPicture } from "../../www/pictures/figure-for-picture.ts";
import { withOtherMaze } from "../../www/share/maze-change.ts";
import { anotherSolution, failingMaze } from "../../www/share/maze-finders.ts";
import { givenTitle } from "../../www/store/front-matter.ts";
import { asTyped } from "../../www/store/text.ts";
import { namePictures } from "../../www/tabs/write/picture-names.ts";
import { figureProblems, otherForms, spoilsPicture } from "../../www/tabs/write/post/problems.ts";
import { PostReader, proseLanguage } from "../../www/tabs/write/post/read.ts";
import {
  withBlock,
  withFence,
  withFigureMoved,
  withLanguage,
  withoutFigure,
  withPictures,
} from "../../www/tabs/write/post/rewrite.ts";
import { MAZE1, MAZE3, picker, readCase, root } from "../support.js";
import { open } from "./player.js";

const fence = (text) => `\`\`\`dice-maze\n${text}\`\`\``;

const withFigure = (post, line, text) => withBlock(post, line, fenceAround(text));

const reader = new PostReader();
const readPost = (markdown) => reader.read(asTyped(markdown));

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
  assert.deepEqual([problemsIn(markdown), converted(markdown)], [["3 unclosed"], markdown]);
  const closedLate = `${markdown}\`\`\`\n`;
  assert.deepEqual([problemsIn(closedLate), converted(closedLate)], [["3 extra-text"], closedLate]);
});

test("a figure that is added inside an unclosed fence goes before it", () => {
  const post = readPost(readCase("posts/unclosed.md"));
  const { figures } = readPost(withFigure(post, post.lines.length - 1, "mode: die\n").markdown);
  assert.deepEqual(
    figures.map(({ isClosed }) => isClosed),
    [true, false],
  );
});

test("each figure in another form becomes a picture, or is reported with its line", () => {
  const markdown = readCase("posts/other-forms.md");
  assert.deepEqual(problemsIn(markdown), ["7 indented", "14 swallowed", "27 element"]);
  assert.deepEqual(converted(markdown).match(/^ *[A-Z_]{5,}$|!\[A/gm), [
    "    IN_A_NOTE",
    "AFTER_A_SUMMARY",
    "![A",
    "AN_ELEMENT",
  ]);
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
    [`step: 4\nend: 2\n${MAZE1}`, ["5 senseless"]],
    [`step: x\nhighlight: here\n${MAZE1}`, ["4 senseless", "5 senseless"]],
    [`step: 1\n\n${faulty}`, ["9 maze"]],
    [`${MAZE1}${faulty}`, ["12 maze"]],
    [`index: 2\n${MAZE1}END\n`, ["3 maze"]],
    ["", ["3 maze"]],
    [`code: |\n  @cache\n  a(); // @takn\n  b() @sen @home\n  c(); // @seen\n${MAZE1}`, ["6 marker", "7 marker"]],
  ]) {
    assert.deepEqual(problemsIn(`# Post\n\n${fence(text)}\n`), problems, text);
  }
});

test("the tutorials have no problem", () => {
  for (const language of ["en", "zh"]) {
    const markdown = readFileSync(`${root}www/locales/${language}/tutorial.md`, "utf8");
    assert.deepEqual([problemsIn(markdown), proseLanguage(readPost(markdown))], [[], language]);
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
  const edited = readPost(withFence(first, first.figures[0], MAZE3));
  const added = readPost(withFigure(edited, 0, "mode: die\n").markdown);
  assert.deepEqual([keys(edited), keys(added).slice(1), new Set(keys(added)).size], [keys(first), keys(first), 3]);
});

test("front matter, comments, formulas and code spans hide no figure and invent none", () => {
  for (const [name, first, figures, language] of [
    ["comments-and-details", "front_matter", ["HOP"], "en"],
    ["toml-crlf-bom", "front_matter", ["HOP"], "en"],
    ["chinese-with-code", "front_matter", ["HOP"], "zh"],
    ["sample-only", "heading_open", [], "en"],
  ]) {
    const markdown = readCase(`posts/${name}.md`);
    const post = readPost(markdown);
    const names = post.figures.map(({ text }) => text.split("\n")[0]);
    assert.deepEqual(
      [post.leaves[0].type, names, proseLanguage(post), problemsIn(markdown)],
      [first, figures, language, []],
    );
    assert.ok(
      post.blocks.every(({ source }) => !source.includes("title")),
      name,
    );
  }
  for (const prose of [
    "Note: this\nis a heading\n---\n",
    "A\n\n---\na: b\n---\n",
    "---\n\nOnly a rule",
    "Note: a\n\n- b\n\n---\n",
    "---\nSome words\n\n---\n",
  ]) {
    assert.ok(
      readPost(prose).leaves.every(({ type }) => type !== "front_matter"),
      prose,
    );
  }
});

const DIE = fence("mode: die\n");

test("a new figure follows the caret's paragraph, in a list or a quote too, and never enters the front matter", () => {
  for (const [markdown, line, expected] of [
    ["+++\na = 1\n\nb = 2\n+++\nText", 2, `+++\na = 1\n\nb = 2\n+++\n\n${DIE}\n\nText`],
    ["A\nB\n\nC", 0, `A\nB\n\n${DIE}\n\nC`],
    ["1. A\n2. B", 0, `1. A\n\n${DIE.replace(/^/gm, "   ")}\n\n2. B`],
    ["> A\n>\n> B", 0, `> A\n>\n${DIE.replace(/^/gm, "> ")}\n>\n> B`],
    ["<!--\nA\n\nB\n-->\n", 1, `<!--\nA\n\nB\n-->\n\n${DIE}\n`],
    ["", 0, `${DIE}\n`],
  ]) {
    const added = withFigure(readPost(markdown), line, "mode: die\n");
    const [{ from, isClosed }] = readPost(added.markdown).figures;
    assert.deepEqual([added.markdown, from, isClosed], [expected, added.line, true]);
  }
});

test("a figure moves past one paragraph at a time, as far as the front matter, and can be deleted", () => {
  const withDieAt = (place) => `${["---\na: b\n---", "A", "B"].toSpliced(place, 0, DIE).join("\n\n")}\n`;
  const moved = (place, by) => {
    const post = readPost(withDieAt(place));
    return withFigureMoved(post, post.figures[0], by)?.markdown;
  };
  assert.deepEqual([moved(1, 1), moved(2, 1), moved(3, -1), moved(2, -1)], [2, 3, 2, 1].map(withDieAt));
  assert.deepEqual([moved(1, -1), moved(3, 1)], [undefined, undefined]);
  const post = readPost(withDieAt(2));
  assert.equal(withoutFigure(post, post.figures[0]), "---\na: b\n---\n\nA\n\nB\n");
});

test("published Markdown gives each fence the post's language, unless it has its own", () => {
  const post = (first, second) =>
    `${fence(first + MAZE1)}\n\n${fence(`lang: en\n${MAZE1}`)}\n\n${fence(`mode: die\n${second}`)}`;
  assert.equal(withLanguage(readPost(post("", "")), "zh"), post("lang: zh\n", "lang: zh\n"));
});

test("another maze keeps the options that still apply", () => {
  const kept = "step: 1\ncaption: Mine\nhighlight: (2,2)\n";
  const other = MAZE1.replace("DICEMAZE1", "OTHER");
  assert.equal(
    withOtherMaze(`index: 2\n${kept}path: (1,2),(2,2)\n${MAZE3}${MAZE1}`, other),
    `${kept}path: (1,2),(2,2)\n${other}`,
  );
  const hop = "HOP\n1 2 1 1 5 1\n-1 5\n";
  const lost = "step: 1\nend: 7\nhighlight: (1,2),(3,3)\npath: (1,2),(2,2)\n";
  assert.equal(withOtherMaze(lost + MAZE1, hop), `step: 1\nhighlight: (1,2)\n${hop}`);
});

test("a figure that is moved anywhere and deleted leaves the text as it was", () => {
  const text =
    "# Head\nright under it\n\n- tight\n- list\n\n\n> quote\n>\n> more\n\n<div>\nhtml\n</div>\n\n1. a\n\n   b\n\nEnd";
  const own = "~~~~ dice-maze title\nmode: die\n~~~~";
  for (const ending of ["", "\n"]) {
    let markdown = `${own}\n\n${text}${ending}`;
    for (const by of [1, -1]) {
      let moves = 0;
      for (let post = readPost(markdown); ; moves++) {
        const moved = withFigureMoved(post, post.figures[0], by);
        if (!moved) break;
        markdown = moved.markdown;
        post = readPost(markdown);
        assert.ok(markdown.includes(own) && post.figures[0].from === moved.line, markdown);
        assert.equal(withoutFigure(post, post.figures[0]), text + ending);
      }
      assert.equal(moves, 6);
    }
  }
});

test("a figure that is taken out of a list or from between two lines leaves them as they read", () => {
  const inList = DIE.replace(/^/gm, "  ");
  for (const [markdown, expected] of [
    [`- a\n${inList}\n- b`, "- a\n- b"],
    [`- ${inList.trim()}\n  a\n- b`, "-\n  a\n- b"],
    [`a\n${DIE}\nb`, "a\n\nb"],
  ]) {
    const post = readPost(markdown);
    assert.equal(withoutFigure(post, post.figures[0]), expected);
    assert.equal(withFigureMoved(post, post.figures[0], 1).markdown, `${expected}\n\n${DIE}`);
  }
});

test("a title is whole, and is never a comment", () => {
  for (const [markdown, title] of [
    [readCase("posts/formulas.md"), "Don't count the squares: count the states, of which there are 24 a square"],
    [readCase("posts/notes-and-html.md"), "Notes"],
    ["---\ntitle: 'It''s \"so\"' # draft\n---", `It's "so"`],
    ["---\ntitle: >-\n  Two\n  lines\ntags: a\n---", "Two lines"],
    ["```sh\n# comment\ntitle: no\n```\n<!--\n# hidden\n-->\nIt's C#\n===", "It's C#"],
    ["---\n# comment\ndate: 1\n---\nText", undefined],
  ])
    assert.equal(givenTitle(markdown), title);
});

test("a fence without a step is pictured where it goes wrong or at its end, unless that gives it away", () => {
  const { maze, search } = failingMaze(readCase("../../src/check/pack.txt"), optionsOf({ visited: "square" }));
  const { mode } = open(maze, { mode: "search", visited: "square", search });
  assert.ok(mode.parts.mistake < mode.length);
  for (const [text, step] of [
    [`mode: search\nvisited: square\nsearch: ${search}\n${maze}`, `${mode.parts.mistake}`],
    [MAZE1, "8"],
    [`end: 5\n${MAZE1}`, "5"],
    [`step: 0\n${MAZE1}`, "0"],
    ...["mode: play", "trail: none", "autoplay: true"].map((option) => [`${option}\n${MAZE1}`, undefined]),
  ])
    assert.equal(figureForPicture(text, "en").options.step, step, text);
});

test("a picture fills the placeholder with its name, and replaces another only if the author agrees", async () => {
  const file = (name, bytes) => new File([bytes], name);
  const stored = new Map([
    ["image.png", file("image.png", "old")],
    ["net.png", file("net.png", "net")],
  ]);
  let agrees = true;
  const names = async (...files) =>
    (await namePictures(files, new Set(["image.png", "a b.png", "net.png"]), stored, () => agrees)).map(
      ({ name, isNew }) => [name, isNew],
    );
  assert.deepEqual(await names(file("image.png", "new"), file("image.png", "two"), file("c d.JPG", "3")), [
    ["image-2.png", true],
    ["image-3.png", true],
    ["c-d.JPG", true],
  ]);
  assert.deepEqual(await names(file("copy.png", "old")), [["image.png", false]]);
  assert.deepEqual(await names(file("other.png", "x"), file("a b.png", "y")), [["a b.png", false]]);
  assert.deepEqual(await names(file("net.png", "corrected")), [["net.png", false]]);
  agrees = false;
  assert.deepEqual(await names(file("net.png", "corrected")), [["net-2.png", true]]);
});

test("each wrong search gets a small maze on which it fails, and a right one gets none", () => {
  const wrong = ["square", "square-direction", "square-top", "square-die-direction", "none"].map((visited) => ({
    visited,
  }));
  for (const written of [...wrong, { search: "dfs", marks: "erased" }]) {
    const { maze, search } = failingMaze(readCase("../../src/check/pack.txt"), optionsOf(written));
    const { said, mode } = open(maze, { ...written, mode: "search", search });
    assert.match(said(mode.length), / (Wrong|Stopped)/);
    assert.ok(mode.board.rows * mode.board.columns <= 16, maze);
  }
  assert.equal(failingMaze(readCase("../../src/check/pack.txt"), optionsOf({})), undefined);
});

test("another solution goes through the different ones, and comes back to the first", () => {
  const maze = readCase("several.in");
  const walks = [];
  let written = {};
  do {
    walks.push(open(maze, written).mode.explored(0).walk.join());
    written = anotherSolution(read(maze).board, optionsOf(written));
  } while (written.search + written.order !== "bfsudlr");
  assert.ok(walks.length > 1 && new Set(walks).size === walks.length);
});
