// Short names for Preact's types, and what browsers and the bundler have that TypeScript does not know of.

type Children = import("preact").ComponentChildren;
type Ref<T> = import("preact").RefObject<T | null>;
type ButtonProps = import("preact").ButtonHTMLAttributes<HTMLButtonElement> & { class?: string };
type InputProps = import("preact").JSX.IntrinsicElements["input"];
type Style = import("preact").CSSProperties;
type Timer = number | undefined;

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: "auto" | "ambient" | "playback" | "play-and-record" };
}

interface AudioContext {
  /** Only Chromium has it. */
  setSinkId?(id: string): Promise<void>;
}

/** The games that have a style sheet of pictures. */
declare const ILLUSTRATED_GAMES: string[];

declare module "*.css" {}
