// The elements that play a track. One that has no track plays nothing, whatever the other end sends.

import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../shared/pieces.jsx";
import { sure } from "../shared/sure.js";
import { playTrack } from "./output.js";

// As long as the fade in call.css.
const FADE_MS = 900;

/** @param {{ track: MediaStreamTrack | null }} props */
export function Picture({ track }) {
  /** @type {Ref<HTMLVideoElement>} */
  const element = useRef(null);
  useLayoutEffect(() => {
    const video = sure(element.current);
    if (track) return playTrack(video, track);
    // The last frame stands still while it fades, and then is thrown away.
    const timer = setTimeout(() => (video.srcObject = null), FADE_MS);
    return () => clearTimeout(timer);
  }, [track]);
  return <video ref={element} class={classes(track && "live")} muted playsInline disablePictureInPicture aria-hidden="true" />;
}

/** @param {{ name: string, track: MediaStreamTrack | null }} props */
export function Voice({ name, track }) {
  /** @type {Ref<HTMLAudioElement>} */
  const element = useRef(null);
  useLayoutEffect(() => {
    if (!track) return;
    const audio = sure(element.current);
    const stop = playTrack(audio, track);
    return () => {
      stop();
      audio.srcObject = null;
    };
  }, [track]);
  return <audio ref={element} data-voice={name} />;
}
