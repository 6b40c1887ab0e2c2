import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { DownLane, pack, unpack, UpLane } from "../../web/page_source/shared/lanes.js";

const bytes = (text) => new TextEncoder().encode(text);
const textOf = (piece) => Buffer.from(piece).toString();

/** As the box puts a message in a lane. */
function item(message, like) {
  const deflated = deflateRawSync(JSON.stringify(message), like && { dictionary: bytes(JSON.stringify(like)) });
  return pack([deflated], deflated.length);
}

test("a packed message has one size whatever it holds, and unpacks to its parts", () => {
  for (const parts of [["", ""], ["tap", ""], ["", "x".repeat(384)], ["é", "你"]]) {
    const packed = pack(parts.map(bytes), 384);
    assert.equal(packed.length, 4 + 4 + 384);
    // A frame's parts come after its byte of flags.
    assert.deepEqual(unpack(Uint8Array.of(3, ...packed).subarray(1), 2).map(textOf), parts);
  }
});

test("requests leave in order, in slices that fill their room and may split a letter", () => {
  const lines = ['1 POST /api/chat {"text":"狼人在哪里"}', "2 GET /api/log "];
  for (const room of [1, 5, 384]) {
    const [lane, slices] = [new UpLane(), []];
    lines.forEach((line) => lane.add({ line }));
    while (lane.waiting.length) slices.push(lane.take(room));
    assert.ok(slices.slice(0, -1).every((slice) => slice.length === room));
    assert.equal(textOf(Buffer.concat(slices)), `${lines.join("\n")}\n`);
  }
});

test("a request has begun only once a byte of it has left, and one that is dropped never leaves", () => {
  const [lane, requests] = [new UpLane(), ["one", "two", "six"].map((line) => ({ line }))];
  requests.forEach((request) => lane.add(request));
  assert.equal(lane.take(0).length, 0);
  assert.equal(textOf(lane.take(4)), "one\n");
  assert.deepEqual(requests.map(({ begun }) => Boolean(begun)), [true, false, false]);
  lane.drop(requests[1]);
  assert.equal(textOf(lane.take(384)), "six\n");
});

test("messages come whole, wherever the frames cut them", () => {
  const messages = [{ answer: 1, body: "Привет" }, { topic: "sound" }];
  const stream = Buffer.concat(messages.map((message) => item(message)));
  for (let cut = 0; cut <= stream.length; cut += 1) {
    const lane = new DownLane();
    const pieces = [stream.subarray(0, cut), new Uint8Array(), stream.subarray(cut)];
    assert.deepEqual(pieces.flatMap((piece) => lane.feed(piece)), messages);
  }
});

test("a view is inflated against the one before, even one longer than the window", () => {
  for (const length of [20, 4000]) {
    const notes = Array.from({ length }, (_, night) => `Night ${night}: nothing.`);
    const views = [0, 1, 2].map((turn) => ({ latest: notes.slice(-10), turn, notes }));
    const lane = new DownLane({ likeLast: true });
    assert.deepEqual(views.flatMap((view, turn) => lane.feed(item(view, views[turn - 1]))), views);
  }
});
