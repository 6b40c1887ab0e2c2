// A long press does what a tap and Confirm do. It is far longer than any tap, so a slip commits nothing.

// play.css fills the button in the same time.
const LONG_MS = 900;

/** @type {Timer} */
let timer;
/** @type {HTMLElement | null} */
let pressed = null;

function letGo() {
  clearTimeout(timer);
  if (pressed) delete pressed.dataset.pressed;
  pressed = null;
}

/**
 * The props of a button that does this when it has been held.
 * @param {() => unknown} act
 * @returns {ButtonProps}
 */
export function longPress(act) {
  return {
    onPointerDown({ button, currentTarget, pointerId }) {
      letGo();
      if (button) return;
      // A finger would otherwise count as on the button wherever it slid.
      currentTarget.releasePointerCapture(pointerId);
      pressed = currentTarget;
      pressed.dataset.pressed = "";
      timer = setTimeout(() => {
        letGo();
        if (currentTarget.isConnected) act();
      }, LONG_MS);
    },
    onPointerLeave: letGo,
    onContextMenu: (event) => event.preventDefault(),
  };
}

for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, letGo);
