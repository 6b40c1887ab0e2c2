/**
 * For what has to be there by now, though its type allows that it isn't.
 * @template T
 * @param {T | null | undefined} value
 */
export function sure(value) {
  if (value === null || value === undefined) throw new TypeError("Something that the page relies on is missing.");
  return value;
}
