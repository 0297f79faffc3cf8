// The types of "dice-maze/element". A framework that is not installed is passed over.

import type { Options } from "../figure/options.js";
import type { StepDetail } from "./types.js";

export type * from "./types.js";

interface Props extends Partial<Options> {
  maze?: string;
  src?: string;
  onstepchange?: (event: CustomEvent<StepDetail>) => void;
}

/** Ours, and whatever the framework allows on any element. */
type PropsAmong<Elements> = Props & (Elements extends { span: infer Common } ? Omit<Common, keyof Props> : unknown);

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "dice-maze": PropsAmong<IntrinsicElements>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "dice-maze": PropsAmong<IntrinsicElements>;
    }
  }
}
