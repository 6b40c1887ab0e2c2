// This browser's way out for sound and pictures, and what phones need before they will play either.

import { changed } from "./changes.js";

export const output = {
  // It is replaced whenever the microphone opens, and all that plays moves to the new one.
  context: null,
  openings: 0,
};

// The elements that should be playing, and those of them that the browser has refused.
const playing = new Set();
const refused = new Set();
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

/** An iPhone's silent switch mutes a page that has not said what its sound is. "playback" forbids a microphone. */
export function allowMicrophone(isAllowed) {
  if (navigator.audioSession) navigator.audioSession.type = isAllowed ? "play-and-record" : "playback";
}

export function chooseSpeaker(id) {
  if (id === speaker) return;
  speaker = id;
  [output.context, ...playing].forEach(route);
}

/** Whether there is sound that only a tap will start. */
export function needsTap() {
  return output.context.state !== "running" || [...refused].some((element) => !element.muted);
}

/** A browser plays nothing until it has been touched, or has its microphone on. */
export function wakeContext() {
  if (output.context.state !== "running") output.context.resume().catch(() => {});
}

/** Returns the function that stops it. A picture's last frame stays. */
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

function play(element) {
  const note = (error) => {
    if (error?.name === "NotAllowedError" && playing.has(element)) refused.add(element);
    else if (!refused.delete(element)) return;
    changed();
  };
  element.play().then(note, note);
}

function route(source) {
  if (speaker !== undefined && !source.muted) source.setSinkId?.(speaker).catch(() => {});
}
