/** What a game puts on a character's page in the reading room. It is drawn from what the rules show to any player. */

import type { Data } from "../base/module";

export interface PageItem {
  name: string;
  note?: string | undefined;
  /** The spell whose stat block is to be shown. */
  spell?: Data | undefined;
}

export interface PageSection {
  heading: string;
  note?: string | undefined;
  img?: string | null | undefined;
  items: PageItem[];
}
