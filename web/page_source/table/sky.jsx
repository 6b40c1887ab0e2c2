// The sky and the rooftops, on which night falls and dawn breaks.

import { useLayoutEffect } from "preact/hooks";

// Each house's left edge, width and height.
const HOUSES = [[2, 7, 5], [10, 5, 8], [17, 8, 4], [28, 6, 6], [37, 7, 3], [51, 6, 3], [103, 6, 3], [115, 7, 4], [125, 6, 6], [134, 4, 11], [139, 8, 5], [150, 7, 7]];
const STARS = Array.from({ length: 70 }, (_, star) => [(star * star * 37 + star * 11) % 160, (star * star * 13 + star * 29) % 67, 0.08 + (star % 4) * 0.04]);
const GROUND = 81;

/** @param {{ sky: string, hasMoon: boolean }} props The moon has the middle of the village, if that is free. */
export function Sky({ sky, hasMoon }) {
  useLayoutEffect(() => void (document.documentElement.dataset.sky = sky), [sky]);
  return (
    <div class="sky" aria-hidden="true">
      <div class="daylight" />
      <svg viewBox="0 0 160 90" preserveAspectRatio="xMidYMax slice">
        <g class="stars">
          {STARS.map(([x, y, radius]) => (
            <circle cx={x} cy={y} r={radius} />
          ))}
        </g>
        <g class="sun">
          <circle cx="80" cy="78" r="26" opacity="0.1" />
          <circle cx="80" cy="78" r="17" opacity="0.14" />
          <circle cx="80" cy="78" r="10" opacity="0.3" />
        </g>
        {hasMoon && <path class="moon" d="M83 35a10.5 10.5 0 1 0 6.5 15.5a8.6 8.6 0 0 1-6.5-15.5z" />}
        <path class="hills" d="M0 72q20-9 45 1t55 3t60-7V90H0z" />
        <path class="roofs" d={`M0 ${GROUND - 1.5}H160V90H0z${HOUSES.map(([x, width, height]) => `M${x} ${GROUND}v${-height}h-0.7l${width / 2 + 0.7} -3.5l${width / 2 + 0.7} 3.5h-0.7v${height}z`).join("")}`} />
        <path class="windows" d={HOUSES.map(([x, width, height]) => `M${x + width / 2 - 0.5} ${GROUND - height - 0.4}h1v1.4h-1z`).join("")} />
      </svg>
    </div>
  );
}
