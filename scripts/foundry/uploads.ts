/** Files in Foundry's user data. */

import { MODULE } from "../base/module";
import { since } from "./versions";

const picker = () => (since(13) ? foundry.applications.apps.FilePicker.implementation : FilePicker);

/** An address with a scheme or a host, or one among the files that Foundry and its packages bring. */
const NOT_UPLOADED = /^\s*(?:[a-z][a-z\d+.-]*:|[/\\]{2}|\/?(?:icons|ui|cards|systems|modules)\/)/i;

/** Whether an address names a file that only this Foundry has. A system's placeholder, such as `{IMG}`, names none. */
export function isUploaded(address: string): boolean {
  return address.includes(".") && !NOT_UPLOADED.test(address);
}

/** Nothing, if Foundry does not have it. The address is read as an image element would read it. */
export async function readUploaded(address: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const response = await fetch(address, { mode: "same-origin", cache: "no-cache" }).catch(() => undefined);
  return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}

export const mayUpload = () => game.user.can("FILES_UPLOAD");

let folderMade: Promise<unknown> | undefined;

/** Saves a file in this world's own folder. Gives its address, or nothing if Foundry refused it. */
export async function upload(file: File): Promise<string | undefined> {
  const folder = `worlds/${game.world.id}/${MODULE}`;
  // Foundry refuses to make a folder that is there already.
  folderMade ??= picker()
    .createDirectory("data", folder)
    .catch(() => {});
  await folderMade;
  const reply = await picker()
    .upload("data", folder, file, {}, { notify: false })
    .catch(() => undefined);
  if (reply && "path" in reply) return reply.path;
  folderMade = undefined;
  return undefined;
}
