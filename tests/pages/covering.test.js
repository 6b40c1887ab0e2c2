// A shared phone's seats, against a box whose answers and views arrive only when the test says so.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Covering, IDLE_IN_SHEET_MS, IDLE_MS, KEEP_OPEN_MS, WARNING_MS } from "../../web/page_source/phone/covering.js";

const LEAST_MS = 4000;
const NOTHING = { picked: null };

let state, seats, posts, told;

function view(open, { turn = "ada", phase = "vote", paused = false } = {}) {
  const secrets = open ? { you: { id: open, card: "seer" }, prompts: [{ id: open }], notes: ["a secret"] } : { you: null, prompts: [], notes: [] };
  return { ...secrets, earlier_notes: 0, mentions: {}, phone: { open, turn }, cover: { least_seconds: LEAST_MS / 1000 }, table: { phase, paused } };
}

const receive = (...which) => (state.view = seats.admit(view(...which)));
const sent = () => posts.map(({ path }) => path.replace("/api/", ""));
const bodies = () => posts.map(({ body }) => body);

/** A second at a time, since a timer may set another. */
function wait(milliseconds) {
  for (let left = milliseconds; left > 0; left -= 1000) mock.timers.tick(Math.min(left, 1000));
}

async function answerAll() {
  await settle();
  for (const { resolve } of posts) resolve?.({});
  await settle();
}

async function openSeat(seat) {
  await answerAll();
  seats.open(seat);
  await answerAll();
  receive(seat);
  posts.length = 0;
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  [state, posts, told] = [{ view: view(null), unsent: NOTHING }, [], []];
  seats = new Covering({
    state,
    change: (changes) => Object.assign(state, changes),
    tell: (message) => told.push(message),
    post: (path, body) => new Promise((resolve, reject) => posts.push({ path, body, resolve, reject })),
    saveWriting: () => state.isWriting && posts.push({ path: "/api/act" }),
    dropSentMessages: () => {},
    emptyUnsent: () => NOTHING,
  });
});

afterEach(() => mock.timers.reset());

test("a seat that no tap asked for is never shown, and the box is told once to cover it", () => {
  receive("ada");
  assert.deepEqual(receive("ada"), view(null));
  assert.deepEqual(sent(), ["cover"]);
});

test("no timer ever asks for a seat, and none is left once the seat is covered", async () => {
  await openSeat("ada");
  wait(20 * KEEP_OPEN_MS);
  assert.deepEqual(sent(), ["keep_open", "keep_open", "cover"]);
});

test("a double tap asks once", async () => {
  for (let taps = 0; taps < 2; taps++) {
    seats.open("ada", { inTurn: true });
    await settle();
  }
  assert.deepEqual(bodies(), [{ seat: "ada", pin: undefined, in_turn: true }]);
});

test("a refusal is told, and opens nothing later", async () => {
  seats.open("ada", { pin: "1111" });
  await settle();
  posts[0].reject(new Error("Wrong PIN"));
  await settle();
  assert.deepEqual([told, receive("ada").you], [["Wrong PIN"], null]);
});

test("views from before Hide neither answer nor spoil the next tap", async () => {
  await openSeat("ada");
  seats.cover();
  seats.open("ada");
  await settle();
  assert.equal(receive("ada").you, null);
  receive(null);
  await answerAll();
  assert.equal(receive("ada").you.id, "ada");
  assert.deepEqual(sent(), ["cover", "open"]);
});

test("a seat that opens after the page was put away is not shown", async () => {
  seats.open("ada");
  await settle();
  seats.cover();
  assert.equal(receive("ada").you, null);
});

test("a tap whose seat the box covered at once does not close the cover's sheet later", async () => {
  seats.open("ada");
  await answerAll();
  state.sheet = { name: "story" };
  seats.touch();
  wait(2 * IDLE_IN_SHEET_MS);
  assert.deepEqual(state.sheet, { name: "story" });
});

test("a will is saved before its seat is covered", async () => {
  await openSeat("ada");
  state.isWriting = true;
  seats.cover();
  assert.deepEqual(sent(), ["act", "cover"]);
});

for (const [sheet, idle] of [[null, IDLE_MS], [{ name: "secrets" }, IDLE_IN_SHEET_MS]]) {
  test(`an idle seat warns before it covers, ${sheet ? "with" : "without"} a sheet, and a touch starts again`, async () => {
    await openSeat("ada");
    state.sheet = sheet;
    for (const lingering of [WARNING_MS - 1, WARNING_MS]) {
      assert.ok(state.view.you);
      seats.touch();
      wait(idle - 1);
      assert.ok(!state.coversSoon);
      wait(1);
      assert.ok(state.coversSoon);
      wait(lingering);
    }
    assert.deepEqual([state.view, state.coversSoon, state.sheet], [view(null), false, null]);
  });
}

test("a finger on the card is not idleness", async () => {
  await openSeat("ada");
  state.peeking = true;
  wait(10 * IDLE_MS);
  assert.ok(state.view.you && !state.coversSoon);
});

const COVERINGS = {
  idleness: () => wait(IDLE_MS + WARNING_MS),
  Hide: () => seats.cover(),
  "a pause": () => receive(null, { paused: true }),
};

for (const [cause, cover] of Object.entries(COVERINGS)) {
  test(`after ${cause}, a pick waits for its own seat and reaches no other`, async () => {
    await openSeat("ada");
    state.unsent = { picked: { choice: "cy" } };
    cover();
    assert.equal(state.unsent, NOTHING);
    await openSeat("bo");
    assert.equal(state.unsent, NOTHING);
    seats.cover();
    await openSeat("ada");
    assert.deepEqual(state.unsent.picked, { choice: "cy" });
  });
}

test("a pick is not kept once it is confirmed, nor past the end of the game", async () => {
  for (const [sent, phase] of [[true, "vote"], [false, "over"]]) {
    await openSeat("ada");
    state.unsent = { picked: { choice: "cy", sent } };
    receive(null, { phase });
    await openSeat("ada");
    assert.equal(state.unsent.picked, null);
    seats.cover();
  }
});

test("Done waits for the turn's least length", async () => {
  await openSeat("ada");
  seats.finishTurn();
  wait(LEAST_MS - 1);
  assert.ok(state.view.you);
  wait(1);
  assert.deepEqual([state.view.you, bodies()], [null, [{ done: "ada" }]]);
});

test("a player who takes Done back is not covered by its timer", async () => {
  await openSeat("ada");
  seats.finishTurn();
  seats.carryOn();
  wait(LEAST_MS);
  assert.ok(state.view.you && !state.turnHeld);
});

for (const isPauseFirst of [false, true]) {
  test(`the box learns of Done when a pause comes ${isPauseFirst ? "before" : "after"} its answer`, async () => {
    await openSeat("ada");
    if (!isPauseFirst) seats.finishTurn();
    receive(null, { paused: true });
    if (isPauseFirst) seats.finishTurn();
    assert.deepEqual(bodies(), [{ done: "ada" }]);
  });
}
