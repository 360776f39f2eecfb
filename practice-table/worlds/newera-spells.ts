/**
 * The sample system's invented spells, as world items, so that they are there on the real system too.
 * Their catalogue ids start at 9001, far above the real ones.
 */

import backStair from "../systems/newera-sol366/packs/spells/back-stair.json" with { type: "json" };
import borrowedAfternoon from "../systems/newera-sol366/packs/spells/borrowed-afternoon.json" with {
  type: "json",
};
import countToThree from "../systems/newera-sol366/packs/spells/count-to-three.json" with { type: "json" };
import flinchWard from "../systems/newera-sol366/packs/spells/flinch-ward.json" with { type: "json" };
import innerTide from "../systems/newera-sol366/packs/spells/inner-tide.json" with { type: "json" };
import mothCourier from "../systems/newera-sol366/packs/spells/moth-courier.json" with { type: "json" };
import ninthEcho from "../systems/newera-sol366/packs/spells/ninth-echo.json" with { type: "json" };
import paperLanternMirage from "../systems/newera-sol366/packs/spells/paper-lantern-mirage.json" with {
  type: "json",
};
import readTheDust from "../systems/newera-sol366/packs/spells/read-the-dust.json" with { type: "json" };
import slowAvalanche from "../systems/newera-sol366/packs/spells/slow-avalanche.json" with { type: "json" };
import steadyHover from "../systems/newera-sol366/packs/spells/steady-hover.json" with { type: "json" };
import thimbleSpark from "../systems/newera-sol366/packs/spells/thimble-spark.json" with { type: "json" };
import warmPockets from "../systems/newera-sol366/packs/spells/warm-pockets.json" with { type: "json" };

export const SPELLS = {
  backStair,
  borrowedAfternoon,
  countToThree,
  flinchWard,
  innerTide,
  mothCourier,
  ninthEcho,
  paperLanternMirage,
  readTheDust,
  slowAvalanche,
  steadyHover,
  thimbleSpark,
  warmPockets,
};
