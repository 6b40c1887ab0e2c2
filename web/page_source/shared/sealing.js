// This phone's key pair, and NaCl's box between it and the box's key for one session.
// `crypto.subtle` is absent over plain http, so a library does the sealing.

import nacl from "tweetnacl";

// The room's camera has a key of its own, so it never gets the view of a seat in the same browser.
const STORAGE_KEY = location.pathname === "/table" ? "duskbox.camera" : "duskbox.key";
const [UP, DOWN] = [0, 1];

let pair = null;

/** The key pair, and whether it will outlast a reload. It is read each time, as another tab may have made it. */
export function ownKeys() {
  const stored = storedKeys();
  pair = stored ?? pair ?? nacl.box.keyPair();
  try {
    if (!stored) localStorage.setItem(STORAGE_KEY, toBase64([...pair.secretKey, ...pair.publicKey]));
  } catch {
    // The browser refuses storage, or has no room left.
  }
  return { ...pair, kept: storedKeys() !== null };
}

function storedKeys() {
  try {
    const bytes = fromBase64(localStorage.getItem(STORAGE_KEY) ?? "");
    return bytes.length === 64 ? { secretKey: bytes.slice(0, 32), publicKey: bytes.slice(32) } : null;
  } catch {
    return null;
  }
}

/** Messages and frames are numbered, so one that is repeated, dropped or changed does not open. */
export function cipherFor(boxKeyHex, secretKey) {
  const boxKey = Uint8Array.from(boxKeyHex.match(/../g), (digits) => parseInt(digits, 16));
  const shared = nacl.box.before(boxKey, secretKey);
  let [sealed, opened] = [0, 0];
  return {
    seal(plain) {
      const once = nonce(UP, sealed++);
      return joined(once, nacl.box.after(plain, once, shared));
    },
    open(frame) {
      const plain = nacl.box.open.after(fromBase64(frame), nonce(DOWN, opened++), shared);
      if (!plain) throw new Error("A frame was changed on its way.");
      return plain;
    },
  };
}

function nonce(direction, number) {
  const bytes = new Uint8Array(nacl.box.nonceLength);
  bytes[0] = direction;
  new DataView(bytes.buffer).setUint32(bytes.length - 4, number);
  return bytes;
}

export function joined(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

export function toBase64(bytes) {
  return btoa(String.fromCharCode(...bytes));
}

function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place += 1) bytes[place] = letters.charCodeAt(place);
  return bytes;
}
