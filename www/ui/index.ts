// What views are built from. Code that the first frame needs imports `language.ts` and `toast.ts` directly.

export * from "./buttons";
export * from "./dialog";
export * from "./fields";
export * from "./job";
export * from "./language";
export * from "./menu";
export * from "./snippet";
export type * from "./text-box";
export * from "./toast";
export * from "./words";
export * from "./worker-result";
