// The codes that lead to the box: large in the lobby, and small in a corner during a game.

import { useResource } from "../shared/resource.js";
import { richText, text } from "../shared/words.js";

/** @param {{ table: Table, isLarge?: boolean }} props */
export function Codes({ table, isLarge = false }) {
  const codes = useResource("/api/codes", table.url);
  if (!codes) return null;
  const { wifi } = codes;
  const page = codes.page && { ...codes.page, url: codes.page.url.replace(/^http:\/\/|\/$/g, "") };
  if (isLarge) {
    return (
      <div class="large-codes">
        {wifi && (
          <Code heading={text("codes.wifi")} image={wifi.image}>
            <bdi>{wifi.name}</bdi>
            <span>{richText("codes.password", { password: <bdi>{wifi.password}</bdi> })}</span>
          </Code>
        )}
        {page && (
          <Code heading={wifi ? text("codes.then") : text("codes.page")} image={page.image}>
            <span class="address">{page.url}</span>
          </Code>
        )}
        {!page && <p>{text("codes.none")}</p>}
      </div>
    );
  }
  return (
    <div class="small-codes">
      {page && <p class="address">{page.url}</p>}
      {wifi && <img src={wifi.image} alt={text("codes.picture", { heading: text("codes.wifi") })} />}
      {page && <img src={page.image} alt={text("codes.picture", { heading: text("codes.page") })} />}
    </div>
  );
}

/** @param {{ heading: string, image: string, children: Children }} props */
function Code({ heading, image, children }) {
  return (
    <figure>
      <img src={image} alt={text("codes.picture", { heading })} />
      <figcaption>
        <strong>{heading}</strong>
        {children}
      </figcaption>
    </figure>
  );
}
