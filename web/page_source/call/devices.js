// This browser's camera and microphone. Only their owner starts or stops them, so their lights tell nothing.

import { text } from "../shared/words.js";
import { changed, stored } from "./changes.js";
import { allowMicrophone, openOutput } from "./output.js";
import { kindOf, KINDS } from "./tracks.js";

/**
 * @typedef {Record<TrackKind, boolean> & { isMutedByChoice: boolean }} AtDusk
 * @typedef {Partial<Record<TrackKind | "speaker", string>>} Chosen
 * @typedef {object} Memory
 * @property {Record<TrackKind, boolean>} isOn
 * @property {boolean} isMutedByChoice
 * @property {boolean} wentOffAtDawn
 * @property {boolean} isPreviewing
 * @property {AtDusk | null} atDusk
 * @property {Chosen} chosen
 * @property {number} at
 */

const WISHES = {
  audio: { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 },
  video: { width: { ideal: 480 }, height: { ideal: 360 }, frameRate: { ideal: 15 }, facingMode: "user" },
};
// After this long, opening the page is a new visit and not a reload, so the camera waits for a tap.
const RELOAD_MS = 10 * 60_000;

/** @type {import("./changes.js").Stored<Memory>} */
const memory = stored("devices");

export const devices = {
  isSupported: Boolean(navigator.mediaDevices?.getUserMedia),
  tracks: /** @type {Tracks} */ ({ audio: null, video: null }),
  // Whether the others may have each. A camera that runs without this is a preview.
  isOn: { audio: false, video: false },
  // The owner has pressed Mute, so turning the camera on leaves the microphone alone.
  isMutedByChoice: false,
  // The id of the device that is chosen for "audio", "video" and "speaker", and all that there are.
  chosen: memory.read()?.chosen ?? {},
  known: /** @type {MediaDeviceInfo[]} */ ([]),
  // Why the last attempt to start one failed.
  problem: "",
  // Something that was turned on in the night has gone off, and its owner has not yet acknowledged that.
  wentOffAtDawn: false,
};

let turns = Promise.resolve();
// Until then, and once another tab has the call, what is stored is not this page's to overwrite.
let isResumed = false;
let isNight = false;
// What was on when this night fell. It is kept until dawn has dealt with it.
/** @type {AtDusk | null} */
let atDusk = null;

/** Starts the camera and the microphone. If only one of them can be had, it is. */
export function turnOnCamera() {
  return turnOn(devices.isMutedByChoice ? ["video"] : ["video", "audio"]);
}

export function turnOffCamera() {
  return inTurn(() => {
    release("video");
    devices.isOn.video = false;
  });
}

export function preview() {
  return inTurn(() => acquire(["video"]));
}

export function unmute() {
  devices.isMutedByChoice = false;
  return turnOn(["audio"]);
}

export function mute() {
  devices.isOn.audio = false;
  devices.isMutedByChoice = true;
  remember();
  changed();
}

/** @param {TrackKind | "speaker"} kind @param {string | undefined} id */
export function choose(kind, id) {
  devices.chosen = { ...devices.chosen, [kind]: id };
  return inTurn(async () => {
    if (kind === "speaker" || !devices.tracks[kind]) return;
    // A phone can't open its second camera while the first is running.
    release(kind);
    await acquire([kind]);
  });
}

export function releaseAll() {
  return inTurn(() => {
    isResumed = false;
    KINDS.forEach(release);
  });
}

/** Brings back what was on before the page was reloaded. */
export function resume() {
  const saved = memory.read();
  /** @type {Partial<Memory>} */
  const before = saved && Math.abs(Date.now() - saved.at) <= RELOAD_MS ? saved : {};
  return inTurn(async () => {
    const kinds = KINDS.filter((kind) => before.isOn?.[kind]);
    await acquire(before.isPreviewing ? [...kinds, "video"] : kinds);
    for (const kind of kinds) devices.isOn[kind] = true;
    devices.isMutedByChoice = Boolean(before.isMutedByChoice);
    devices.wentOffAtDawn = Boolean(before.wentOffAtDawn);
    atDusk = before.atDusk ?? null;
    isResumed = true;
  });
}

