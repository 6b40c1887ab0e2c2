// The three buttons, by pointer or key. As on the box, a tap counts on release and a hold while still down.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../shared/pieces.jsx";
import { post } from "../shared/transport.js";
import { text } from "../shared/words.js";
import { refreshOled } from "./screen.jsx";

export function PushButtons() {
  return (
    <>
      <PushButton name="back" label={text("box.back")} shortcut="B" holdMs={2000} />
      <PushButton name="select" label={text("box.select")} shortcut="S" holdMs={1000} />
      <PushButton name="next" label={text("box.next")} shortcut="N" holdMs={1000} />
    </>
  );
}

/** @param {{ name: Box.PressBody["button"], label: string, shortcut: string, holdMs: number }} props */
function PushButton({ name, label, shortcut, holdMs }) {
  const [isDown, setDown] = useState(false);
  // While the button is down, this is the timer that will make it a hold.
  /** @type {import("preact").RefObject<Timer>} */
  const holdTimer = useRef(undefined);

  // If the box has stopped, the page says so already.
  /** @param {boolean} held */
  const press = (held) => post("/box/press", { button: name, held }).then(refreshOled, refreshOled);

  /** @param {boolean} heldAtOnce */
  function down(heldAtOnce) {
    if (holdTimer.current) return;
    if (heldAtOnce) return press(true);
    holdTimer.current = setTimeout(() => {
      letGo();
      press(true);
    }, holdMs);
    setDown(true);
  }

  function up() {
    if (holdTimer.current) press(false);
    letGo();
  }

  function letGo() {
    clearTimeout(holdTimer.current);
    holdTimer.current = undefined;
    setDown(false);
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const isMine = (event) => event.key.toUpperCase() === shortcut;
    /** @param {KeyboardEvent} event */
    const isPlain = (event) => !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
    addEventListener("keydown", (event) => isMine(event) && isPlain(event) && down(event.shiftKey));
    addEventListener("keyup", (event) => isMine(event) && up());
    addEventListener("blur", letGo);
  }, []);

  return (
    <div class="control">
      <button
        type="button"
        class={classes("push", name, isDown && "down")}
        style={{ "--hold": `${holdMs}ms` }}
        aria-label={label}
        aria-keyshortcuts={shortcut}
        onPointerDown={(event) => event.button === 0 && down(event.shiftKey)}
        onPointerUp={up}
        onPointerLeave={letGo}
        // Enter, Space and screen readers click with no pointer.
        onClick={(event) => event.detail === 0 && press(event.shiftKey)}
        onContextMenu={(event) => event.preventDefault()}
      />
      <span>
        {label} <kbd>{shortcut}</kbd>
      </span>
    </div>
  );
}
