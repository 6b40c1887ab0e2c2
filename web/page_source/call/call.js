// Runs the call: it sends only to whom the box says, and only for as long as the box keeps saying so.

import { sure } from "../shared/sure.js";
import { onHeartbeat, onMessage } from "../shared/tunnel.js";
import { changed, onChange } from "./changes.js";
import { devices, followNight, releaseAll, remember, resume } from "./devices.js";
import { Mesh } from "./mesh.js";
import { narrator, playBed, startNarrator } from "./narrator.js";
import { chooseSpeaker, startOutput, wakeContext } from "./output.js";
import { callIn, onSignal, pageId, signal } from "./signalling.js";
import { hasSpoken, loudnessOf, noteLoudness } from "./speaking.js";

/**
 * @typedef {{ pages: Record<string, string>, iceServers: RTCIceServer[] | null }} Roster
 * @typedef {{ from: string, message: LinkMessage }} Signal
 */

const HEARTBEAT_MS = 2000;
// The box beats at least once a second, so after a longer gap it may have restarted.
const GAP_MS = 1500;
const CALL_IN_MS = 10_000;
const MOST_WAITING = 200;
const LISTEN_MS = 200;
// With more cameras than this, a picture goes only with a voice, and for a while after it.
const MOST_CAMERAS = 12;
const ON_SHOW_MS = 8000;

export const ROOM = "table";

export const call = {
  isSupported: Mesh.isSupported,
  // The view's `media`, which is null unless this page has a part in the call.
  media: /** @type {Box.MediaView | null} */ (null),
  isBoxHeard: false,
  // Another tab of this browser has the call.
  isElsewhere: false,
  // The names of the ends that are speaking, this one included.
  speaking: /** @type {string[]} */ ([]),
  // This end has spoken lately.
  isOnShow: false,
};

/** @type {Mesh | null} */
let transport = null;
// Of the box's switchboard: each end's page, and the STUN and TURN servers.
/** @type {Roster} */
let roster = { pages: {}, iceServers: null };
// The page that each end was last listed with.
// A box that has restarted lists them again one by one, and no link should end for that.
/** @type {Map<string, string>} */
const lastListed = new Map();
let [lastBeat, lastCallIn] = [-Infinity, -Infinity];
/** @type {Timer} */
let heartbeatTimer;
let takesOver = true;
// An offer can come before the news of who has made it.
/** @type {Signal[]} */
let waiting = [];

export function startCall() {
  startOutput();
  startNarrator();
  onChange(sendWhatIsAllowed);
  // The view that came with a beat is shown first.
  onHeartbeat(() => queueMicrotask(beat));
  onMessage("pages", (pages) => takeRoster({ pages }));
  onSignal((from, message) => {
    waiting = [...waiting.slice(-MOST_WAITING), { from, message }];
    passOnSignals();
  });
  setInterval(listen, LISTEN_MS);
}

/** @param {View} view */
export function followView({ media, table }) {
  const before = call.media;
  if (media === before) return;
  call.media = media;
  if (media && !before) resume();
  if (before && !media) leave();
  if (media && media.own[0] !== before?.own[0]) tellBox();
  // Nobody in the room can have been awake in front of its camera.
  followNight(table.phase === "night" && media?.own[0] !== ROOM);
  takeRoster({});
}

export function takeOver() {
  takesOver = true;
  tellBox();
  resume();
}

/**
 * What may be played of another end: its `video` and `audio` tracks, each null unless the box allows it.
 * @param {string} name
 */
export function received(name) {
  const peer = transport?.peer(name);
  /** @type {PeerStatus} */
  const status = peer?.status ?? "absent";
  /** @param {"receive_from" | "hear_from"} list */
  const allows = (list) => call.isBoxHeard && Boolean(call.media?.[list].includes(name));
  const isSeen = peer?.status === "connected" && allows("receive_from");
  return {
    status,
    video: isSeen && peer.marks.camera && !peer.marks.isResting ? (peer.tracks.video ?? null) : null,
    audio: isSeen && allows("hear_from") ? (peer.tracks.audio ?? null) : null,
    isMuted: isSeen && !(peer.marks.microphone && allows("hear_from")),
  };
}

