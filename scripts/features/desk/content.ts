/** What the desk shows, and what its buttons do. */

import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Desk, Tool } from "../../contracts/desk";
import type { Integration } from "../../contracts/integration";
import { cutOffOrders, endOrder, isGiving, resumeOrder } from "../../engine/party/giving";
import { isClockBehind, type Order as PartyOrder, stillToServe } from "../../engine/party/orders";
import { discard, resume } from "../../engine/writing/recovery";
import { actorAt } from "../../foundry/actors";
import { nameOf } from "../../foundry/visibility";
import { type PanelContent, refreshPanels } from "../../ui/panel";
import { render } from "../../ui/templates";
import { lastEntry } from "../log/last-entry";
import { openLog } from "../log/window";
import { openActorPanel } from "../panel/actor-panel";
import { askAndGive, giveCommand } from "../panel/commands";
import { hasBusiness, type RosterRow, roster } from "./roster";
import { type Order, requestsContext, rowContext } from "./rows";
import { nextDayTool } from "./time";

function existing(uuid: string): Actor {
  const actor = actorAt(uuid);
  if (!actor) throw refusal("missing-document");
  return actor;
}

/** A row does not show the last action, so the GM is told what it was before it goes. */
async function undo(integration: Integration, actor: Actor): Promise<void> {
  const last = lastEntry(integration, actor);
  if (!last) return;
  await askAndGive(integration, actor, {
    title: say("Desk.Undo.Name"),
    submit: say("Desk.Undo.Name"),
    icon: "fa-solid fa-rotate-left",
    template: "question",
    context: { text: say("Desk.Undo.Question", { action: last.title }), lines: last.lines },
    read: () => ({ type: "undo", record: last.id }),
  });
}

function orderContext(order: PartyOrder) {
  const names = stillToServe(order).map(nameOf).join(say("Comma"));
  const parts = [
    say("Desk.Order.CutOff", { label: order.label }),
    names && say("Desk.Order.Waiting", { names }),
    isClockBehind(order) && say("Desk.Order.Clock"),
  ];
  return { message: parts.filter(Boolean).join(" "), value: order.id, about: "-order" };
}

const withOrder = (work: (order: PartyOrder) => Promise<unknown>) => (id: string) =>
  Promise.all(
    cutOffOrders()
      .filter((order) => order.id === id)
      .map(work),
  );

export function deskContent(integration: Integration, desk: Desk): PanelContent {
  const forAll = [...desk.forAll, nextDayTool(integration)];
  /** By UUID, the ticks that the GM has changed. The players' characters begin ticked. */
  const ticks = new Map<string, boolean>();
  let everyone = false;
  let shown: RosterRow[] = [];
  let html = "";

  const isChosen = ({ actor }: RosterRow) => ticks.get(actor.uuid) ?? actor.hasPlayerOwner;
  const actorsOf = (seats: RosterRow[]) => seats.map(({ actor }) => actor);
  const toolsContext = (tools: Tool[], action: string, closed = false) =>
    tools.map((tool, value) => ({ ...tool, action, value, closed }));

  async function draw(): Promise<string> {
    // Otherwise every row would be drawn again at every write for every character.
    if (isGiving() && html) return html;
    // A row stays once it is there, so that it does not vanish under the click that clears it.
    const staying = new Set(shown.map(({ actor }) => actor.uuid));
    shown = roster(integration, desk, everyone).filter(
      (seat) => everyone || seat.actor.hasPlayerOwner || hasBusiness(seat) || staying.has(seat.actor.uuid),
    );
    const chosen = shown.filter(isChosen).length;
    html = await render("desk/window", {
      forChosen: toolsContext(desk.forChosen, "for-chosen", chosen === 0),
      forAll: toolsContext(forAll, "for-all"),
      orders: cutOffOrders().map(orderContext),
      requests: shown.flatMap(requestsContext),
      rows: shown.map((seat) => rowContext(seat, isChosen(seat))),
      allChosen: chosen > 0 && chosen === shown.length,
      chosen,
      everyone,
      idle: desk.idle,
    });
    return html;
  }

  return {
    draw,
    buttons: {
      "for-chosen": (at) => desk.forChosen[Number(at)]?.run(actorsOf(shown.filter(isChosen)), desk),
      "for-all": (at) => forAll[Number(at)]?.run(actorsOf(roster(integration, desk)), desk),
      command(json, event) {
        const { uuid, command }: Order = JSON.parse(json);
        return giveCommand(integration, existing(uuid), command, event);
      },
      resume: (uuid) => resume(integration, existing(uuid)).then(refreshPanels),
      discard: (uuid) => discard(integration, existing(uuid)).then(refreshPanels),
      "resume-order": withOrder((order) => resumeOrder(integration, order)),
      "discard-order": withOrder(endOrder),
      sheet: (uuid) => existing(uuid).sheet?.render(true),
      panel: (uuid) => openActorPanel(integration, existing(uuid)),
      log: (uuid) => openLog(integration, existing(uuid)),
      undo: (uuid) => undo(integration, existing(uuid)),
      correct: (uuid) => askAndGive(integration, existing(uuid), desk.correction(existing(uuid))),
    },
    change(field, { checked, dataset }) {
      if (field === "one") ticks.set(dataset.value ?? "", checked);
      if (field === "all") for (const { actor } of shown) ticks.set(actor.uuid, checked);
      if (field === "everyone") [everyone, shown] = [checked, []];
    },
  };
}
