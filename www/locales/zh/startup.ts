import type { StartupWords } from "../en/startup";
import about from "./about.json";

const words: StartupWords = {
  title: about.title,
  goal: "让骰子滚回起点。",
  rule: "它只能滚到数字与顶面相同的格子，或者星号上。",
  rules: "规则",
  tutorial: "教程",
  share: "分享|与嵌入",
  paste: "粘贴|迷宫",
  tabs: { watch: "观看", play: "试玩", search: "搜索", check: "检查|答案", create: "创作", write: "写文章" },
  close: "关闭",
  failed: (reason) => `出错了：${reason}`,
  notLoaded: "页面有一部分没有加载出来。请检查网络，然后刷新。",
  reload: "刷新",
  unreadable: (name) => `无法读取 ${name}。`,
  notText: (name) => `${name} 不是文本，没有做任何改动。`,
  notUtf8: (name) => `${name} 不是 UTF-8 编码。请另存为 UTF-8 后再打开。`,
  postTooBig: "一篇文章最多 1 MB，没有做任何改动。",
  outputCut: "输出超过了 5 MB，只检查它的开头部分。",
  clickWhere: "请先点一下要放入文字的位置，再粘贴。",
  noPostInZip: (name) => `无法从 ${name} 中读出 Markdown 文件，没有做任何改动。`,
  unread: "无法从浏览器的存储中读出你的文档。存储恢复后，它们会自动出现。",
  newPost: (fence) => `# 我的文章\n\n在这里写正文。点一张图就能修改它，也可以从上面的菜单插入新图。\n\n${fence}\n`,
  unsaved: "浏览器的存储已满、被禁用或被清空，刷新后部分内容会丢失。请先复制出来，或者腾出空间。",
};

export default words;
