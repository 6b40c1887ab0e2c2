// The TV: the village as a circle, and whatever the narrator is telling of it.

import "../shared/base.css";
import "../shared/pieces.css";
import "./frame.css";
import "./sky.css";
import "./village.css";
import "./middle.css";
import "./side.css";
import "./results.css";

import { useLayoutEffect, useState } from "preact/hooks";
import { drawPage } from "../shared/drawing.js";
import { WithEmblems } from "../shared/emblems.jsx";
import { Connecting } from "../shared/pieces.jsx";
import { followViews } from "../shared/stream.js";
import { Footer, Header } from "./frame.jsx";
import { pictureOf } from "./picture.js";
import { Results } from "./results.jsx";
import { Side } from "./side.jsx";
import { Sky } from "./sky.jsx";
import { Village } from "./village.jsx";

function Television() {
  const [view, setView] = useState(/** @type {(View & Partial<Box.TvView>) | null} */ (null));
  const [offline, setOffline] = useState(false);
  useLayoutEffect(() => {
    followViews("/api/events?public", {
      onView(latest) {
        // A copy, since the same view comes again once a new language's words have arrived.
        setView({ ...latest });
        setOffline(false);
      },
      onOffline: () => setOffline(true),
    });
  }, []);
  if (!view) return <Connecting offline={offline} />;
  const { table, show } = view;
  const picture = pictureOf(table, show ?? null);
  return (
    <WithEmblems of={table}>
      <Sky sky={picture.sky} hasMoon={!(picture.centre || table.track_details || picture.arrows.length || picture.facts.length || table.paused)} />
      <div class="screen">
        <Header table={table} picture={picture} />
        <main>
          {picture.isOver ? <Results table={/** @type {ResultsTable} */ (table)} picture={picture} /> : <Village table={table} picture={picture} />}
          {picture.hasSide && <Side table={table} />}
        </main>
        <Footer table={table} picture={picture} offline={offline} />
      </div>
    </WithEmblems>
  );
}

drawPage(<Television />);
