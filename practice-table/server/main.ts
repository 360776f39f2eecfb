/** The program behind `cargo xtask demo`. */
import { parseArgs } from "node:util";
import { GENERATIONS } from "../protocol.ts";
import { worlds } from "../worlds/index.ts";
import { readPackage } from "./packages.ts";
import { BUILD, serve } from "./serve.ts";
import { Session } from "./session.ts";
import { type ScratchServer, startSyncServer } from "./sync.ts";

const USUAL_PORT = 30_300;

async function main(): Promise<void> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: { module: text, system: text, port: text, sync: text, generation: text },
  });
  const asked = GENERATIONS.find((generation) => String(generation) === values.generation);
  if (values.generation && !asked) throw new Error(`--generation takes one of ${GENERATIONS.join(", ")}`);
  const modules = values.module ? [await readPackage("module", values.module)] : [];
  const given = values.system ? await readPackage("system", values.system) : undefined;

  const playable = worlds.filter(({ system }) => !given || system === given.manifest.id);
  if (playable.length === 0) {
    const known = new Intl.ListFormat("en-GB").format(new Set(worlds.map(({ system }) => system)));
    throw new Error(`there is no sample world for ${given?.manifest.id}, only for ${known}`);
  }
  const sessions = playable.map(async (world) => {
    const system = given ?? (await readPackage("system", `${BUILD}/systems/${world.system}`));
    // A world starts on the oldest Foundry that its system supports.
    const generation = asked && asked > world.generation ? asked : world.generation;
    return new Session({ ...world, generation }, `/${world.id}`, system, modules);
  });
  const sync = values.sync ? await startSync(values.sync) : undefined;
  const port = Number(values.port ?? USUAL_PORT);
  const { origin } = await serve(await Promise.all(sessions), port, sync && (() => sync.invitation())).catch(
    async (error) => {
      await sync?.stop();
      throw error;
    },
  );
  console.log(`The practice table is at ${origin}/`);
  if (sync) console.log(`The sync server is at ${sync.url}, and a Gamemaster's Share button invites to it.`);
  console.log("Nothing is saved. Press Ctrl+C to stop.");
}

async function startSync(program: string): Promise<ScratchServer> {
  const server = await startSyncServer(program);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => server.stop().finally(() => process.exit()));
  }
  return server;
}

main().catch(({ code, message }: NodeJS.ErrnoException) => {
  console.error(`error: ${message}${code === "EADDRINUSE" ? "\nChoose another port with --port." : ""}`);
  process.exit(1);
});
