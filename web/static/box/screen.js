// The OLED's pixels. They are fetched briskly just after a change, slowly otherwise, and never while hidden.

const BRISK_MS = 100;
const BRISK_LOOKS = 12;
const SLOW_MS = 500;

let canvas, timer, shown;
let briskLooks = 0;
let looking = false;

export function watchScreen(element) {
  canvas = element;
  document.addEventListener("visibilitychange", lookSoon);
  lookSoon();
}

export function lookSoon() {
  briskLooks = BRISK_LOOKS;
  look();
}

async function look() {
  clearTimeout(timer);
  if (looking || document.hidden) return;
  looking = true;
  // A box that has stopped has a dark screen.
  await paint().catch(() => {
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    shown = null;
  });
  looking = false;
  timer = setTimeout(look, briskLooks-- > 0 ? BRISK_MS : SLOW_MS);
}

async function paint() {
  const png = await (await fetch("/box/screen.png")).arrayBuffer();
  const bytes = new Uint8Array(png).join();
  if (bytes === shown) return;
  canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([png])), 0, 0);
  shown = bytes;
}