export function remember() {
  const { isOn, isMutedByChoice, wentOffAtDawn, chosen, tracks } = devices;
  const isPreviewing = Boolean(tracks.video) && !isOn.video;
  if (isResumed) memory.write({ isOn, isMutedByChoice, wentOffAtDawn, isPreviewing, atDusk, chosen, at: Date.now() });
}

/**
 * A werewolf who unmuted for the pack would show it at dawn, so what was off at dusk is off again.
 * @param {boolean} isNightNow
 */
export function followNight(isNightNow) {
  if (isNightNow === isNight) return;
  isNight = isNightNow;
  // This can't wait its turn behind a question that the browser is asking.
  if (!isNight) undoNight();
  inTurn(() => {});
}

export function acknowledgeDawn() {
  devices.wentOffAtDawn = false;
  remember();
}

function undoNight() {
  const dusk = atDusk;
  if (!dusk) return;
  for (const kind of KINDS.filter((each) => devices.isOn[each] && !dusk[each])) {
    devices.isOn[kind] = false;
    devices.wentOffAtDawn = true;
    if (kind === "video") release(kind);
    else devices.isMutedByChoice = dusk.isMutedByChoice;
  }
}

/** @param {TrackKind[]} kinds */
function turnOn(kinds) {
  return inTurn(async () => {
    await acquire(kinds);
    for (const kind of kinds) devices.isOn[kind] = true;
    devices.wentOffAtDawn = false;
  });
}

/** @param {() => unknown} step */
function inTurn(step) {
  turns = turns.then(step).then(() => {
    for (const kind of KINDS) devices.isOn[kind] &&= Boolean(devices.tracks[kind]);
    if (!isNight) undoNight();
    atDusk = isNight ? (atDusk ?? { ...devices.isOn, isMutedByChoice: devices.isMutedByChoice }) : null;
    allowMicrophone(Boolean(devices.tracks.audio));
    remember();
    changed();
  });
  return turns;
}

/** @param {TrackKind[]} kinds */
async function acquire(kinds) {
  const missing = kinds.filter((kind) => !devices.tracks[kind]);
  if (!missing.length) return;
  if (missing.includes("audio")) allowMicrophone(true);
  // Asking for both at once is one question for the owner. If that fails, each is tried alone.
  let error = await open(missing);
  if (error && missing.length > 1) {
    const errors = [await open(["video"]), await open(["audio"])];
    error = errors[0] ?? errors[1];
  }
  if (missing.includes("audio") && devices.tracks.audio) openOutput();
  devices.problem = error ? explain(error, missing) : "";
  listDevices();
}

/**
 * Resolves to the error, if there is one.
 * @param {TrackKind[]} kinds
 */
async function open(kinds) {
  /** @param {TrackKind} kind */
  const wish = (kind) => [kind, { ...WISHES[kind], deviceId: deviceWish(devices.chosen[kind]) }];
  try {
    const stream = await navigator.mediaDevices.getUserMedia(Object.fromEntries(kinds.map(wish)));
    for (const track of stream.getTracks()) {
      const kind = kindOf(track);
      devices.tracks[kind] = track;
      // It was unplugged, or a phone call took it. Another may do.
      track.onended = () => devices.tracks[kind] === track && choose(kind, undefined);
    }
    return null;
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/** @param {string | undefined} id */
function deviceWish(id) {
  return devices.known.some(({ deviceId }) => id && deviceId === id) ? { exact: id } : id;
}

/** @param {TrackKind} kind */
function release(kind) {
  devices.tracks[kind]?.stop();
  devices.tracks[kind] = null;
}

/** @param {Error} error @param {TrackKind[]} asked */
function explain({ name }, asked) {
  const isRefused = name === "NotAllowedError" || name === "SecurityError";
  const [noMicrophone, noCamera] = KINDS.map((kind) => asked.includes(kind) && !devices.tracks[kind]);
  if (noCamera && noMicrophone) return isRefused ? text("call.problem.both_refused") : text("call.problem.no_devices");
  if (noCamera) return isRefused ? text("call.problem.camera_refused") : text("call.problem.no_camera");
  return isRefused ? text("call.problem.microphone_refused") : text("call.problem.no_microphone");
}

async function listDevices() {
  devices.known = (await navigator.mediaDevices.enumerateDevices().catch(() => [])).filter(({ deviceId }) => deviceId);
  changed();
}

navigator.mediaDevices?.addEventListener?.("devicechange", listDevices);
