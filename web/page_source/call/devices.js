// This browser's camera and microphone. Only their owner starts or stops them, so their lights tell nothing.

import { text } from "../shared/words.js";
import { changed, stored } from "./changes.js";

const WISHES = {
  audio: { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 },
  video: { width: { ideal: 480 }, height: { ideal: 360 }, frameRate: { ideal: 15 }, facingMode: "user" },
};
// After this long, opening the page is a new visit and not a reload, so the camera waits for a tap.
const RELOAD_MS = 10 * 60_000;

const memory = stored("devices");

export const devices = {
  isSupported: Boolean(navigator.mediaDevices?.getUserMedia),
  tracks: { audio: null, video: null },
  // Whether the others may have each. A camera that runs without this is a preview.
  isOn: { audio: false, video: false },
  // The owner has pressed Mute, so turning the camera on leaves the microphone alone.
  isMutedByChoice: false,
  // The id of the device that is chosen for "audio", "video" and "speaker", and all that there are.
  chosen: memory.read()?.chosen ?? {},
  known: [],
  // Why the last attempt to start one failed.
  problem: "",
};

let turns = Promise.resolve();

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

export function choose(kind, id) {
  devices.chosen = { ...devices.chosen, [kind]: id };
  return inTurn(async () => {
    if (!devices.tracks[kind]) return;
    // A phone can't open its second camera while the first is running.
    release(kind);
    await acquire([kind]);
  });
}

export function releaseAll() {
  return inTurn(() => Object.keys(WISHES).forEach(release), { remembering: false });
}

/** Brings back what was on before the page was reloaded. */
export function resume() {
  const { isOn = {}, isMutedByChoice = false, at = 0 } = memory.read() ?? {};
  if (Math.abs(Date.now() - at) > RELOAD_MS) return;
  devices.isMutedByChoice = isMutedByChoice;
  turnOn(Object.keys(WISHES).filter((kind) => isOn[kind]));
}

export function remember() {
  const { isOn, isMutedByChoice, chosen } = devices;
  memory.write({ isOn, isMutedByChoice, chosen, at: Date.now() });
}

function turnOn(kinds) {
  return inTurn(async () => {
    await acquire(kinds);
    for (const kind of kinds) devices.isOn[kind] = true;
  });
}

function inTurn(step, { remembering = true } = {}) {
  turns = turns.then(step).then(() => {
    for (const kind of Object.keys(WISHES)) devices.isOn[kind] &&= Boolean(devices.tracks[kind]);
    if (remembering) remember();
    changed();
  });
  return turns;
}

async function acquire(kinds) {
  const missing = kinds.filter((kind) => !devices.tracks[kind]);
  if (!missing.length) return;
  // Asking for both at once is one question for the owner. If that fails, each is tried alone.
  let error = await open(missing);
  if (error && missing.length > 1) {
    const errors = [await open(["video"]), await open(["audio"])];
    error = errors[0] ?? errors[1];
  }
  devices.problem = error ? explain(error, missing) : "";
  listDevices();
}

/** Resolves to the error, if there is one. */
async function open(kinds) {
  const wish = (kind) => [kind, { ...WISHES[kind], deviceId: deviceWish(devices.chosen[kind]) }];
  try {
    const stream = await navigator.mediaDevices.getUserMedia(Object.fromEntries(kinds.map(wish)));
    for (const track of stream.getTracks()) {
      devices.tracks[track.kind] = track;
      // It was unplugged, or a phone call took it. Another may do.
      track.onended = () => devices.tracks[track.kind] === track && choose(track.kind, undefined);
    }
    return null;
  } catch (error) {
    return error;
  }
}

function deviceWish(id) {
  return devices.known.some(({ deviceId }) => id && deviceId === id) ? { exact: id } : id;
}

function release(kind) {
  devices.tracks[kind]?.stop();
  devices.tracks[kind] = null;
}

function explain({ name }, asked) {
  const isRefused = name === "NotAllowedError" || name === "SecurityError";
  const [noCamera, noMicrophone] = ["video", "audio"].map((kind) => asked.includes(kind) && !devices.tracks[kind]);
  if (noCamera && noMicrophone) return isRefused ? text("call.problem.both_refused") : text("call.problem.no_devices");
  if (noCamera) return isRefused ? text("call.problem.camera_refused") : text("call.problem.no_camera");
  return isRefused ? text("call.problem.microphone_refused") : text("call.problem.no_microphone");
}

async function listDevices() {
  devices.known = (await navigator.mediaDevices.enumerateDevices().catch(() => [])).filter(({ deviceId }) => deviceId);
  changed();
}

navigator.mediaDevices?.addEventListener?.("devicechange", listDevices);
