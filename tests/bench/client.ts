/** The one HTTP client that both peers are measured with. It keeps connections alive, and parses every reply. */
import { Agent, type OutgoingHttpHeaders, request } from "node:http";

export class Client {
  readonly #agent = new Agent({ keepAlive: true, maxFreeSockets: Number.POSITIVE_INFINITY });

  constructor(
    readonly url: string,
    readonly headers: OutgoingHttpHeaders = {},
  ) {}

  async send<Reply>(method: string, path: string, body?: Buffer): Promise<Reply> {
    const headers = { ...this.headers, "content-type": "application/json" };
    const chunks: Buffer[] = [];
    const status = await new Promise<number>((resolve, reject) => {
      const sent = request(this.url + path, { method, headers, agent: this.#agent }, (reply) => {
        reply.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        reply.on("end", () => resolve(reply.statusCode as number));
      });
      sent.on("error", reject).end(body);
    });
    const text = Buffer.concat(chunks).toString();
    if (status >= 300) throw new Error(`${method} ${path} was answered with ${status}: ${text}`);
    return JSON.parse(text);
  }

  close(): void {
    this.#agent.destroy();
  }
}

export function json(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}
