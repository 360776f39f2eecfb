/** The window's contents, put together and kept up to date. */

import { refusal, reporting } from "../../../base/refused";
import type { Integration } from "../../../contracts/integration";
import { type Handlers, onButtons } from "../../../ui/buttons";
import { Panel } from "../../../ui/panel";
import { firstSteps } from "../../welcome/steps";
import { exportLibrary } from "../items";
import { newSpell } from "../items/drafts";
import { bringPictures } from "../pictures/bringing";
import { conceal, reveal } from "../revealing";
import { pictureChanges } from "../settings";
import { held, onLibraryChange } from "../store";
import { onSyncStatus } from "../sync";
import { confirmed } from "./amending";
import { Browser, slot } from "./browser";
import { catalogue } from "./catalogue";
import { copiesBar } from "./copies-bar";
import { hideMissingPicture } from "./list";
import { recallNames } from "./names";
import { Preview } from "./preview";
import { isListed } from "./rows";
import { syncBar } from "./sync-bar";
import { wireTransfers } from "./transfers";

/** The preview waits for a pause in typing, and the list for a burst of changes to gather. */
const PAUSE_MS = 100;

export class LibraryView {
  readonly #browser: Browser;
  readonly #preview: Panel;
  readonly #syncBar: Panel | undefined;
  readonly #copiesBar: Panel | undefined;
  readonly #handlers: Handlers;
  readonly #subscriptions: (() => void)[] = [];
  #previewed: string | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #refreshing: ReturnType<typeof setTimeout> | undefined;
  #recalling = false;

  constructor(integration: Integration | undefined, root: HTMLElement) {
    const browser = new Browser(root, (typing) => this.#onBrowse(typing));
    const preview = new Preview(
      integration,
      () => browser.list.chosen,
      () => this.#preview.refresh(),
    );
    this.#browser = browser;
    const steps = game.user.isGM && integration && firstSteps(integration);
    const isEmpty = () => !browser.rows.some(isListed) && !browser.list.selected;
    const content = {
      buttons: preview.buttons,
      change: preview.change.bind(preview),
      draw: () => preview.draw().then((html) => (steps && isEmpty() ? steps() : html)),
    };
    this.#preview = mount(new Panel(content), slot(root, "preview"));
    slot(root, "preview").addEventListener("error", hideMissingPicture, true);
    const transfers = game.user.isGM
      ? wireTransfers(integration, root, browser.list, () => preview.held)
      : {};
    this.#handlers = { ...this.#buttons(integration), ...transfers };
    onButtons(root, this.#handlers);
    if (!game.user.isGM) return;
    this.#copiesBar = integration && mount(new Panel(copiesBar(integration)), slot(root, "copies"));

    const bar = mount(new Panel(syncBar(integration, () => browser.reset("conflict"))), slot(root, "sync"));
    this.#syncBar = bar;
    this.#subscriptions.push(
      onLibraryChange(() => this.refreshSoon()),
      pictureChanges.add(() => this.refreshSoon()),
      browser.list.draws.add(
        foundry.utils.debounce(
          () => void bringPictures(browser.list.inView.flatMap(({ id }) => held(id) ?? [])),
          PAUSE_MS,
        ),
      ),
      onSyncStatus(foundry.utils.debounce(() => void bar.refresh(), PAUSE_MS)),
    );
  }

  /** Does what a button does. */
  press(button: string): unknown {
    return this.#handlers[button]?.("", new MouseEvent("click"));
  }

  /** Call it once the view is in a page. */
  start(): void {
    this.#refresh();
    this.#browser.search.focus();
  }

  stop(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    clearTimeout(this.#typing);
    clearTimeout(this.#refreshing);
  }

  refreshSoon(): void {
    this.#refreshing ??= setTimeout(() => void reporting(() => this.#refresh()), PAUSE_MS);
  }

  #refresh(): void {
    clearTimeout(this.#refreshing);
    this.#refreshing = undefined;
    this.#browser.setRows(catalogue());
    void this.#syncBar?.refresh();
    void this.#copiesBar?.refresh();
    this.#onBrowse(false);
  }

  #onBrowse(typing: boolean): void {
    clearTimeout(this.#typing);
    if (typing) {
      this.#typing = setTimeout(() => this.#onBrowse(false), PAUSE_MS);
      return;
    }
    const id = this.#browser.list.selected?.id;
    if (id !== this.#previewed) this.#preview.element.parentElement?.scrollTo(0, 0);
    this.#previewed = id;
    void this.#preview.refresh();
    if (this.#browser.state === "removed") void this.#recallNames();
  }

  async #recallNames(): Promise<void> {
    if (this.#recalling) return;
    this.#recalling = true;
    if (await recallNames()) this.refreshSoon();
    this.#recalling = false;
  }

  #buttons(integration: Integration | undefined): Handlers {
    const shown = () => {
      // The list may still be gathering changes that the user has already been told of.
      if (this.#refreshing !== undefined) this.#refresh();
      const entries = this.#browser.shown.flatMap(({ id }) => held(id) ?? []);
      const present = entries.filter(({ content, rivals }) => content !== null || rivals.length > 0);
      if (present.length === 0) throw refusal("no-entry-listed");
      return present;
    };
    return {
      clear: () => {
        this.#browser.reset();
        this.#browser.search.focus();
      },
      new: () => newSpell(integration),
      "choose-all": () => this.#browser.list.chooseAll(),
      export: () => exportLibrary(shown()),
      "conceal-all": () => conceal(shown().map(({ id }) => id)),
      "reveal-all": async () => {
        const ids = shown().map(({ id }) => id);
        if (await confirmed("RevealAll", { count: ids.length })) await reveal(ids);
      },
    };
  }
}

function mount(panel: Panel, place: HTMLElement): Panel {
  // A sheet's panel is styled as a box of its own.
  panel.element.className = "";
  place.append(panel.element);
  return panel;
}
