// A remote guest's page: the phone page, with the video call added. A phone in the room never loads it.

// This comes first, since the phone page starts as soon as it is imported.
import "./additions.jsx";
import "../phone/main.jsx";
import "../call/call.css";
import "./remote.css";
