// This browser's way out for sound and pictures, and what phones need before they will play either.

import { sure } from "../shared/sure.js";
import { changed } from "./changes.js";

export const output = {
  // It is replaced whenever the microphone opens, and all that plays moves to the new one.
  context: /** @type {AudioContext | null} */ (null),
  openings: 0,
};

// The elements that should be playing, and those of them that the browser has refused.
/** @type {Set<HTMLMediaElement>} */
const playing = new Set();
/** @type {Set<HTMLMediaElement>} */
const refused = new Set();
/** @type {string | undefined} */
let speaker;

export function startOutput() {
  allowMicrophone(false);
  openOutput();
  // Safari sends no click for a tap on something that is not a control.
  for (const touch of ["click", "touchend", "keydown"]) addEventListener(touch, wakeOutput, { capture: true });
}

/** Android cancels the echo only of sound that was opened after the microphone. */
export function openOutput() {
  output.context?.close().catch(() => {});
  output.context = new AudioContext({ latencyHint: "playback" });
  output.context.onstatechange = changed;
  output.openings += 1;
  route(output.context);
  changed();
}

/**
 * An iPhone's silent switch mutes a page that has not said what its sound is. "playback" forbids a microphone.
 * @param {boolean} isAllowed
 */
export function allowMicrophone(isAllowed) {
  if (navigator.audioSession) navigator.audioSession.type = isAllowed ? "play-and-record" : "playback";
}

/** @param {string | undefined} id */
export function chooseSpeaker(id) {
  if (id === speaker) return;
  speaker = id;
  [sure(output.context), ...playing].forEach(route);
}

/** Whether there is sound that only a tap will start. */
export function needsTap() {
  return output.context?.state !== "running" || [...refused].some((element) => !element.muted);
}

/** A browser plays nothing until it has been touched, or has its microphone on. */
export function wakeContext() {
  if (output.context?.state !== "running") output.context?.resume().catch(() => {});
}

/**
 * Returns the function that stops it. A picture's last frame stays.
 * @param {HTMLMediaElement} element
 * @param {MediaStreamTrack} track
 */
export function playTrack(element, track) {
  element.srcObject = new MediaStream([track]);
  playing.add(element);
  route(element);
  play(element);
  return () => {
    playing.delete(element);
    element.pause();
    if (refused.delete(element)) changed();
  };
}

function wakeOutput() {
  wakeContext();
  for (const element of playing) if (element.paused) play(element);
}

/** @param {HTMLMediaElement} element */
function play(element) {
  /** @param {Error | void} error */
  const note = (error) => {
    if (error?.name === "NotAllowedError" && playing.has(element)) refused.add(element);
    else if (!refused.delete(element)) return;
    changed();
  };
  element.play().then(note, note);
}

/** @param {HTMLMediaElement | AudioContext} source */
function route(source) {
  if (speaker !== undefined && !("muted" in source && source.muted)) source.setSinkId?.(speaker).catch(() => {});
}
