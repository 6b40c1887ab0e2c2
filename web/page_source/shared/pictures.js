// A page comes with the pictures of the game that is chosen, and fetches another game's as soon as that is.
//
// Every page fetches the same whole sheet at the same public moment, so no request shows who holds which card.

/* global ILLUSTRATED_GAMES */

const RETRY_MS = 2000;

const wanted = new Set([document.documentElement.dataset.game]);

/** @param {string} game */
export function loadPictures(game) {
  if (wanted.has(game) || !ILLUSTRATED_GAMES.includes(game)) return;
  wanted.add(game);
  link(`/pictures/${game}.css`);
}

export function loadAllPictures() {
  ILLUSTRATED_GAMES.forEach(loadPictures);
}

/**
 * It tries again by the clock, since the moment of a new view may be a secret.
 * @param {string} href
 */
function link(href) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  sheet.onerror = () => {
    sheet.remove();
    setTimeout(link, RETRY_MS, href);
  };
  document.head.append(sheet);
}
