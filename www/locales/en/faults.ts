import type { Trouble } from "../../engine/fault";
import { type Cases, count, say } from "../grammar";

type Problems = Cases<Trouble["problem"], "code">;

const HEADER = "rows, columns, start row, start column, top, front";

const english: Problems = {
  "text-too-big": (p) => `The text is over the limit of ${p.limit} MB`,
  "no-maze": () => `There is no maze here. A maze is a name, a header (${HEADER}) and its rows`,
  "no-header": () => `This grid has no header. Put six numbers above it: ${HEADER}`,
  "header-length": (p) => `A header has 6 numbers (${HEADER}), but this line has ${p.found}`,
  "line-numbers": () => "The lines seem to begin with line numbers. Copy the maze without them",
  "output-beside": () => "The output stands beside the maze. Copy the input alone",
  "not-a-number": (p) => `"${p.word}" is not a whole number`,
  "bad-size": (p) => `A maze has from 1 to ${p.limit} rows and columns, not ${p.word}`,
  "start-outside": (p) => `The start is off the grid: rows count from 1 to ${p.rows}, columns from 1 to ${p.columns}`,
  "bad-face": (p) => `A die's faces are 1 to 6, not ${p.word}`,
  "same-faces": (p) => `${p.top} cannot be both top and front`,
  "opposite-faces": (p) => `${p.top} and ${p.front} are opposite faces, so they cannot be top and front`,
  "bad-square": (p) => `A square is 1 to 6, 0 for empty or -1 for wild, not ${p.word}`,
  "row-length": (p) => `Row ${p.row} has ${count(p.found, "square")}, but the header says ${p.expected}`,
  "missing-row": (p) => `Row ${p.row} is missing: the header says ${count(p.expected, "row")}`,
  "extra-row": (p) => `This is one row too many: the header says ${count(p.expected, "row")}`,
  "missing-square": (p) => `The grid ends after ${count(p.found, "square")}, but the header says ${p.expected}`,
  "extra-square": (p) => `This is one square too many: the header says ${p.expected} in all`,
  "no-such-maze": (p) => `There is no maze ${p.index}: the text has ${p.count}`,
  "src-failed": (p) => `The maze's file did not load (${p.reason})`,
  "wasm-blocked": () => "The player needs WebAssembly. A content security policy must allow 'wasm-unsafe-eval'",
};

const CHINESE_HEADER = "行数、列数、起点行、起点列、顶面、正面";

const chinese: Problems = {
  "text-too-big": (p) => `文本超过了 ${p.limit} MB 的上限`,
  "no-maze": () => `这里没有迷宫。迷宫由名称、表头（${CHINESE_HEADER}）和各行格子组成`,
  "no-header": () => `网格缺少表头。请在上方写 6 个数：${CHINESE_HEADER}`,
  "header-length": (p) => `表头应有 6 个数（${CHINESE_HEADER}），这一行有 ${p.found} 个`,
  "line-numbers": () => "每行开头似乎有行号，请不要复制行号",
  "output-beside": () => "迷宫旁边有输出，请只复制输入",
  "not-a-number": (p) => `“${p.word}”不是整数`,
  "bad-size": (p) => `行数和列数应为 1 到 ${p.limit}，不能是 ${p.word}`,
  "start-outside": (p) => `起点在网格之外：行应为 1 到 ${p.rows}，列应为 1 到 ${p.columns}`,
  "bad-face": (p) => `骰子的面应为 1 到 6，不能是 ${p.word}`,
  "same-faces": (p) => `${p.top} 不能同时是顶面和正面`,
  "opposite-faces": (p) => `${p.top} 和 ${p.front} 是相对的面，不能同时是顶面和正面`,
  "bad-square": (p) => `格子应为 1 到 6、0（空位）或 -1（万能格），不能是 ${p.word}`,
  "row-length": (p) => `网格第 ${p.row} 行有 ${p.found} 格，但表头写的是 ${p.expected} 格`,
  "missing-row": (p) => `缺少网格第 ${p.row} 行：表头写的是 ${p.expected} 行`,
  "extra-row": (p) => `多了一行：表头写的是 ${p.expected} 行`,
  "missing-square": (p) => `网格只有 ${p.found} 格，但表头写的是 ${p.expected} 格`,
  "extra-square": (p) => `多了一格：表头写的是 ${p.expected} 格`,
  "no-such-maze": (p) => `没有第 ${p.index} 个迷宫：文本只有 ${p.count} 个`,
  "src-failed": (p) => `迷宫文件加载失败（${p.reason}）`,
  "wasm-blocked": () => "播放器需要 WebAssembly，内容安全策略应允许 'wasm-unsafe-eval'",
};

export function explainInEnglish({ problem, line, column }: Trouble): string {
  return `${line ? `Line ${line}, column ${column}: ` : ""}${say(english, problem.code, problem)}.`;
}

export function explainInChinese({ problem, line, column }: Trouble): string {
  return `${line ? `第 ${line} 行第 ${column} 列：` : ""}${say(chinese, problem.code, problem)}。`;
}
