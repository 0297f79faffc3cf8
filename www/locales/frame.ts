// The few words that the page needs before its tools have loaded.

import type { Language } from ".";
import { en, type FrameWords } from "./en/frame";
import { zh } from "./zh/frame";

export const FRAME_WORDS: Record<Language, FrameWords> = { en, zh };
