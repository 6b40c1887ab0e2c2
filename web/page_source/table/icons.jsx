// Small marks. Each has a shape of its own, so that none rests on colour.

const PATHS = {
  crown: "M3 19L1.5 6l6 5L12 3l4.5 8l6-5L21 19z",
  yes: "M5.5 12.5l4.5 4.5l8.5-10",
  no: "M7 7l10 10M17 7L7 17",
  flame: "M12 1c1 6 7 8 7 15a7 7 0 0 1-14 0c0-3 1.5-5 3-6.5c0 2 1 3 2 3.5c-1-4 0-9 2-12z",
  smoke: "M12 23v-4M12 16c-6-4 5-6 1-10c-1.5-1.5-1-3 0-5",
  pause: "M5 3h5v18H5zM14 3h5v18h-5z",
};

/** @param {{ name: keyof typeof PATHS, label?: string }} props */
export function Icon({ name, label }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}
