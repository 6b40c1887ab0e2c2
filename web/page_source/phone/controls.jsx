// Buttons, forms and scrolling areas.

import { classes } from "../shared/pieces.jsx";
import { openSheet, send } from "./store.js";

/** @param {ButtonProps} props */
export function Button(props) {
  return <button type="button" {...props} />;
}

/** @param {{ sheet: SheetName, sheetProps?: SheetProps } & ButtonProps} props */
export function SheetButton({ sheet, sheetProps, ...props }) {
  return <Button aria-haspopup="dialog" onClick={() => openSheet(sheet, sheetProps)} {...props} />;
}

/**
 * The host's way to an item of the menu without opening it.
 * @param {{ item: string } & ButtonProps} props
 */
export function MenuButton({ item, ...props }) {
  return <Button class="primary" onClick={() => send("/api/menu", { item })} {...props} />;
}

/**
 * A line of a menu.
 * @param {{ label: Children, value?: string, opens?: boolean } & ButtonProps} props
 */
export function Row({ label, value, opens, ...props }) {
  return (
    <Button class={classes("row", opens && "opens")} {...props}>
      <span>{label}</span>
      {value && <span class="value">{value}</span>}
    </Button>
  );
}

/**
 * @template {Record<string, string>} Values
 * @param {{ onValues: (values: Values) => unknown, children: Children }} props
 */
export function Form({ onValues, children }) {
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    onValues(/** @type {Values} */ (Object.fromEntries(new FormData(event.currentTarget))));
  };
  return <form onSubmit={submit}>{children}</form>;
}

/** @param {{ label: string } & InputProps} props */
export function Field({ label, ...props }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input autoComplete="off" autoCorrect="off" spellcheck={false} dir="auto" {...props} />
    </label>
  );
}

/** @param {ButtonProps} props */
export function Submit(props) {
  return <button type="submit" class="primary" {...props} />;
}

/**
 * A part of the page that may scroll, which a keyboard must be able to reach.
 * @param {{ class: string, label: string, children: Children }} props
 */
export function Scroller({ class: kind, label, children }) {
  return (
    <div key={label} class={`scroller ${kind}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
