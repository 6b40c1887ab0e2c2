import assert from "node:assert/strict";
import { createHash, createPrivateKey, createPublicKey, diffieHellman, randomBytes, webcrypto } from "node:crypto";
import { test } from "node:test";
import { xsalsa20poly1305 } from "@noble/ciphers/salsa.js";

globalThis.crypto ??= webcrypto;
const HELLO = new TextEncoder().encode("hello");
let loads = 0;

/** The module as a page that has just loaded has it. */
function load({ path = "/", stored = new Map(), refuses = false } = {}) {
  const setItem = (name, value) => (refuses ? assert.fail("The storage is full.") : stored.set(name, value));
  const localStorage = { getItem: (name) => stored.get(name) ?? null, setItem };
  Object.defineProperty(globalThis, "localStorage", { value: localStorage, configurable: true });
  globalThis.location = { pathname: path };
  return import(`../../web/page_source/shared/sealing.js?${loads++}`);
}

// The box's side is worked out with Node's own X25519 and SHA-256, which take raw keys only inside DER.
const der = (prefix, raw) => ({ key: Buffer.concat([Buffer.from(prefix, "hex"), raw]), format: "der" });
const privateOf = (raw) => createPrivateKey({ ...der("302e020100300506032b656e04220420", raw), type: "pkcs8" });
const publicOf = (raw) => createPublicKey({ ...der("302a300506032b656e032100", raw), type: "spki" });
const publicHalf = (raw) => createPublicKey(privateOf(raw)).export({ format: "der", type: "spki" }).subarray(-32);

function boxFor(lasting, fresh) {
  const [secret, pageKeys] = [randomBytes(32), [fresh.publicKey, lasting.publicKey]];
  const agreed = pageKeys.map((key) => diffieHellman({ privateKey: privateOf(secret), publicKey: publicOf(key) }));
  const parts = [Buffer.from("duskbox sealed 2"), ...agreed, ...pageKeys, publicHalf(secret)];
  const key = createHash("sha256").update(Buffer.concat(parts)).digest();
  const frameNonce = (number) => Uint8Array.of(1, ...Array(22).fill(0), number);
  return {
    name: publicHalf(secret).toString("hex"),
    open: (message) => xsalsa20poly1305(key, message.slice(0, 24)).decrypt(message.slice(24)),
    frame: (number) => Buffer.from(xsalsa20poly1305(key, frameNonce(number)).encrypt(HELLO)).toString("base64"),
  };
}

async function session() {
  const { cipherFor, newKeys } = await load();
  const [lasting, fresh] = [newKeys(), newKeys()];
  const box = boxFor(lasting, fresh);
  return { cipherFor, newKeys, lasting, fresh, box, cipher: cipherFor(box.name, lasting, fresh) };
}

test("a public key is the one that X25519 gives", async () => {
  const { newKeys } = await load();
  for (const { secretKey, publicKey } of Array.from({ length: 20 }, newKeys)) {
    assert.deepEqual(Buffer.from(publicKey), publicHalf(secretKey));
  }
});

test("the box opens the page's numbered messages, and the page the box's frames", async () => {
  const { box, cipher } = await session();
  for (const number of [0, 1, 2]) {
    const message = cipher.seal(HELLO);
    assert.deepEqual([...message.slice(0, 24)], [...Array(23).fill(0), number]);
    assert.deepEqual(box.open(message), HELLO);
    assert.deepEqual(cipher.open(box.frame(number)), HELLO);
  }
});

test("a frame that is changed, dropped, repeated or the page's own does not open", async () => {
  const { box, cipherFor, lasting, fresh } = await session();
  const anew = () => cipherFor(box.name, lasting, fresh);
  const changed = Buffer.from(box.frame(0), "base64");
  changed[20] ^= 1;
  assert.throws(() => anew().open(changed.toString("base64")));
  assert.throws(() => anew().open(box.frame(1)));
  assert.throws(() => anew().open(Buffer.from(anew().seal(HELLO).slice(24)).toString("base64")));
  const cipher = anew();
  cipher.open(box.frame(0));
  assert.throws(() => cipher.open(box.frame(0)));
});

test("a recorded session that is played to the page again meets another key", async () => {
  const { box, cipher, cipherFor, lasting, newKeys } = await session();
  const again = cipherFor(box.name, lasting, newKeys());
  assert.notDeepEqual(again.seal(HELLO), cipher.seal(HELLO));
  assert.throws(() => again.open(box.frame(0)));
});

test("each secret key is needed, whatever public keys are claimed", async () => {
  const { box, cipherFor, lasting, fresh } = await session();
  const thief = cipherFor(box.name, lasting, { ...fresh, secretKey: lasting.secretKey });
  assert.throws(() => thief.open(box.frame(0)));
  const impostor = cipherFor(box.name, { ...lasting, secretKey: fresh.secretKey }, fresh);
  assert.throws(() => box.open(impostor.seal(HELLO)));
});

test("a key of the box's that would make the secret public is refused", async () => {
  const { cipherFor, lasting, fresh } = await session();
  assert.throws(() => cipherFor("00".repeat(32), lasting, fresh));
});

test("the lasting key outlasts a reload, and the room's camera has its own", async () => {
  const stored = new Map([["duskbox.key", "damaged"]]);
  const first = (await load({ stored })).ownKeys();
  assert.equal(first.kept, true);
  assert.deepEqual((await load({ stored })).ownKeys(), first);
  assert.notDeepEqual((await load({ stored, path: "/table" })).ownKeys().publicKey, first.publicKey);
});

test("a key as release 0.2.0 stored it is still the page's own", async () => {
  const secret = randomBytes(32);
  const stored = new Map([["duskbox.key", Buffer.concat([secret, publicHalf(secret)]).toString("base64")]]);
  const { cipherFor, newKeys, ownKeys } = await load({ stored });
  const fresh = newKeys();
  const box = boxFor({ publicKey: publicHalf(secret) }, fresh);
  assert.deepEqual(box.open(cipherFor(box.name, ownKeys(), fresh).seal(HELLO)), HELLO);
});

test("without storage the page keeps one key, and knows that it will not last", async () => {
  const { ownKeys } = await load({ refuses: true });
  assert.equal(ownKeys().kept, false);
  assert.deepEqual(ownKeys(), ownKeys());
});
