/** Serves worlds on loopback, each under a route prefix of its own. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Session } from "./session.ts";

/** What `practice-table/build.ts` writes. The bundled server is one folder deep as well. */
export const BUILD = fileURLToPath(new URL("../build", import.meta.url));

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/** Gives an invitation to the demo's sync server. */
export type Invite = () => Promise<string>;

/** For each start of a path under the session's prefix, what answers the rest. The first match wins. */
function routes(session: Session, invite?: Invite): [start: string, handler: Handler][] {
  const files = (folder: string) => sirv(folder, { dev: true });
  const own = files(`${BUILD}/public`);
  const json = (value: unknown): Handler => {
    return (_, response) => response.setHeader("content-type", "application/json").end(JSON.stringify(value));
  };
  return [
    ...session.packages.flatMap(({ kind, manifest, folder, packs }): [string, Handler][] => [
      [`/${kind}s/${manifest.id}/`, files(folder)],
      ...packs.map(({ metadata, sources }): [string, Handler] => [`/packs/${metadata.id}/`, json(sources)]),
    ]),
    [
      "/user-data/",
      async (request, response) => json(await session.userData.receive(request))(request, response),
    ],
    [
      "/invitation/",
      async (request, response) => json((await invite?.().catch(console.error)) ?? null)(request, response),
    ],
    ["/", (request, response) => session.userData.send(request, response) || own(request, response)],
  ];
}

export async function serve(sessions: Session[], port = 0, invite?: Invite) {
  const table = sessions.flatMap((session) =>
    routes(session, invite).map(([start, handler]) => [session.prefix + start, handler] as const),
  );
  const worlds = sessions.map(({ world, prefix }) => ({
    id: world.id,
    title: world.title,
    url: `${prefix}/`,
  }));

  const server = createServer((request, response) => {
    const { url = "/" } = request;
    const [start, handler] = table.find(([start]) => url.startsWith(start)) ?? [];
    if (start && handler) handler(Object.assign(request, { url: url.slice(start.length - 1) }), response);
    else if (/^\/(\?|$)/.test(url))
      response.writeHead(302, { location: worlds[0]?.url + url.slice(1) }).end();
    else response.writeHead(404).end();
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const session = sessions.find(({ prefix }) => pathname === `${prefix}/socket`);
    if (!session) return stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) =>
      session.join(socket, searchParams.get("user"), worlds),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
