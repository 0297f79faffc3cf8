import type { Fault } from "../../engine";
import { type Cases, say } from "../grammar";

const HEADER = "行数、列数、起点行、起点列、顶面、正面";

const faults: Cases<Fault["kind"], "code"> = {
  "text-too-big": (fault) => `文本超过了 ${fault.limit} MB 的上限`,
  "no-maze": () => `这里没有迷宫。迷宫由名称、表头（${HEADER}）和各行格子组成`,
  "no-header": () => `网格缺少表头。请在上方写 6 个数：${HEADER}`,
  "header-length": (fault) => `表头应有 6 个数（${HEADER}），这一行有 ${fault.found} 个`,
  "line-numbers": () => "每行开头似乎有行号，请不要复制行号",
  "output-beside": () => "迷宫旁边有输出，请只复制输入",
  "source-code": () => "这一行似乎是程序的源代码，请只复制输入",
  "stray-row": () => "这一行像是打错的网格行，但它不属于任何迷宫",
  "not-a-number": (fault) => `“${fault.word}”不是整数`,
  "bad-size": (fault) => `行数和列数应为 1 到 ${fault.limit}，不能是 ${fault.word}`,
  "start-outside": (fault) => `起点在网格之外：行应为 1 到 ${fault.rows}，列应为 1 到 ${fault.columns}`,
  "bad-face": (fault) => `骰子的面应为 1 到 6，不能是 ${fault.word}`,
  "same-faces": (fault) => `${fault.top} 不能同时是顶面和正面`,
  "opposite-faces": (fault) => `${fault.top} 和 ${fault.front} 是相对的面，不能同时是顶面和正面`,
  "bad-square": (fault) => `格子应为 1 到 6、0（空位）或 -1（万能格），不能是 ${fault.word}`,
  "row-length": (fault) => `网格第 ${fault.row} 行有 ${fault.found} 格，但表头写的是 ${fault.expected} 格`,
  "missing-row": (fault) => `缺少网格第 ${fault.row} 行：表头写的是 ${fault.expected} 行`,
  "extra-row": (fault) => `多了一行：表头写的是 ${fault.expected} 行`,
  "missing-square": (fault) => `网格只有 ${fault.found} 格，但表头写的是 ${fault.expected} 格`,
  "extra-square": (fault) => `多了一格：表头写的是 ${fault.expected} 格`,
  "no-such-maze": (fault) => `没有第 ${fault.index} 个迷宫：文本只有 ${fault.count} 个`,
  "src-failed": (fault) => `迷宫文件加载失败（${fault.reason}）`,
  "wasm-blocked": (fault) =>
    fault.by === "policy"
      ? "播放器需要 WebAssembly，内容安全策略应允许 'wasm-unsafe-eval'"
      : "浏览器版本太旧，或者关闭了 WebAssembly，无法运行播放器",
};

export function explain({ kind, line, column }: Fault): string {
  return `${line ? `第 ${line} 行第 ${column} 列：` : ""}${say(faults, kind.code, kind)}。`;
}