export function otherEnds() {
  return call.media?.ends.map(([name]) => name) ?? [];
}

export function unreachableEnds() {
  return otherEnds().filter((name) => transport?.peer(name)?.status === "unreachable");
}

function beat() {
  const now = performance.now();
  if (call.media && (now - lastBeat > GAP_MS || now - lastCallIn > CALL_IN_MS)) tellBox();
  lastBeat = now;
  clearTimeout(heartbeatTimer);
  heartbeatTimer = setTimeout(() => setBoxHeard(false), HEARTBEAT_MS);
  if (!call.isBoxHeard) setBoxHeard(true);
}

/** @param {boolean} isHeard */
function setBoxHeard(isHeard) {
  call.isBoxHeard = isHeard;
  changed();
}

async function tellBox() {
  lastCallIn = performance.now();
  const answer = await callIn(takesOver, call.isSupported, unreachableEnds()).catch(() => null);
  if (!answer) return void (lastCallIn -= CALL_IN_MS - GAP_MS);
  takesOver = false;
  remember();
  takeRoster({ pages: answer.pages, iceServers: answer.ice_servers.map(({ urls, ...login }) => ({ urls, ...login })) });
}

/** @param {Partial<Roster>} news */
function takeRoster(news) {
  roster = { ...roster, ...news };
  const own = call.media?.own[0];
  const isElsewhere = !takesOver && own !== undefined && own in roster.pages && roster.pages[own] !== pageId;
  if (isElsewhere && !call.isElsewhere) leave();
  call.isElsewhere = narrator.isSilenced = isElsewhere;
  for (const [name, page] of Object.entries(roster.pages)) lastListed.set(name, page);
  if (own && roster.iceServers && !isElsewhere && call.isSupported) {
    /** @param {string} name */
    const isThere = (name) => name in roster.pages || transport?.peer(name)?.status === "connected";
    const pages = Object.fromEntries(otherEnds().filter(isThere).map((name) => [name, lastListed.get(name)]));
    transport ??= new Mesh({ signal, onChange: changed });
    transport.connect({ own, pages, iceServers: roster.iceServers });
    passOnSignals();
  }
  changed();
}

function passOnSignals() {
  /** @param {Signal} signal */
  const isKnown = ({ from }) => transport?.peer(from);
  waiting.filter(isKnown).forEach(({ from, message }) => transport?.hear(from, message));
  waiting = waiting.filter((each) => !isKnown(each));
}

function leave() {
  transport?.close();
  [transport, waiting] = [null, []];
  releaseAll();
}

function sendWhatIsAllowed() {
  const { media, isBoxHeard } = call;
  const { isOn, tracks } = devices;
  const cameras = 1 + otherEnds().filter((name) => transport?.peer(name)?.marks.camera).length;
  const isCrowded = cameras > MOST_CAMERAS && !call.isOnShow;
  for (const name of otherEnds()) {
    const [sees, hears] = [media?.send_to, media?.speak_to].map((names) => isBoxHeard && names?.includes(name));
    transport?.send(name, {
      video: sees && isOn.video && !isCrowded ? tracks.video : null,
      audio: hears && isOn.audio && !narrator.isAloud ? tracks.audio : null,
      marks: sees ? { microphone: isOn.audio, camera: isOn.video, isResting: isCrowded } : null,
    });
  }
  if (tracks.audio) wakeContext();
  chooseSpeaker(devices.chosen.speaker);
  playBed(isBoxHeard && media && !call.isElsewhere ? media.music : null);
}

function listen() {
  if (!call.media) return;
  const [own] = call.media.own;
  const wasOnShow = call.isOnShow;
  noteLoudness(own, loudnessOf(devices.isOn.audio ? devices.tracks.audio : null));
  for (const name of otherEnds()) noteLoudness(name, received(name).audio ? sure(transport?.peer(name)).loudness() : 0);
  const speaking = [...(call.media.speak_to.length ? [own] : []), ...otherEnds()].filter((name) => hasSpoken(name));
  call.isOnShow = hasSpoken(own, ON_SHOW_MS);
  if (String(speaking) === String(call.speaking) && call.isOnShow === wasOnShow) return;
  call.speaking = speaking;
  changed();
}
