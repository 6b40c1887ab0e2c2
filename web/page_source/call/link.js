// One attempt at a WebRTC connection to one other browser. It is negotiated once, and never again.

const KINDS = ["audio", "video"];
// Every browser has these. Naming no others keeps an offer small.
const CODECS = /^(audio\/opus|video\/(vp8|rtx))$/i;
// A camera rests while it is on, but its picture is held back for the sake of the voices.
const MARKS = ["microphone", "camera", "isResting"];
const VOICE_BITS = 20_000;
const CANDIDATES_MS = 40;

export class Link {
  tracks = {};
  // What the other end says of its microphone and camera.
  marks = {};
  wanted = { audio: null, video: null };
  senders = {};
  steps = Promise.resolve();
  candidates = [];

  /** `send` takes a message for the other end's `hear`. */
  constructor({ id, iceServers, send, onChange }) {
    Object.assign(this, { id, send });
    this.connection = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
    this.connection.onconnectionstatechange = onChange;
    this.connection.onicecandidate = ({ candidate }) => candidate?.candidate && this.offerCandidate(candidate);
    this.connection.ontrack = ({ track }) => {
      this.tracks[track.kind] = track;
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

  hear({ description, candidates }) {
    this.inTurn(async () => {
      if (description) await this.connection.setRemoteDescription({ type: description.type, sdp: thrifty(description.sdp) });
      if (description?.type === "offer") await this.describe();
      // A browser refuses some kinds of candidate, and gets by with the rest.
      for (const candidate of candidates ?? []) await this.connection.addIceCandidate(candidate).catch(() => {});
    });
  }

  /** A null track sends no packet at all. A disabled one would. */
  carry({ audio, video, marks, picture }) {
    this.wanted = { audio, video, picture };
    this.applyWanted();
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
    const fresh = reports.filter(({ timestamp }) => timestamp > (this.lastReport ?? 0));
    this.lastReport = Math.max(0, ...reports.map(({ timestamp }) => timestamp));
    return fresh.length ? Math.max(...fresh.map(({ fractionLost }) => fractionLost ?? 0)) : null;
  }

  close() {
    this.connection.close();
  }

  async describe() {
    for (const transceiver of this.connection.getTransceivers()) {
      const { kind } = transceiver.receiver.track;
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
    this.carried ??= {};
    for (const kind of KINDS.filter((each) => this.carried[each] !== this.wanted[each])) {
      this.senders[kind].replaceTrack((this.carried[kind] = this.wanted[kind])).catch(() => {});
    }
    const limits = JSON.stringify(this.wanted.picture);
    if (limits === this.limits) return;
    this.limits = limits;
    this.inTurn(async () => {
      await limit(this.senders.audio, { maxBitrate: VOICE_BITS, priority: "high" });
      await limit(this.senders.video, { ...this.wanted.picture, priority: "very-low" });
    });
  }

  offerCandidate(candidate) {
    if (this.candidates.push(candidate) > 1) return;
    setTimeout(() => this.send({ link: this.id, candidates: this.candidates.splice(0) }), CANDIDATES_MS);
  }

  /** A step that fails leaves the link unconnected, and the mesh then makes another. */
  inTurn(step) {
    this.steps = this.steps.then(step).catch(() => {});
  }
}

function limit(sender, encoding) {
  const parameters = sender.getParameters();
  Object.assign(parameters.encodings[0], encoding);
  return sender.setParameters({ ...parameters, degradationPreference: "maintain-framerate" });
}

/** Asks for a voice that is cheap to encode for a dozen links, in half as many packets, and none in silence. */
function thrifty(sdp) {
  return sdp.replace(/^a=fmtp:.*useinbandfec=1.*$/m, "$&;usedtx=1;maxplaybackrate=16000\r\na=ptime:40");
}
