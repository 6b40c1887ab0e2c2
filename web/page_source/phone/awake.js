// Keeps the screen on during a game, in the same way whatever the seat's card.
//
// Wake Lock needs https or localhost. Over plain http a playing video does the job, on these terms:
// Chromium wants it to cover a fifth of the screen, and Safari wants it unmuted, with a sound track,
// and not looping. So it lies behind the whole page, its track is silence, and it is wound back by hand.

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
/** @type {HTMLVideoElement | null} */
let video = null;

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  apply();
}

// A browser may refuse until the next tap, and lets go whenever the page is hidden.
addEventListener("click", apply);
addEventListener("touchend", apply);
document.addEventListener("visibilitychange", apply);

function apply() {
  if (navigator.wakeLock) holdLock();
  else if (!wanted || document.hidden) video?.pause();
  else if ((video ??= createVideo()).paused) video.play().catch(() => {});
}

function holdLock() {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock.request("screen").catch(() => (lock = null));
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function createVideo() {
  const element = document.createElement("video");
  element.className = "awake";
  element.setAttribute("aria-hidden", "true");
  element.playsInline = element.disableRemotePlayback = element.disablePictureInPicture = true;
  element.muted = !navigator.vendor.startsWith("Apple");
  // Asks Safari to leave the phone's music playing, unless the page has a call.
  if (navigator.audioSession?.type === "auto") navigator.audioSession.type = "ambient";
  element.ontimeupdate = () => element.currentTime > element.duration / 2 && (element.currentTime = 0);
  element.onended = apply;
  element.src = "/awake.mp4";
  return document.body.appendChild(element);
}
