// A browser allows a camera only over HTTPS, so the host's link leads from the room to the outside door.

import { text } from "../shared/words.js";

/** If the seat stays in the room, so does this tab. */
export function CameraLink({ link: { url, moves_seat: movesSeat } }) {
  return (
    <a class="button" href={url} target={movesSeat ? undefined : "_blank"} rel="noreferrer">
      {movesSeat ? text("invite.own_camera") : text("invite.camera")}
    </a>
  );
}
