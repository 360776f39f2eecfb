/** What owners, GMs and players with phones do. */
import type { Browser, Page } from "@playwright/test";
import type { Table } from "../../practice-table/drive.ts";
import { syncBar } from "../library/sync-steps.ts";
import { button, dialog } from "../play.ts";

const GIF = Buffer.from("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=", "base64");

/** A red dot. What follows its end tells one from another. */
export const picture = (salt: string) => Buffer.concat([GIF, Buffer.from(salt)]);

/** Puts a file in the world's folder, and gives its address. */
export function uploaded({ session }: Table, name: string, bytes = picture(name)): string {
  const path = `worlds/${session.world.id}/${name}`;
  session.userData.files.set(path, bytes);
  return encodeURI(path);
}

export const savedFiles = ({ session }: Table) => [...session.userData.files.values()];

export const sharing = (page: Page, title: string) =>
  page.locator(".scriptorium-window", { has: page.locator(".window-title", { hasText: title }) });

export async function openSharing(page: Page, title: "Worlds" | "Reading room") {
  await button(await syncBar(page), `${title}…`).dispatchEvent("click");
  await sharing(page, title).waitFor();
  return sharing(page, title);
}

export async function pasteInvitation(page: Page, invitation: string): Promise<void> {
  await button(await syncBar(page), "Pair…").click();
  await dialog(page).getByLabel("Invitation or address").fill(invitation);
  await button(dialog(page), "Pair").click();
  await dialog(page).waitFor({ state: "detached" });
}

export async function phone(browser: Browser, address: string): Promise<Page> {
  const page = await (await browser.newContext({ viewport: { width: 360, height: 740 } })).newPage();
  await page.goto(address);
  return page;
}

/** A page's HTML, or its status if it does not open. */
export async function read(address: string): Promise<string> {
  const response = await fetch(address);
  return response.ok ? response.text() : String(response.status);
}

/** The code of the refusal that a call of `api.library` ends in, or else what it gives. */
export const calling = (page: Page, call: string) =>
  page.evaluate<string>(`game.modules.get("scriptorium").api.library.${call}.catch(({ code }) => code)`);
