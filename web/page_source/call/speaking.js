// Who is speaking just now, judged by how loud each voice is.

import { sure } from "../shared/sure.js";
import { output } from "./output.js";

const LOUD = 0.04;
// A mark outlasts the gaps between words.
const LINGER_MS = 700;

/** @type {Map<string, number>} */
const lastLoud = new Map();
/** @type {{ track: MediaStreamTrack, source: AudioNode, analyser: AnalyserNode, samples?: Float32Array<ArrayBuffer> } | null} */
let meter = null;

/** @param {string} name @param {number} loudness */
export function noteLoudness(name, loudness) {
  if (loudness > LOUD) lastLoud.set(name, performance.now());
}

/** @param {string} name @param {number} withinMs */
export function hasSpoken(name, withinMs = LINGER_MS) {
  return performance.now() - (lastLoud.get(name) ?? -Infinity) < withinMs;
}

/**
 * Of this browser's own microphone, from 0 to 1.
 * @param {MediaStreamTrack | null} track
 */
export function loudnessOf(track) {
  const context = sure(output.context);
  if (meter?.track !== track || meter.source.context !== context) {
    meter?.source.disconnect();
    meter = track && { track, source: context.createMediaStreamSource(new MediaStream([track])), analyser: context.createAnalyser() };
    // It holds all the samples since the last look.
    if (meter) meter.source.connect(Object.assign(meter.analyser, { fftSize: 8192 }));
  }
  if (!meter) return 0;
  meter.samples ??= new Float32Array(meter.analyser.fftSize);
  meter.analyser.getFloatTimeDomainData(meter.samples);
  return meter.samples.reduce((peak, sample) => Math.max(peak, sample), 0);
}
