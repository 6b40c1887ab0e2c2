// What several modules of the video call share.

type TrackKind = "audio" | "video";
type Tracks = Record<TrackKind, MediaStreamTrack | null>;
/** What an end says of its microphone and camera. */
type Marks = Record<"microphone" | "camera" | "isResting", boolean>;
/** What one end gets from another. Whatever is null is withheld. */
type Sent = Tracks & { marks: Marks | null };
type PeerStatus = "absent" | "connecting" | "connected" | "unreachable";

/** The signalling between two pages. */
interface LinkMessage {
  link: string;
  description?: RTCSessionDescriptionInit | null;
  candidates?: RTCIceCandidateInit[];
}
