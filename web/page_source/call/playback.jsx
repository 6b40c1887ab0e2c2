// The elements that play a track. One that has no track plays nothing, whatever the other end sends.

import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../shared/pieces.jsx";
import { devices } from "./devices.js";
import { audio } from "./narrator.js";

// As long as the fade in call.css.
const FADE_MS = 900;

export function Picture({ track }) {
  const element = useRef();
  useLayoutEffect(() => {
    const video = element.current;
    if (track) return void start(video, track);
    // The last frame stands still while it fades, and then is thrown away.
    video.pause();
    const timer = setTimeout(() => (video.srcObject = null), FADE_MS);
    return () => clearTimeout(timer);
  }, [track]);
  return <video ref={element} class={classes(track && "live")} muted playsInline disablePictureInPicture aria-hidden="true" />;
}

export function Voice({ name, track }) {
  const element = useRef();
  // The touch that lets the narrator play lets the voices play too.
  useLayoutEffect(() => void (track ? start(element.current, track) : (element.current.srcObject = null)), [track, audio.state]);
  useLayoutEffect(() => {
    if (devices.chosen.speaker === undefined) return;
    for (const output of [element.current, audio]) output.setSinkId?.(devices.chosen.speaker).catch(() => {});
  }, [devices.chosen.speaker]);
  return <audio ref={element} data-voice={name} />;
}

function start(element, track) {
  element.srcObject = new MediaStream([track]);
  element.play().catch(() => {});
}
