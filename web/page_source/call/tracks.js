/** @type {TrackKind[]} */
export const KINDS = ["audio", "video"];

/** @param {MediaStreamTrack} track */
export function kindOf(track) {
  return /** @type {TrackKind} */ (track.kind);
}
