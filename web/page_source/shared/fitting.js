const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35];

/** Lowers the element's `--zoom` until its content fits, for what nobody can scroll: a TV, or a held card. */
export function shrinkToFit(element) {
  for (const zoom of ZOOMS) {
    element.style.setProperty("--zoom", zoom);
    if (element.scrollHeight <= element.clientHeight) return;
  }
}
