const ZOOMS = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35];

/**
 * Lowers the element's `--zoom`, but not below `least`, until its content fits downwards or `across`. Says whether it does.
 * @param {HTMLElement} element
 * @param {{ least?: number, across?: boolean }} options
 */
export function shrinkToFit(element, { least = 0, across = false } = {}) {
  return ZOOMS.filter((zoom) => zoom >= least).some((zoom) => {
    element.style.setProperty("--zoom", String(zoom));
    return across ? element.scrollWidth <= element.clientWidth : element.scrollHeight <= element.clientHeight;
  });
}
