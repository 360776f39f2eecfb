import type { NewEraActor } from "./actor.ts";
import { resource } from "./config.ts";

interface Action {
  name: string;
  img: string;
  description: string;
  difficulty?: number;
  /** A button with a formula rolls it. The one without opens the Sleep dialog. */
  button: { label: string; formula?: string; caption?: string };
}

const REST: Action = {
  name: "Rest for the Night",
  img: resource("bed"),
  description: "Eight hours bring all energy back. A nap brings back a little.",
  button: { label: "Sleep" },
};

/** Like its namesake in the real system, it posts a roll and changes nothing. */
const LEARN: Action = {
  name: "Learn a Spell",
  img: resource("scroll-unfurled"),
  description: "Rolls Wisdom, and leaves the rest to the table.",
  difficulty: 10,
  button: { label: "Meditate", formula: "1d20+@abilities.wisdom.mod", caption: "Meditation check" },
};

/** What the Actions tab shows. The choice of action is stored on the actor. */
export function actionsOf({ system, isCharacter }: NewEraActor) {
  const groups = [
    { category: "exploration", title: "Adventuring", actions: [REST], shown: isCharacter },
    { category: "magic", title: "Magic", actions: [LEARN], shown: system.casterLevel > 0 },
  ];
  const { category, index } = system.lastAction;
  return {
    selected: groups.find((group) => group.category === category)?.actions[index],
    groups: groups.filter((group) => group.shown),
  };
}
