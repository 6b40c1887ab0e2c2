// Runs before the page, and gives Chromium the rules about sound that iPhones and Android phones are reported to have.

const phone = (window.phone = { refusals: 0, hasMicrophone: false });

// iOS: a session that is only for playing can't record.
navigator.audioSession = { type: "auto" };
const capture = navigator.mediaDevices.getUserMedia;
navigator.mediaDevices.getUserMedia = async (wishes) => {
  if (wishes.audio && !["auto", "play-and-record"].includes(navigator.audioSession.type)) throw new DOMException("", "InvalidStateError");
  const stream = await capture(wishes);
  phone.hasMicrophone ||= Boolean(wishes.audio);
  return stream;
};

// iOS: a page that is not recording may start a stream only during a tap.
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  if (phone.hasMicrophone || ["click", "touchend"].includes(window.event?.type)) {
    if (!phone.hasMicrophone && !this.muted) early.push(() => this.srcObject);
    return play.call(this);
  }
  phone.refusals += 1;
  return Promise.reject(new DOMException("", "NotAllowedError"));
};

// Android: sound that was opened before the microphone, and is still open, comes back as an echo.
const early = [];
window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    if (!phone.hasMicrophone) early.push(() => this.state !== "closed");
  }
};
phone.echoes = () => early.filter((isOpen) => isOpen()).length;
