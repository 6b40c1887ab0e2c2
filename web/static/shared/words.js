// All of the pages' own words. What a game says comes from the box.

const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

export const words = {
  brand: "Duskbox",
  list: (items) => items.join(", "),
  close: "Close",
  back: "Back",
  cancel: "Cancel",
  save: "Save",
  loading: "One moment…",
  connecting: "Looking for the box…",
  offline: "Offline. Check your Wi-Fi: this page keeps trying.",
  unreachable: "The box did not answer. Check your Wi-Fi, then try again.",
  paused: "Paused",
  timeLeft: "Time left",
  hours: (hours, minutes) => `${hours}h ${minutes}m`,
  die: (face) => `The die shows ${face}`,
  narrator: "The narrator",

  bar: { rules: "Rules", secrets: "Secrets", more: "More" },

  players: {
    title: "Players",
    here: (number) => `${count(number, "player")} here`,
    you: "you",
    host: "host",
    bot: "bot",
    away: "away",
    sittingOut: "sitting out",
    out: "out",
    left: "left",
    reading: "reading",
    watching: "watching",
    winner: "winner",
    votesFor: (name) => `votes for ${name}`,
    outList: (names) => `Out: ${names}`,
    withBadge: (name, badge) => `${name} (${badge})`,
  },

  votes: {
    title: "Votes",
    needed: (number, yours) => `It takes ${count(number, "vote")}.${yours ? ` ${yours} against you.` : ""}`,
    count: (number) => count(number, "vote"),
    of: (number, majority) => `${number} of ${majority}`,
    you: "You",
  },

  join: {
    playing: "Tonight we play",
    name: "Your name",
    button: "Join",
    first: "Nobody is here yet. The first to join is the host.",
    underWay: "A game is under way. Join to watch it, and you have a seat in the next.",
    locked: "The table is locked. Ask the host to unlock it.",
    takeBack: "Take my seat back",
    whichSeat: "New phone, or another browser? Pick your name, and the box asks the table.",
    asking: (name) => `Asking for the seat of ${name}`,
    holdNext: "Ask someone to hold the big button on the box.",
    afterNight: "The box will ask the table once everyone's eyes are open.",
    lapsed: "The request lapsed, or was refused. You can ask again.",
    unseated: "This phone no longer has a seat.",
  },

  request: {
    how: "Holding the big button on the box allows it.",
    refuse: "Refuse",
    mine: "No, that is my seat",
  },

  lobby: {
    title: "Lobby",
    game: "Game",
    settings: "Settings",
    bots: "Bots",
    invite: "Invite",
    seat: "My seat",
    deal: "Deal",
    sitIn: "Deal me in",
    share: (label, share) => `${label} ${Math.round(share * 100)}%`,
    odds: (minutes) => `About ${minutes} min. From simulated play.`,
    lopsided: "Lopsided: one side wins most games like this.",
  },

  seat: {
    name: "Name",
    sayAs: "How the narrator says it",
    sayAsHelp: "Spell it as it sounds, such as Shivawn for Siobhán.",
    sitOut: "Sit out",
    leave: "Leave the table",
    leaveSure: "Give up your seat and your score?",
    leaveGame: "Leave in mid-game? The box asks the table first.",
  },

  wifi: {
    title: "Add a Wi-Fi network",
    help: "Hold the big button on the box to confirm. Every phone must then join that network too.",
    name: "Network name",
    password: "Password",
    button: "Ask the box to join",
  },

  menu: {
    title: "Host's menu",
    sure: (labels) => `${labels.join(": ")}?`,
    confirm: "Are you sure?",
    yes: "Yes, do it",
  },

  codes: {
    title: "Join code",
    wifi: "1. Join the Wi-Fi",
    then: "2. Take a seat",
    page: "Scan to take a seat",
    password: (password) => `Password: ${password}`,
    picture: (heading) => `QR code: ${heading}`,
    none: "The box has no network yet.",
  },

  play: {
    hold: "Hold to see your card",
    keepHolding: "Keep your finger down, or tap Secrets at the top.",
    resume: "Resume",
    story: "Story",
    storyTitle: "The story so far",
    noStory: "Nothing has happened yet.",
    table: "At the table",
    confirm: "Confirm",
    stillReading: (number) => `${count(number, "player")} still reading`,
    send: "Send",
    length: (used, limit) => `${used} of ${limit} characters`,
    messages: "Messages",
    noMessages: "No messages yet.",
  },

  night: {
    pad: "The pad. Keep tapping here while your eyes are shut.",
    wake: "Open your eyes",
    stopTapping: "You can stop tapping.",
    awake: "My eyes are open",
  },

  secrets: {
    title: "Your secrets",
    noCard: "No card",
    stash: "You also have",
    letGo: "Let go to hide it.",
    moreNotes: "The rest is under Secrets, at the top.",
  },

  guide: { title: "How to play", cards: "The cards" },

  over: {
    won: "You win!",
    lost: "Not this time.",
    winners: (names) => `Won by ${names}`,
    reveal: "Cards",
    awards: "Awards",
    recap: "Recap",
    scores: "Scores",
    noAwards: "No awards this time.",
    again: "Back to the lobby",
  },

  scores: { title: "Tonight's scores", player: "Player", wins: "Wins", games: "Games" },

  card: {
    lead: "Pull up a chair.",
    how: "Point your phone's camera at the code, and type your name. There is no app to install.",
    print: "Print this card",
  },

  box: {
    lead: "This is the box, on your computer: the same screen, pixel for pixel, and the same buttons.",
    screen: (heading, next) => `The box's screen: ${heading}. Next: ${next}.`,
    buttons: { back: "Back", select: "Select", next: "Next" },
    keys: { back: "B", select: "S", next: "N" },
    help: {
      next: "deals, confirms and moves the game on. Held, it allows a request.",
      select: "steps through the menu, or repeats the last line. Held, it adds 30 seconds.",
      back: "pauses, or goes up in the menu. Held, it shuts the box down.",
    },
    controls: "The buttons",
    holding: "Click a button or press its key. To hold it, keep it down until it fills, or add Shift.",
    silent: "The narrator has said nothing yet.",
    stopped: "The box is not running. This page waits for it.",
    join: "Play with friends",
    scan: "Phones on the same Wi-Fi scan the code on the screen, or open",
    alone: "Try it alone",
    steps: [
      "Open Seat 1, and type a name. You are the host.",
      "Tap Bots there, and fill the table.",
      "Tap Deal, or press Next here.",
    ],
    seat: (number) => `Seat ${number}`,
    seats: "Each seat opens as a phone of its own. If your browser can't find them, use Chrome or Firefox.",
    table: "Show the table on a TV",
    card: "Print a table card",
  },
};
