// The call's buttons, its choice of devices, and what it has to say when something is wrong.

import { Banner, classes } from "../shared/pieces.jsx";
import { namesOf } from "../shared/players.jsx";
import { sure } from "../shared/sure.js";
import { list, text } from "../shared/words.js";
import { call, ROOM, takeOver, unreachableEnds } from "./call.js";
import { changed, useChanges } from "./changes.js";
import { acknowledgeDawn, choose, devices, mute, turnOffCamera, turnOnCamera, unmute } from "./devices.js";
import { needsTap } from "./output.js";

// The ends that the owner has been told can't be reached.
/** @type {Set<string | null>} */
const toldOf = new Set();

/** @param {{ onDevices: () => void, children?: Children }} props */
export function Controls({ onDevices, children }) {
  useChanges();
  const { isOn, tracks, isSupported } = devices;
  const canSend = isSupported && call.isSupported && !call.isElsewhere;
  const isNew = !isOn.video && !tracks.audio;
  return (
    <div class="call-controls steady" role="group" aria-label={text("call.controls")}>
      {canSend && (
        <>
          <Control icon={isOn.audio ? "microphone" : "muted"} isOff={!isOn.audio} onClick={isOn.audio ? mute : unmute}>
            {isOn.audio ? text("call.mute") : text("call.unmute")}
          </Control>
          <Control icon={isOn.video ? "camera" : "no-camera"} isOff={!isOn.video} isUrged={isNew} onClick={isOn.video ? turnOffCamera : turnOnCamera}>
            {isOn.video ? text("call.camera_off") : text("call.camera_on")}
          </Control>
          <Control icon="devices" onClick={onDevices}>
            {text("call.devices")}
          </Control>
        </>
      )}
      {children}
    </div>
  );
}

/** @param {{ icon: string, isOff?: boolean, isUrged?: boolean, children: Children } & ButtonProps} props */
export function Control({ icon, isOff, isUrged, children, ...props }) {
  return (
    <button type="button" class={classes(`control for-${icon}`, isOff && "off", isUrged && "urged")} {...props}>
      <span class={`icon ${icon}`} />
      {children}
    </button>
  );
}

export function DeviceChoices() {
  useChanges();
  const canChooseSpeaker = "setSinkId" in HTMLMediaElement.prototype;
  return (
    <>
      <DeviceChoice kind="video" of="videoinput" label={text("call.camera")} />
      <DeviceChoice kind="audio" of="audioinput" label={text("call.microphone")} />
      {canChooseSpeaker && <DeviceChoice kind="speaker" of="audiooutput" label={text("call.speaker")} />}
      {!devices.known.length && <p class="small">{text("call.no_list")}</p>}
    </>
  );
}

/** @param {{ kind: TrackKind | "speaker", of: MediaDeviceKind, label: string }} props */
function DeviceChoice({ kind, of, label }) {
  const known = devices.known.filter((device) => device.kind === of);
  const inUse = (kind === "speaker" ? null : devices.tracks[kind])?.getSettings().deviceId ?? devices.chosen[kind];
  if (!known.length) return null;
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={({ currentTarget }) => choose(kind, currentTarget.value)}>
        {known.map(({ deviceId, label: name }) => (
          <option key={deviceId} value={deviceId} selected={deviceId === inUse}>
            {name || label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** @param {{ table?: Table }} props */
export function CallNotices({ table }) {
  useChanges();
  // The host has a notice of their own.
  const isHost = table?.players.some(({ id, host }) => host && call.media?.own.includes(id));
  const cutOff = unreachableEnds().filter((name) => !isHost && !toldOf.has(name));
  const names = list(cutOff.map((name) => (name === ROOM ? text("call.room") : namesOf(sure(table), [name]))));
  const isSilent = call.media && needsTap() && !call.isElsewhere;
  return (
    <>
      {call.isElsewhere && <Notice words={text("call.elsewhere")} action={text("call.use_here")} onClick={takeOver} />}
      {isSilent && <Notice words={text("call.silent")} action={text("call.sound_on")} />}
      {devices.wentOffAtDawn && call.media && <Notice words={text("call.off_at_dawn")} onClick={acknowledgeDawn} />}
      {devices.problem && <Notice words={devices.problem} onClick={() => (devices.problem = "")} />}
      {call.media && !(call.isSupported && devices.isSupported) && !toldOf.has(null) && (
        <Notice words={text("call.problem.no_webrtc")} onClick={() => toldOf.add(null)} />
      )}
      {names && table?.phase !== "night" && (
        <Notice words={text("call.problem.unreachable", { names })} onClick={() => cutOff.forEach((name) => toldOf.add(name))} />
      )}
    </>
  );
}

/** @param {{ words: Children, action?: string, onClick?: () => void }} props */
export function Notice({ words, action = text("close"), onClick = () => {} }) {
  const act = () => {
    onClick();
    changed();
  };
  return (
    <Banner kind="request">
      <p>{words}</p>
      <button type="button" onClick={act}>
        {action}
      </button>
    </Banner>
  );
}
