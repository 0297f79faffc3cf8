// The frame's one sentence. It stands apart, so that embed.js need not carry all the others.

export const CUT_SHORT = {
  en: "This link may have been cut short: it does not end in a maze and END.",
  zh: "这个链接可能被截断了：它没有以迷宫和 END 结尾。",
};
