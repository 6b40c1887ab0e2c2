// Carries the phone page's requests and views sealed. docs/reference/sealed.md describes the protocol.
// In a game, the page answers each of the box's beats with one message of one size, whatever its player does.

import { DownLane, pack, parse, unpack, UpLane } from "./lanes.js";
import { cipherFor, newKeys, ownKeys, toBase64 } from "./sealing.js";
import { sure } from "./sure.js";
import { PATIENCE_MS, readEvents, timeout } from "./transport.js";
import { text } from "./words.js";

/**
 * @typedef {import("./sealing.js").KeyPair} KeyPair
 * @typedef {import("./lanes.js").LaneRequest & { number: number, resolve(body: unknown): void, reject(error: Error): void }} Pending
 * @typedef {Box.Pushes & { heartbeat: void }} Topics
 * @typedef {{ answer: number, status: number, body?: { error?: string } }} Answer
 * @typedef {{ moment: string, own: Box.OwnView, table?: Partial<Table> }} OwnHalf
 * @typedef {{ moment: string, table: Table, votes_are_open: boolean, exact_seconds: number | null }} PublicHalf
 * @typedef {Omit<PublicHalf, "table"> & { table?: Table, changes?: Partial<Table> }} SentPublicHalf
 * @typedef {Answer | OwnHalf | SentPublicHalf | { topic: string, content: unknown }} Message
 */

const BEAT_ROOM = 384;
// Enough for a whole will.
const LAST_ROOM = 4 * BEAT_ROOM;
const LARGEST_ROOM = 20 * BEAT_ROOM;
// The bits of a frame's first byte.
const [ON_THE_BEAT, REPLY_NOW] = [1, 2];

// These outlast a session, so that a request made during a short break is sent after it.
const [atOnce, onTheBeat] = [new UpLane(), new UpLane()];
/** @type {Map<number, Pending>} */
const unanswered = new Map();
let lastNumber = 0;

const events = new EventTarget();
/** @type {Session | null} */
let session = null;
// The ids of the prompts that are answered in the open.
/** @type {string[]} */
let openVotes = [];
// The phone may have changed hands since the last session, so a shared one is to be covered.
let fresh = true;
document.addEventListener("visibilitychange", () => (fresh ||= document.hidden));

/**
 * Calls back with each message that the box pushes under this topic. Returns a function that stops it.
 * @template {keyof Topics} T
 * @param {T} topic
 * @param {(content: Topics[T]) => void} listener
 */
export function onMessage(topic, listener) {
  /** @param {Event} event */
  const hear = (event) => listener(/** @type {CustomEvent<Topics[T]>} */ (event).detail);
  events.addEventListener(topic, hear);
  return () => events.removeEventListener(topic, hear);
}

/**
 * Calls back with each frame that is truly the box's: at least one a second, and four in a game.
 * @param {() => void} listener
 */
export function onHeartbeat(listener) {
  return onMessage("heartbeat", listener);
}

/** @param {string} topic @param {unknown} [detail] */
function announce(topic, detail) {
  events.dispatchEvent(new CustomEvent(topic, { detail }));
}

/** It stands in for the plain carrier of transport.js. @type {import("./transport.js").Carrier} */
export const tunnel = {
  // The box speaks at least once a second.
  silenceMs: 4000,

  request(method, path, body, options) {
    const number = ++lastNumber;
    const isOpenVote = path === "/api/act" && openVotes.includes(/** @type {Box.ActBody} */ (body).prompt);
    return new Promise((resolve, reject) => {
      /** @type {Pending} */
      const request = { number, line: `${number} ${method} ${path} ${body ? JSON.stringify(body) : ""}`, resolve, reject };
      unanswered.set(number, request);
      (options?.atOnce || isOpenVote ? atOnce : onTheBeat).add(request);
      setTimeout(() => request.begun || session?.isReady || fail(request), PATIENCE_MS);
      // Requests that are made together share a message.
      queueMicrotask(() => session?.sendWhatMayGo());
    });
  },

  /** A page that is closing can't wait for the beat. It sends one more message, whether or not anything waits. */
  sendLast() {
    if (session?.isOnTheBeat) session.send(0, LAST_ROOM, { last: true });
  },

  async readViews(path, { signal, onBytes, onView }) {
    session?.end();
    const own = (session = new Session(onBytes, onView));
    signal.addEventListener("abort", () => own.end());
    try {
      await own.run();
    } finally {
      // If the box could not be reached at all, nothing is left waiting for it.
      if (!own.isReady && !signal.aborted) [...unanswered.values()].forEach(fail);
      own.end();
    }
  },
};

/** @param {Pending} request */
function fail(request) {
  unanswered.delete(request.number);
  atOnce.drop(request);
  onTheBeat.drop(request);
  request.reject(new Error(text("unreachable")));
}

/** @param {Answer} message */
function settle({ answer, status, body }) {
  const request = unanswered.get(answer);
  unanswered.delete(answer);
  if (status < 300) request?.resolve(body);
  else request?.reject(new Error(body?.error ?? text("unreachable")));
}

