/** An owner's window: the library's worlds, invitations, and the server's backups. */

import { asRefusal } from "../../../base/refused";
import { say } from "../../../base/words";
import { copyButton } from "../../../ui/copying";
import { render } from "../../../ui/templates";
import { syncNow } from "../sync";
import { invitation, isLoopback } from "../sync/address";
import { requirePairing } from "../sync/credentials";
import { openAddress } from "../sync/dialog";
import { checkWorlds, invite, isLastOwner, revoke } from "../sync/owning";
import { changeWorld, ROLES, type Role, type Worlds } from "../sync/server";
import { confirmed } from "./amending";
import { moment } from "./history";
import { openSideWindow } from "./side-window";

/** The server does not announce a world that pairs. */
const ASKING_MS = 3_000;

const roleOptions = (chosen: Role) =>
  ROLES.map((value) => ({ value, label: say(`Library.Worlds.Role.${value}`), selected: value === chosen }));

function backupNote({ backsUp, lastBackup }: Worlds): string {
  if (!backsUp) return say("Library.Worlds.NoBackups");
  return lastBackup
    ? say("Library.Worlds.LastBackup", { time: moment(lastBackup) })
    : say("Library.Worlds.NoBackupYet");
}

export function openWorlds(): Promise<void> {
  let listed: Worlds | undefined;
  let role: Role = "editor";
  let invited: { text: string; role: Role; until: number; worlds: number } | undefined;
  const nameOf = (id: string) => listed?.worlds.find((world) => world.id === id)?.name ?? id;

  async function draw(): Promise<string> {
    const pairing = requirePairing();
    let problem: string | undefined;
    try {
      listed = await checkWorlds(pairing);
    } catch (error) {
      problem = asRefusal(error).message;
    }
    const { worlds = [] } = listed ?? {};
    // It has run out, or a world has used it.
    if (invited && (invited.until < Date.now() || invited.worlds < worlds.length)) invited = undefined;
    return render("library/worlds", {
      problem,
      owner: pairing.role === "owner",
      worlds: worlds
        .filter(({ revoked }) => !revoked)
        .map((world) => ({
          ...world,
          own: world.id === pairing.member.id,
          joined: moment(world.joinedAt),
          roles: roleOptions(world.role),
        })),
      revoked: worlds.flatMap(({ name, revoked }) => (revoked ? name : [])).join(say("Comma")),
      roles: roleOptions(role),
      invited: invited && {
        value: invited.text,
        name: say("Library.Worlds.Invitation"),
        note: say("Library.Worlds.Invited", {
          role: say(`Library.Worlds.Role.${invited.role}`),
          time: moment(invited.until),
        }),
      },
      url: pairing.url,
      loopback: isLoopback(pairing.url),
      backup: listed && backupNote(listed),
    });
  }

  async function changeRole(id: string, to: Role): Promise<void> {
    const pairing = requirePairing();
    const isOwn = id === pairing.member.id;
    // The server refuses the last owner, so there is then nothing to ask.
    if (isOwn && !(await isLastOwner()) && !(await confirmed("StepDown", {}))) return;
    await changeWorld(pairing, id, to);
    if (isOwn) await syncNow();
  }

  const frame = { title: say("Library.Worlds.Title"), icon: "fa-solid fa-globe", everyMs: ASKING_MS };
  return openSideWindow(frame, (redraw) => ({
    draw,
    buttons: {
      copy: copyButton,
      address: () => openAddress().then(redraw),
      async invite() {
        const { code, minutes } = await invite(role);
        const text = invitation(requirePairing().url, code);
        invited = { text, role, until: Date.now() + minutes * 60_000, worlds: listed?.worlds.length ?? 0 };
        await redraw();
      },
      async revoke(id) {
        if (await confirmed("Revoke", { name: nameOf(id) })) await revoke(id).then(redraw);
      },
    },
    async change(field, { value, dataset: { value: id = "" } }) {
      if (field === "invited") role = value as Role;
      else await changeRole(id, value as Role);
    },
  }));
}
