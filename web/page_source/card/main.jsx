// A card to print and stand on the table.

import "../shared/base.css";
import "../shared/pieces.css";
import "./card.css";

import { drawPage } from "../shared/drawing.js";
import { Art, JoinCodes } from "../shared/pieces.jsx";
import { useResource } from "../shared/resource.js";
import { usePublicTable } from "../shared/stream.js";
import { text } from "../shared/words.js";

function TableCard() {
  // The table brings the box's language and its address as they change.
  const { table } = usePublicTable();
  const codes = useResource("/api/codes", table?.url, { keep: true });
  return (
    <main>
      <div class="paper">
        <Art id="back" />
        <h1>{text("brand")}</h1>
        <p class="lead">{text("card.lead")}</p>
        {codes ? <JoinCodes {...codes} /> : <p>{text("connecting")}</p>}
        <p>{text("card.how")}</p>
      </div>
      <button type="button" class="primary" onClick={() => print()}>
        {text("card.print")}
      </button>
    </main>
  );
}

drawPage(<TableCard />);
