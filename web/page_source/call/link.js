// One attempt at a WebRTC connection to one other browser. It is negotiated once, and never again.

import { sure } from "../shared/sure.js";
import { kindOf, KINDS } from "./tracks.js";

// Every browser has these. Naming no others keeps an offer small.
const CODECS = /^(audio\/opus|video\/(vp8|rtx))$/i;
// A camera rests while it is on, but its picture is held back for the sake of the voices.
/** @type {(keyof Marks)[]} */
const MARKS = ["microphone", "camera", "isResting"];
const VOICE_BITS = 20_000;
const CANDIDATES_MS = 40;

export class Link {
  /** @type {Partial<Tracks>} */
  tracks = {};
  // What the other end says of its microphone and camera.
  /** @type {Partial<Marks>} */
  marks = {};
  /** @type {Tracks & { picture?: RTCRtpEncodingParameters }} */
  wanted = { audio: null, video: null };
  /** @type {Partial<Record<TrackKind, RTCRtpSender>>} */
  senders = {};
  /** @type {Promise<unknown>} */
  steps = Promise.resolve();
  /** @type {RTCIceCandidate[]} */
  candidates = [];
  /** @type {Partial<Tracks>} */
  carried = {};
  /** @type {string | null} */
  told = null;
  /** @type {number | undefined} */
  lastPacket;
  lastReport = 0;
  /** @type {string | undefined} */
  limits;
  isDescribed = false;

  /**
   * `send` takes a message for the other end's `hear`.
   * @param {{ id: string, iceServers: RTCIceServer[], send: (message: LinkMessage) => void, onChange: () => void }} options
   */
  constructor({ id, iceServers, send, onChange }) {
    this.id = id;
    this.send = send;
    this.connection = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
    this.connection.onconnectionstatechange = onChange;
    this.connection.onicecandidate = ({ candidate }) => candidate?.candidate && this.offerCandidate(candidate);
    this.connection.ontrack = ({ track }) => {
      this.tracks[kindOf(track)] = track;
      onChange();
    };
    this.channel = this.connection.createDataChannel("marks", { negotiated: true, id: 0 });
    this.channel.onopen = onChange;
    this.channel.onmessage = ({ data }) => {
      this.marks = Object.fromEntries(MARKS.map((mark, place) => [mark, data[place] === "1"]));
      onChange();
    };
  }

  get state() {
    return this.connection.connectionState;
  }

  call() {
    for (const kind of KINDS) this.connection.addTransceiver(kind);
    this.inTurn(() => this.describe());
  }

  /** @param {LinkMessage} message */
  hear({ description, candidates }) {
    this.inTurn(async () => {
      if (description) await this.connection.setRemoteDescription({ type: description.type, sdp: thrifty(description.sdp ?? "") });
      if (description?.type === "offer") await this.describe();
      // A browser refuses some kinds of candidate, and gets by with the rest.
      for (const candidate of candidates ?? []) await this.connection.addIceCandidate(candidate).catch(() => {});
    });
  }

  /**
   * A null track sends no packet at all. A disabled one would.
   * @param {Sent & { picture: RTCRtpEncodingParameters }} sent
   */
  carry({ audio, video, marks, picture }) {
    this.wanted = { audio, video, picture };
    this.applyWanted();
    /** @type {string | null} */
    const told = marks && MARKS.map((mark) => Number(marks[mark])).join("");
    if (told && told !== this.told && this.channel.readyState === "open") this.channel.send((this.told = told));
    // So they are sent to everyone at dawn, and not only to those who were last told something else.
    if (!told) this.told = null;
  }

  /** How loud the other end is just now, from 0 to 1. */
  loudness() {
    const receiver = this.connection.getReceivers().find(({ track }) => track.kind === "audio");
    const [source] = receiver?.getSynchronizationSources?.() ?? [];
    const isFresh = source && source.timestamp !== this.lastPacket;
    this.lastPacket = source?.timestamp;
    return (isFresh && source.audioLevel) || 0;
  }

  /** The share of what was sent lately that the other end has missed, or null if it has not said since. */
  async loss() {
    const reports = [...(await this.connection.getStats()).values()].filter(({ type }) => type === "remote-inbound-rtp");
    const fresh = reports.filter(({ timestamp }) => timestamp > this.lastReport);
    this.lastReport = Math.max(0, ...reports.map(({ timestamp }) => timestamp));
    return fresh.length ? Math.max(...fresh.map(({ fractionLost }) => fractionLost ?? 0)) : null;
  }

  close() {
    this.connection.close();
  }

  async describe() {
    for (const transceiver of this.connection.getTransceivers()) {
      const kind = kindOf(transceiver.receiver.track);
      const codecs = RTCRtpReceiver.getCapabilities?.(kind)?.codecs.filter(({ mimeType }) => CODECS.test(mimeType));
      if (codecs?.length) transceiver.setCodecPreferences?.(codecs);
      transceiver.direction = "sendrecv";
      this.senders[kind] = transceiver.sender;
    }
    await this.connection.setLocalDescription();
    this.send({ link: this.id, description: this.connection.localDescription });
    this.isDescribed = true;
    this.applyWanted();
  }

  applyWanted() {
    if (!this.isDescribed || this.state === "closed") return;
    // This does not wait its turn behind the negotiation, so that nothing can delay dusk.
    for (const kind of KINDS.filter((each) => this.carried[each] !== this.wanted[each])) {
      sure(this.senders[kind]).replaceTrack((this.carried[kind] = this.wanted[kind])).catch(() => {});
    }
    /** @type {string | undefined} */
    const limits = JSON.stringify(this.wanted.picture);
    if (limits === this.limits) return;
    this.limits = limits;
    this.inTurn(async () => {
      await limit(sure(this.senders.audio), { maxBitrate: VOICE_BITS, priority: "high" });
      await limit(sure(this.senders.video), { ...this.wanted.picture, priority: "very-low" });
    });
  }

  /** @param {RTCIceCandidate} candidate */
  offerCandidate(candidate) {
    if (this.candidates.push(candidate) > 1) return;
    setTimeout(() => this.send({ link: this.id, candidates: this.candidates.splice(0) }), CANDIDATES_MS);
  }

  /**
   * A step that fails leaves the link unconnected, and the mesh then makes another.
   * @param {() => Promise<unknown>} step
   */
  inTurn(step) {
    this.steps = this.steps.then(step).catch(() => {});
  }
}

/** @param {RTCRtpSender} sender @param {RTCRtpEncodingParameters} encoding */
function limit(sender, encoding) {
  const parameters = sender.getParameters();
  Object.assign(parameters.encodings[0], encoding);
  return sender.setParameters({ ...parameters, degradationPreference: "maintain-framerate" });
}

/**
 * Asks for a voice that is cheap to encode for a dozen links, in half as many packets, and none in silence.
 * @param {string} sdp
 */
function thrifty(sdp) {
  return sdp.replace(/^a=fmtp:.*useinbandfec=1.*$/m, "$&;usedtx=1;maxplaybackrate=16000\r\na=ptime:40");
}
