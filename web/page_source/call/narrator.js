// Plays the narrator's lines, effects and music as the box announces them. The box never waits for it.

import { sure } from "../shared/sure.js";
import { onMessage } from "../shared/tunnel.js";
import { changed, onChange, stored } from "./changes.js";
import { output } from "./output.js";

/** @typedef {{ name: string, gain?: GainNode, source?: AudioBufferSourceNode }} Bed */

// A sound that took longer than this to arrive is skipped, since the game has moved on.
const LATEST_MS = 4000;
// A late line pushes the next one back, by this many seconds at most.
const MOST_BEHIND = 1.5;
const [BED_GAIN, DUCKED_BED, DUCKED_EFFECT] = [0.5, 0.12, 0.3];
const FADE = 0.4;
// The room goes on ringing for a moment after the box has spoken.
const ECHO_MS = 300;
// An MP3 starts with a little silence, so the loop starts after it.
const LOOP_START = 0.25;
const EARLY_SOUNDS = ["dusk", "dawn", "night"];

/** @type {import("./changes.js").Stored<boolean>} */
const speakerHeard = stored("speaker");
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const loaded = new Map();
/** @type {AudioContext} */
let audio;
/** @type {GainNode} */
let beds;
/** @type {GainNode} */
let effects;
/** @type {{ source: AudioBufferSourceNode, buffer: AudioBuffer, end: number } | null} */
let line = null;
/** @type {Bed | null} */
let bed = null;
let lastLine = 0;

export const narrator = {
  // This page is in the room with the box, whose own speaker may be doing the work.
  isBesideBox: false,
  isSpeakerHeard: Boolean(speakerHeard.read()),
  isSilenced: false,
  // While the box's speaker sounds, so that the room's microphone does not pass it on a second time.
  isAloud: false,
};
/** @type {Timer} */
let aloudTimer;
let aloudUntil = 0;

export function startNarrator() {
  followOutput();
  onChange(followOutput);
  onMessage("sound", hear);
  EARLY_SOUNDS.forEach(load);
}

/** A line that was under way goes on in the new context, and the music starts again. */
function followOutput() {
  if (audio === output.context) return;
  const [unfinished, now] = [line, audio?.currentTime];
  audio = sure(output.context);
  [beds, effects, line, bed] = [audio.createGain(), audio.createGain(), null, null];
  beds.gain.value = BED_GAIN;
  beds.connect(audio.destination);
  effects.connect(audio.destination);
  if (unfinished && unfinished.end > now) speak(unfinished.buffer, Math.max(0, unfinished.buffer.duration - (unfinished.end - now)));
}

/** @param {string | null} wanted */
export async function playBed(wanted) {
  const name = narrator.isBesideBox && narrator.isSpeakerHeard ? null : wanted;
  if (name === (bed?.name ?? null)) return;
  bed?.gain?.gain.setTargetAtTime(0, audio.currentTime, FADE);
  bed?.source?.stop(audio.currentTime + 5 * FADE);
  bed = name ? { name } : null;
  const own = bed;
  const buffer = own && (await load(own.name));
  if (!own || !buffer || bed !== own) return;
  own.gain = audio.createGain();
  own.gain.gain.value = 0;
  own.gain.gain.setTargetAtTime(1, audio.currentTime, FADE);
  own.gain.connect(beds);
  own.source = play(buffer, own.gain);
  Object.assign(own.source, { loop: true, loopStart: LOOP_START, loopEnd: LOOP_START + Math.floor(buffer.duration) });
}

/** @param {Box.SoundMessage} sound */
async function hear({ cue, speech, seconds_aloud: secondsAloud }) {
  const announced = performance.now();
  if (narrator.isBesideBox && (cue || speech)) speakerHeard.write((narrator.isSpeakerHeard = secondsAloud > 0));
  if (narrator.isBesideBox && secondsAloud) return hushFor(secondsAloud * 1000 + ECHO_MS);
  const number = cue ? null : ++lastLine;
  if (!cue && !speech) return line?.source.stop();
  const buffer = await (cue ? load(cue) : fetchSound(sure(speech)));
  if (!buffer || narrator.isSilenced || audio.state !== "running" || performance.now() - announced > LATEST_MS) return;
  if (cue) play(buffer, effects);
  else if (number === lastLine) speak(buffer);
}

/** @param {AudioBuffer} buffer @param {number} offset */
function speak(buffer, offset = 0) {
  const start = Math.min(Math.max(audio.currentTime, line?.end ?? 0), audio.currentTime + MOST_BEHIND);
  line?.source.stop(start);
  const own = (line = { source: play(buffer, audio.destination, start, offset), buffer, end: start + buffer.duration - offset });
  setGains(DUCKED_BED, DUCKED_EFFECT, FADE / 8);
  own.source.onended = () => {
    if (line !== own) return;
    line = null;
    setGains(BED_GAIN, 1, FADE);
  };
}

/** @param {number} bedGain @param {number} effectGain @param {number} seconds */
function setGains(bedGain, effectGain, seconds) {
  beds.gain.setTargetAtTime(bedGain, audio.currentTime, seconds);
  effects.gain.setTargetAtTime(effectGain, audio.currentTime, seconds);
}

/** @param {number} milliseconds */
function hushFor(milliseconds) {
  aloudUntil = Math.max(aloudUntil, performance.now() + milliseconds);
  clearTimeout(aloudTimer);
  aloudTimer = setTimeout(() => setAloud(false), aloudUntil - performance.now());
  setAloud(true);
}

/** @param {boolean} isAloud */
function setAloud(isAloud) {
  narrator.isAloud = isAloud;
  changed();
}

/** @param {AudioBuffer} buffer @param {AudioNode} destination @param {number} start @param {number} offset */
function play(buffer, destination, start = 0, offset = 0) {
  const source = audio.createBufferSource();
  source.buffer = buffer;
  source.connect(destination);
  source.start(start, offset);
  return source;
}

/**
 * Effects and music are fetched once, unless that fails.
 * @param {string} name
 */
async function load(name) {
  if (!loaded.has(name)) loaded.set(name, fetchSound(name));
  const buffer = await loaded.get(name);
  if (!buffer) loaded.delete(name);
  return buffer;
}

/** @param {string} name */
async function fetchSound(name) {
  try {
    return await audio.decodeAudioData(await (await fetch(`/sound/${name}.mp3`)).arrayBuffer());
  } catch {
    return null;
  }
}
