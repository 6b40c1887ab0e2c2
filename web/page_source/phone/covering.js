// When the seats of a shared phone are opened and covered. Only a tap opens one, and nothing of it reaches the next
// holder. This knows nothing of the browser: shared_phone.js connects it to the page.

import { sure } from "../shared/sure.js";

export const IDLE_MS = 10_000;
// Reading or writing in a sheet takes longer between touches.
export const IDLE_IN_SHEET_MS = 30_000;
// An idle seat warns for this long before it covers itself.
export const WARNING_MS = 10_000;
// The box covers a seat that it has not heard of for a while.
export const KEEP_OPEN_MS = 8000;

/**
 * @typedef {{ seat: string, pin?: string, sheet: OpenSheet | null, isSent?: boolean, isAnswered?: boolean }} Tap
 * @typedef {Pick<typeof import("./store.js"), "state" | "change" | "tell">} Store
 * @typedef {{ saveWriting(): void, dropSentMessages(isTimeUp: boolean): void, emptyUnsent(): Unsent }} Drafts
 * @typedef {Store & Drafts & { post: typeof import("../shared/transport.js").post }} Page
 */

export class Covering {
  // The seat on show.
  /** @type {string | null} */
  #shown = null;
  // The tap that has asked for a seat.
  /** @type {Tap | null} */
  #tap = null;
  // The box's answer to the last cover, while that is on its way.
  /** @type {Promise<unknown> | null} */
  #covering = null;
  // Done has been tapped, and waits for the turn's least length.
  #isFinishing = false;
  // By seat, what its player had begun when it was covered.
  /** @type {Map<string | null, Unsent>} */
  #begun = new Map();
  /** @type {Record<string, Timer>} */
  #timers = {};
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {string} seat @param {HowToOpen} how */
  async open(seat, { pin, inTurn = false, sheet = null } = {}) {
    if (this.#tap?.seat === seat && this.#tap.pin === pin && !this.#tap.isAnswered) return;
    /** @type {Tap} */
    const tap = (this.#tap = { seat, pin, sheet });
    // Until the box has covered the last seat, a view that shows one may be older than this tap.
    await this.#covering;
    if (this.#tap !== tap) return;
    tap.isSent = true;
    try {
      await this.#page.post("/api/open", { seat, pin, in_turn: inTurn });
    } catch (error) {
      if (this.#tap !== tap) return;
      this.#tap = null;
      this.#page.tell(/** @type {Error} */ (error).message);
    }
    tap.isAnswered = true;
  }

  /** The screen is covered at once, without waiting for the box. A will that was being typed is saved first. */
  cover() {
    const { state, change, saveWriting, dropSentMessages } = this.#page;
    if (!this.#shown && !this.#tap) return;
    this.#tap = null;
    saveWriting();
    dropSentMessages(false);
    this.#sendCover(this.#isFinishing ? this.#shown : undefined);
    if (this.#shown) change({ ...this.#forget(), view: covered(sure(state.view)) });
  }

  /** Covers the seat as soon as its turn has had its least length. */
  finishTurn() {
    const { view, turnHeld } = this.#page.state;
    if (this.#shown) {
      this.#isFinishing = true;
      if (!turnHeld) this.cover();
    } else if (view?.table.paused) this.#sendCover(view.phone?.turn);
  }

  /** A player who taps something else after Done is not done. */
  carryOn() {
    this.#isFinishing = false;
  }

  /** Somebody is there, so the idle time starts again. */
  touch() {
    if (!this.#shown) return;
    const { state, change } = this.#page;
    this.#after("idle", state.sheet ? IDLE_IN_SHEET_MS : IDLE_MS, () => (state.peeking ? this.touch() : this.#warn()));
    if (state.coversSoon) change({ coversSoon: false });
  }

  /**
   * Call with each view from the box. It puts the page's state in order for that view, and returns it as it may be kept.
   * @param {View} view
   */
  admit(view) {
    const { state } = this.#page;
    const open = view.cover && sure(view.phone).open;
    const isAskedFor = open === this.#shown || (this.#tap?.isSent && open === this.#tap.seat);
    if (this.#shown && open !== this.#shown) {
      if (this.#isFinishing && view.table.paused) this.#sendCover(this.#shown);
      // Otherwise the phase has ended, and the box has counted the message that was being typed.
      if (!view.table.paused) this.#page.dropSentMessages(!state.offline);
      Object.assign(state, this.#forget());
    }
    if (["lobby", "over"].includes(view.table.phase)) this.#begun.clear();
    if (!open) return view;
    if (isAskedFor) {
      if (!this.#shown) this.#begin(/** @type {SharedView} */ (view));
      return view;
    }
    // This page did not open it, as before a reload, or has covered it since.
    if (!this.#covering && (!this.#tap || this.#tap.isAnswered)) this.#sendCover();
    return covered(view);
  }

  /** @param {SharedView} view */
  #begin({ phone, cover }) {
    const { state } = this.#page;
    const turnHeld = phone.turn === phone.open;
    Object.assign(state, { turnHeld, sheet: sure(this.#tap).sheet, message: "", unsent: this.#begun.get(phone.open) ?? state.unsent });
    [this.#shown, this.#tap] = [phone.open, null];
    if (turnHeld) this.#after("hold", (cover.least_seconds ?? 0) * 1000, () => this.#releaseTurn());
    this.#keepOpen();
    this.touch();
  }

  #forget() {
    const { state, emptyUnsent } = this.#page;
    // A pick that was confirmed is the box's now, to take or refuse.
    this.#begun.set(this.#shown, state.unsent.picked?.sent ? { ...state.unsent, picked: null } : state.unsent);
    [this.#shown, this.#isFinishing] = [null, false];
    Object.values(this.#timers).forEach(clearTimeout);
    return { turnHeld: false, coversSoon: false, sheet: null, peeking: false, message: "", tapped: null, unsent: emptyUnsent() };
  }

  #keepOpen() {
    this.#after("keep", KEEP_OPEN_MS, () => {
      this.#page.post("/api/keep_open", {}).catch(() => {});
      this.#keepOpen();
    });
  }

  #releaseTurn() {
    if (this.#page.state.peeking) this.carryOn();
    this.#page.change({ turnHeld: false });
    if (this.#isFinishing) this.cover();
  }

  #warn() {
    this.#after("idle", WARNING_MS, () => this.cover());
    this.#page.change({ coversSoon: true });
  }

  /** @param {string | null} [done] */
  #sendCover(done) {
    /** @type {() => unknown} */
    const over = () => this.#covering === answer && (this.#covering = null);
    const answer = (this.#covering = this.#page.post("/api/cover", { done }).then(over, over));
  }

  /** @param {string} timer @param {number} milliseconds @param {() => void} run */
  #after(timer, milliseconds, run) {
    clearTimeout(this.#timers[timer]);
    this.#timers[timer] = setTimeout(run, milliseconds);
  }
}

/** @param {View} view @returns {View} */
function covered(view) {
  return { ...view, you: null, prompts: [], notes: [], earlier_notes: 0, mentions: {}, phone: { ...sure(view.phone), open: null } };
}
