// Runs before the page, and notes what the browser itself does. With `spy.cheat` it changes what the page believes.

const spy = (window.spy = { connections: [], events: [], sounds: [], announced: [], cheat: null, isThrifty: true, media: null, table: null });

if (window.RTCPeerConnection) {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) {
      super(options);
      const number = spy.connections.push(this);
      const note = (what) => spy.events.push(`${number} ${what}`);
      note("made");
      for (const name of ["connectionstatechange", "iceconnectionstatechange", "signalingstatechange", "icecandidate", "track"]) {
        this.addEventListener(name, () => note(`${name} ${this.connectionState}`));
      }
    }
  };
}

// A fake microphone has no echo or noise, and looking for them is costly.
if (navigator.mediaDevices) {
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const raw = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  navigator.mediaDevices.getUserMedia = ({ audio, video }) => getUserMedia({ video, audio: audio && { ...audio, ...(spy.isThrifty && raw) } });
}

// A line of speech goes straight to the speaker. Effects and music go through a gain, to be turned down for it.
const connect = AudioBufferSourceNode.prototype.connect;
AudioBufferSourceNode.prototype.connect = function (destination) {
  this.isSpeech = destination === this.context.destination;
  return connect.call(this, destination);
};

const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
  const sound = { seconds: this.buffer.duration, peak, isSpeech: this.isSpeech, ended: false };
  spy.sounds.push(sound);
  this.addEventListener("ended", () => (sound.ended = true));
  return start.apply(this, when);
};

// Everything that the box sends passes through here once it has been unsealed.
// With `spy.onlyPeer`, a page links to that end alone and plays nothing, so that many such pages fit one machine.
const parse = JSON.parse;
JSON.parse = (text) => {
  const message = parse(text);
  if (message?.topic === "signal") spy.events.push(`signal from ${message.content.from}`);
  if (message?.topic === "sound") spy.announced.push(message.content);
  const table = message?.changes ? { ...spy.table, ...message.changes } : message?.table;
  if (table?.phase) {
    if (spy.table?.phase === "night" && table.phase !== "night") spy.dawnAt = Date.now();
    spy.table = table;
  }
  if (message?.own?.prompts) {
    const { media } = (spy.own = parse(text).own);
    spy.media = media;
    for (const list of (media && spy.cheat) ?? []) message.own.media[list] = media.ends.flat();
    if (media && spy.onlyPeer) Object.assign(message.own.media, { ends: [[spy.onlyPeer]], receive_from: [] });
  }
  return message;
};

// Such a page would spend its whole allowance on its one link, so it is held to that of a seat with many.
const setParameters = RTCRtpSender.prototype.setParameters;
RTCRtpSender.prototype.setParameters = function (parameters) {
  if (parameters.encodings[0].maxFramerate) spy.encoding = Object.assign(parameters.encodings[0], spy.limits);
  return setParameters.call(this, parameters);
};

const open = () => spy.connections.filter(({ connectionState }) => connectionState !== "closed");

/** For each open link: what has come in and gone out, and whether it goes through a relay. */
spy.links = () =>
  Promise.all(
    open().map(async (connection) => {
      const stats = await connection.getStats();
      const all = (type, kind) => [...stats.values()].filter((each) => each.type === type && (!kind || each.kind === kind));
      const sum = (reports, field) => reports.reduce((total, report) => total + (report[field] ?? 0), 0);
      const pair = stats.get(all("transport")[0]?.selectedCandidatePairId);
      const ends = pair ? [stats.get(pair.localCandidateId), stats.get(pair.remoteCandidateId)] : [];
      return {
        state: connection.connectionState,
        packets: sum(all("inbound-rtp"), "packetsReceived"),
        frames: sum(all("inbound-rtp", "video"), "framesDecoded"),
        voice: sum(all("inbound-rtp", "audio"), "packetsReceived"),
        marks: sum(all("data-channel"), "messagesReceived"),
        sent: sum(all("outbound-rtp"), "packetsSent"),
        relayed: ends.some((end) => end?.candidateType === "relay"),
      };
    }),
  );

const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

/** By seat: the colour in the middle of each tile that has a picture on show, and how many frames it has had. */
spy.tiles = () => {
  const playing = [...document.querySelectorAll(".face:not(.own) video")].filter((video) => video.srcObject && video.readyState > 1);
  const describe = (video) => {
    canvas.drawImage(video, video.videoWidth / 2, video.videoHeight / 2, 1, 1, 0, 0, 1, 1);
    const colour = [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    return [video.closest(".face").dataset.face, { colour, frames: video.getVideoPlaybackQuality().totalVideoFrames }];
  };
  return Object.fromEntries(playing.map(describe));
};

/** By end: the energy so far of each voice that is being played. */
spy.voices = async () => {
  const playing = [...document.querySelectorAll("audio")].filter((audio) => audio.srcObject && !audio.paused && !audio.muted);
  const receivers = open().flatMap((connection) => connection.getReceivers());
  const energy = async (audio) => {
    const stats = await receivers.find(({ track }) => track === audio.srcObject.getTracks()[0])?.getStats();
    return [audio.dataset.voice, [...(stats?.values() ?? [])].find(({ type }) => type === "inbound-rtp")?.totalAudioEnergy ?? 0];
  };
  return Object.fromEntries(await Promise.all(playing.map(energy)));
};

spy.isSending = (kind) => open().some((connection) => connection.getSenders().some(({ track }) => track?.kind === kind));

spy.isPolling = () => performance.getEntriesByType("resource").some(({ name }) => name.includes("/poll/"));
