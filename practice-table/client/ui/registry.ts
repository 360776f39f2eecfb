import { windows } from "../apps/v1/application";
import type { ChatLog } from "./chat-log";
import type { CombatTracker } from "./combat-tracker";
import type { CompendiumDirectory } from "./compendium";
import type { Directory } from "./directory";
import { Notifications } from "./notifications";
import type { Sidebar } from "./sidebar";

interface Panels {
  actors: Directory;
  items: Directory;
  compendium: CompendiumDirectory;
  chat: ChatLog;
  combat: CombatTracker;
  sidebar: Sidebar;
}

const always = { notifications: new Notifications(), windows };

/** Foundry's `ui`. The panels are added when the interface is rendered. */
export const ui: typeof always & Partial<Panels> = always;
