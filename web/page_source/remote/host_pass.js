// A host who comes from the room brings a code after the address's "#". It stands for their tap on "Turn on my camera".

import { turnOnCamera } from "../call/devices.js";

let code = location.hash.slice(1);
let isExpected = false;
// A reload must not use it again.
if (code) history.replaceState(null, "", location.pathname);

/**
 * Call with each view. `present` hands the code to the box, and resolves to whether it was taken.
 * @param {View} view
 * @param {(pass: { code: string }) => Promise<unknown>} present
 */
export function followHostPass({ media }, present) {
  if (code && !media) {
    isExpected = true;
    present({ code }).then((isTaken) => (isExpected &&= Boolean(isTaken)));
  }
  code = "";
  if (isExpected && media) {
    isExpected = false;
    turnOnCamera();
  }
}
