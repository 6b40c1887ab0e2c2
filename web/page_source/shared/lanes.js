// A lane is a queue of bytes, of which each sealed message carries a slice. So a size need not follow its content.

import { concatBytes } from "@noble/hashes/utils.js";
import { inflateSync } from "fflate";

/** @typedef {{ line: string, begun?: boolean }} LaneRequest */

/** @type {Uint8Array} */
const NOTHING = new Uint8Array();
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * Each part after its length, and then zeros, up to `room` bytes for the parts together.
 * @param {Uint8Array[]} parts
 * @param {number} room
 */
export function pack(parts, room) {
  const packed = new Uint8Array(4 * parts.length + room);
  let start = 0;
  for (const part of parts) {
    new DataView(packed.buffer).setUint32(start, part.length);
    packed.set(part, start + 4);
    start += 4 + part.length;
  }
  return packed;
}

/** @param {Uint8Array} packed @param {number} count */
export function unpack(packed, count) {
  let end = 0;
  return Array.from({ length: count }, () => {
    const start = end + 4;
    end = start + lengthAt(packed, end);
    return packed.subarray(start, end);
  });
}

/** @param {Uint8Array} bytes @param {number} place */
function lengthAt(bytes, place) {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(place);
}

/** @param {Uint8Array} bytes @returns {unknown} */
export function parse(bytes) {
  return JSON.parse(decoder.decode(bytes));
}

/** Requests for the box, one to a line. */
export class UpLane {
  /** @type {{ request: LaneRequest, rest: Uint8Array }[]} */
  waiting = [];

  /** @param {LaneRequest} request */
  add(request) {
    this.waiting.push({ request, rest: encoder.encode(`${request.line}\n`) });
  }

  /** @param {number} room */
  take(room) {
    let taken = NOTHING;
    while (this.waiting.length && taken.length < room) {
      const [first] = this.waiting;
      const piece = first.rest.subarray(0, room - taken.length);
      [taken, first.rest] = [concatBytes(taken, piece), first.rest.subarray(piece.length)];
      first.request.begun = true;
      if (!first.rest.length) this.waiting.shift();
    }
    return taken;
  }

  /** @param {LaneRequest} request */
  drop(request) {
    this.waiting = this.waiting.filter((each) => each.request !== request);
  }
}

/** Messages from the box, each deflated and after its length. With `likeLast`, deflated against the one before. */
export class DownLane {
  begun = NOTHING;
  /** @type {Uint8Array | undefined} */
  last;

  /** @param {{ likeLast?: boolean }} options */
  constructor({ likeLast = false } = {}) {
    this.likeLast = likeLast;
  }

  /**
   * Returns the messages that this piece completes.
   * @param {Uint8Array} piece
   */
  feed(piece) {
    const messages = [];
    this.begun = concatBytes(this.begun, piece);
    for (let end; this.begun.length >= 4 && this.begun.length >= (end = 4 + lengthAt(this.begun, 0)); ) {
      const message = inflateSync(this.begun.subarray(4, end), { dictionary: this.last?.subarray(-32768) });
      if (this.likeLast) this.last = message;
      this.begun = this.begun.slice(end);
      messages.push(parse(message));
    }
    return messages;
  }
}
