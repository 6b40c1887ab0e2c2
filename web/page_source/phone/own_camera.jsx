// A browser allows a camera only over HTTPS, so the host's link leads from the room to the outside door.

import { text } from "../shared/words.js";
import { Button } from "./controls.jsx";

/**
 * If the seat stays in the room, so does this tab.
 * @param {{ link: Box.CameraLinkView }} props
 */
export function CameraLink({ link: { url, moves_seat: movesSeat } }) {
  return (
    <Button onClick={() => open(url, movesSeat ? "_self" : "_blank", "noreferrer")}>
      {movesSeat ? text("invite.own_camera") : text("invite.camera")}
    </Button>
  );
}
