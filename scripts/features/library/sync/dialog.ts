import { requireGM } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import { ask } from "../../../ui/dialog";
import { currentPairing } from "./credentials";
import { changeAddress, pair } from "./pairing";
import { worldSync } from "./world";

/** Asks for an invitation, or an address and a code. The dialog stays open, and says why, until they work or it is closed. */
export async function openPairing(): Promise<void> {
  requireGM();
  const paired = await ask("library-pairing", {
    title: say("Library.Sync.Pair.title"),
    icon: "fa-solid fa-link",
    submit: say("Library.Sync.Pair.submit"),
    template: "library/pair",
    context: { url: currentPairing()?.url ?? worldSync().url },
    width: 460,
    read: (form: { url: string; code: string }) => form,
    attempt: ({ url, code }) => pair(url, code),
  });
  const library = currentPairing()?.library.name;
  if (paired && library) notify("info", say("Library.Sync.Pair.done", { library }));
}

export async function openAddress(): Promise<void> {
  await ask("library-address", {
    title: say("Library.Sync.Address.title"),
    icon: "fa-solid fa-link",
    submit: say("Library.Sync.Address.submit"),
    template: "library/address",
    context: { url: currentPairing()?.url },
    width: 460,
    read: (form: { url: string }) => form,
    attempt: ({ url }) => changeAddress(url),
  });
}
