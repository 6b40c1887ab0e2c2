// Carries the call as a mesh: every browser has a link to every other, and the box passes only the signalling.
// It is all that the rest of the page knows of WebRTC. A media server would be another class with these methods:
//
//   connect({ own, pages, iceServers })   who is in the call: each end's name, and the id of its page
//   hear(name, message)                   signalling from that end
//   send(name, { audio, video, marks })   what that end gets from now on. A null track is withheld.
//   peer(name)                            { status, tracks, marks, loudness() }, or null if it is not in the call
//   close()

import { Link } from "./link.js";

/**
 * @typedef {object} Peer
 * @property {string} name
 * @property {string | undefined} page
 * @property {boolean} isCaller
 * @property {Link} [link]
 * @property {number} attempts
 * @property {number} retryAt
 * @property {number | null} troubleSince
 * @property {number} badReports
 * @property {number} weakUntil Zero unless the link is weak.
 */

// What all the pictures that one browser sends may take together, and one of them alone, in bits a second.
const PICTURE_BITS = 850_000;
const BEST_PICTURE_BITS = 400_000;
const CHECK_MS = 1000;
const CONNECTING_MS = 10_000;
const LONGEST_WAIT_MS = 30_000;
const DISCONNECTED_MS = 2500;
const UNREACHABLE_MS = 20_000;
// A link that loses this share of its packets, in so many reports running, carries only voice for a while.
const [WEAK_LOSS, WEAK_REPORTS, WEAK_MS] = [0.15, 2, 20_000];

export class Mesh {
  static isSupported = typeof RTCPeerConnection === "function";
  /** @type {Map<string, Peer>} */
  peers = new Map();
  own = "";
  /** @type {RTCIceServer[]} */
  iceServers = [];
  scale = 1;

  /**
   * `signal(name, message)` takes a message to that end's `hear`.
   * @param {{ signal: (name: string, message: LinkMessage) => void, onChange: () => void }} options
   */
  constructor({ signal, onChange }) {
    this.signal = signal;
    this.onChange = onChange;
    this.timer = setInterval(() => this.peers.forEach((peer) => this.check(peer)), CHECK_MS);
  }

  /** @param {{ own: string, pages: Record<string, string | undefined>, iceServers: RTCIceServer[] }} roster */
  connect({ own, pages, iceServers }) {
    const isRenamed = own !== this.own;
    Object.assign(this, { own, iceServers });
    for (const [name, peer] of this.peers) {
      if (pages[name] === peer.page && !isRenamed) continue;
      peer.link?.close();
      this.peers.delete(name);
    }
    for (const name of Object.keys(pages).filter((each) => each !== own && !this.peers.has(each))) {
      // Of each pair, the one whose name sorts first makes the offers.
      const troubleSince = performance.now();
      const peer = { name, page: pages[name], isCaller: own < name, attempts: 0, retryAt: 0, troubleSince, badReports: 0, weakUntil: 0 };
      this.peers.set(name, peer);
      if (peer.isCaller) this.open(peer);
    }
  }

  /** @param {string} name @param {LinkMessage} message */
  hear(name, message) {
    const peer = this.peers.get(name);
    if (!peer) return;
    if (message.description?.type === "offer" && !peer.isCaller) this.open(peer, message.link);
    if (peer.link?.id === message.link) peer.link.hear(message);
  }

  /** @param {string} name @param {Sent} sent */
  send(name, { audio, video, marks }) {
    const peer = this.peers.get(name);
    const isWeak = performance.now() < (peer?.weakUntil ?? 0);
    const told = marks && { ...marks, isResting: marks.isResting || isWeak };
    peer?.link?.carry({ audio, video: isWeak ? null : video, marks: told, picture: this.picture(video) });
  }

  /** @param {string} name */
  peer(name) {
    const { link, troubleSince } = this.peers.get(name) ?? {};
    if (!this.peers.has(name)) return null;
    const waiting = troubleSince && performance.now() - troubleSince > UNREACHABLE_MS ? "unreachable" : "connecting";
    /** @type {PeerStatus} */
    const status = link?.state === "connected" ? "connected" : waiting;
    return { status, tracks: link?.tracks ?? {}, marks: link?.marks ?? {}, loudness: () => link?.loudness() ?? 0 };
  }

  close() {
    clearInterval(this.timer);
    this.connect({ own: "", pages: {}, iceServers: [] });
  }

  /** @param {Peer} peer @param {string} id */
  open(peer, id = Math.random().toString(36).slice(2)) {
    peer.link?.close();
    /** @param {LinkMessage} message */
    const send = (message) => peer.link?.id === id && this.signal(peer.name, message);
    peer.link = new Link({ id, iceServers: this.iceServers, send, onChange: this.onChange });
    peer.attempts += 1;
    peer.retryAt = performance.now() + Math.min(peer.attempts * CONNECTING_MS, LONGEST_WAIT_MS);
    if (peer.isCaller) peer.link.call();
    this.onChange();
  }

  /**
   * A link that has broken, as when a phone changes its network, is replaced by a new one.
   * @param {Peer} peer
   */
  check(peer) {
    const now = performance.now();
    if (peer.link?.state === "connected") {
      Object.assign(peer, { attempts: 0, troubleSince: null, retryAt: now + DISCONNECTED_MS });
      peer.link.loss().then((loss) => this.noteLoss(peer, loss), () => {});
      return;
    }
    peer.troubleSince ??= now;
    if (peer.isCaller && now > peer.retryAt) this.open(peer);
    this.onChange();
  }

  /** @param {Peer} peer @param {number | null} loss */
  noteLoss(peer, loss) {
    if (loss !== null) peer.badReports = loss > WEAK_LOSS ? peer.badReports + 1 : 0;
    if (loss !== null && peer.badReports >= WEAK_REPORTS) peer.weakUntil = performance.now() + WEAK_MS;
    if (peer.weakUntil) this.onChange();
    if (performance.now() > peer.weakUntil) peer.weakUntil = 0;
  }

  /**
   * It follows from how many are in the call, and never from how many of them are awake.
   * @param {MediaStreamTrack | null} track
   */
  picture(track) {
    const links = this.peers.size;
    const { width = 0, height = 0 } = track?.getSettings() ?? {};
    const wanted = links <= 2 ? 360 : links <= 5 ? 240 : 160;
    if (track) this.scale = Math.max(1, Math.min(width, height) / wanted);
    const maxBitrate = Math.min(BEST_PICTURE_BITS, Math.round(PICTURE_BITS / links));
    return { maxBitrate, maxFramerate: links <= 5 ? 15 : 12, scaleResolutionDownBy: this.scale };
  }
}