class Session {
  stop = new AbortController();
  lanes = [new DownLane({ likeLast: true }), new DownLane(), new DownLane()];
  isReady = false;
  isOnTheBeat = false;
  isSending = false;
  owesReply = false;
  path = "";
  /** @type {ReturnType<typeof cipherFor> | undefined} */
  cipher;
  /** @type {OwnHalf | undefined} */
  private;
  /** @type {PublicHalf | undefined} */
  public;
  /** @type {PublicHalf | undefined} */
  timed;

  /** @param {() => void} onFrame @param {import("./transport.js").ViewReader["onView"]} onView */
  constructor(onFrame, onView) {
    this.onFrame = onFrame;
    this.onView = onView;
  }

  run() {
    /** @type {[ReturnType<typeof ownKeys>, KeyPair]} */
    const keys = [ownKeys(), newKeys()];
    const [key, sessionKey] = keys.map(({ publicKey }) => toBase64(publicKey));
    // A box with no calendar dates its games by the host's phone.
    const localTime = Math.floor(Date.now() / 1000 - 60 * new Date().getTimezoneOffset());
    const opening = { key, session_key: sessionKey, fresh, keeps_key: keys[0].kept, local_time: localTime };
    /** @param {string} data */
    const onData = (data) => (this.cipher ? this.receive(this.cipher.open(data)) : this.prove(data, keys));
    return readEvents("/api/sealed", opening, { signal: this.stop.signal, onData });
  }

  end() {
    if (session !== this) return;
    session = null;
    this.stop.abort();
    // Nobody knows whether these arrived, so they are not sent again.
    [...unanswered.values()].filter((request) => request.begun).forEach(fail);
  }

  /** @param {string} boxKey @param {[KeyPair, KeyPair]} keys */
  prove(boxKey, keys) {
    this.cipher = cipherFor(boxKey, ...keys);
    this.path = `/api/sealed/${boxKey}`;
    this.send(0, 0);
  }

  /** @param {Uint8Array} frame */
  receive(frame) {
    if (!this.isReady && !document.hidden) fresh = false;
    this.isReady = true;
    this.isOnTheBeat = Boolean(frame[0] & ON_THE_BEAT);
    // The reply goes first, so that its moment owes nothing to what the frame holds.
    this.owesReply ||= Boolean(frame[0] & REPLY_NOW);
    this.sendWhatMayGo();
    const [open, ...slices] = unpack(frame.subarray(1), 4);
    const fed = slices.flatMap((slice, n) => this.lanes[n].feed(slice));
    const messages = /** @type {Message[]} */ (open.length ? [parse(open), ...fed] : fed);
    this.onFrame();
    this.show(messages.filter((message) => "moment" in message));
    announce("heartbeat");
    for (const message of messages) {
      if ("answer" in message) settle(message);
      if ("topic" in message) announce(message.topic, message.content);
    }
  }

  /**
   * The two halves of a view come apart. They are shown together only if they are of the same moment.
   * @param {(OwnHalf | SentPublicHalf)[]} halves
   */
  show(halves) {
    for (const half of halves) {
      if ("own" in half) this.private = half;
      else this.public = { ...half, table: half.table ?? { ...sure(this.public).table, ...half.changes } };
    }
    if (!halves.length || !this.public || this.private?.moment !== this.public.moment) return;
    const [{ own }, { votes_are_open: isOpen, exact_seconds: seconds }] = [this.private, this.public];
    // After a change of language with eyes shut, the public half is in the old one, to keep its sizes.
    const table = { ...this.public.table, ...this.private.table };
    openVotes = own.prompts.filter(({ form }) => isOpen && form === "show_of_hands").map(({ id }) => id);
    // The clock is as old as the public half, so it is set only by the first view that has it.
    const view = { ...own, table, isLanguageSecret: "table" in this.private };
    this.onView(view, this.timed === this.public ? null : { ...table, seconds_left: seconds });
    this.timed = this.public;
  }

  sendWhatMayGo() {
    if (!this.isReady || this.isSending || session !== this) return;
    if (this.owesReply) {
      this.owesReply = false;
      this.send(0, BEAT_ROOM);
    } else if (!this.isOnTheBeat && onTheBeat.waiting.length) this.send(0, LARGEST_ROOM);
    else if (atOnce.waiting.length) this.send(LARGEST_ROOM, 0);
  }

  /**
   * Messages go one at a time, so that a change of mind can never overtake the choice before it.
   * @param {number} roomAtOnce
   * @param {number} roomOnTheBeat
   * @param {{ last?: boolean }} options
   */
  async send(roomAtOnce, roomOnTheBeat, { last = false } = {}) {
    const slices = [atOnce.take(roomAtOnce), onTheBeat.take(roomOnTheBeat)];
    const room = last ? LAST_ROOM : BEAT_ROOM * (Math.ceil((slices[0].length + slices[1].length) / BEAT_ROOM) || 1);
    const body = sure(this.cipher).seal(pack(slices, room));
    this.isSending = true;
    // With `keepalive`, a message that is on its way outlives its page.
    const options = { method: "POST", body, keepalive: last, signal: timeout(PATIENCE_MS) };
    const response = await fetch(this.path, options).catch(() => null);
    this.isSending = false;
    if (response?.ok) this.sendWhatMayGo();
    else this.stop.abort();
  }
}
