/** A server's address, from whatever was pasted. */

import { syncRefusal } from "../store/refusals";

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/;
/** A bare name, a name for a home network, or a number. */
const NEARBY = /^([^.]+|.+\.(local|lan|home\.arpa)|[\d.]+)$/;

/** Without a scheme, https is meant unless the server is close by and the page may call it without. */
function likelyScheme({ hostname }: URL): string {
  return LOOPBACK.test(hostname) || (NEARBY.test(hostname) && location.protocol === "http:")
    ? "http"
    : "https";
}

/** Gives the address with its scheme and any path prefix, and no slash at its end. */
export function serverAddress(pasted: string): string {
  const text = pasted.replace(/\s/g, "").replace(/^["'<]+|["'>.,;]+$/g, "");
  let url: URL | undefined;
  try {
    url = new URL(SCHEME.test(text) ? text : `${likelyScheme(new URL(`http://${text}`))}://${text}`);
  } catch {
    throw syncRefusal("bad-address");
  }
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) throw syncRefusal("bad-address");
  return url.origin + url.pathname.replace(/(\/healthz|\/v1\/openapi\.json)?\/*$/, "");
}

/** One string to paste. As a link it opens the server's front page, and a browser sends the code to nobody. */
export const invitation = (url: string, code: string) => `${url}/#${code}`;

/** The address and the code, from an invitation in either field or from one in each. */
export function readInvitation(address: string, code: string): { url: string; code: string } {
  const whole = [code, address]
    .map((text) => /(\S*#)\s*([\w -]*)/.exec(text))
    .find((found) => found && found[1] !== "#");
  const url = serverAddress(whole?.[1] ?? address);
  const typed = (whole?.[2]?.trim().split(" ")[0] || code).trim();
  if (!typed) throw syncRefusal("no-code");
  return { url, code: typed };
}

/** Whether the address means another machine on every other machine. */
export const isLoopback = (address: string) => LOOPBACK.test(new URL(address).hostname);

/** Whether browsers keep this page from calling that address. Some allow it on the local network, so try first. */
export function isMixedContent(address: string): boolean {
  return location.protocol === "https:" && new URL(address).protocol === "http:" && !isLoopback(address);
}
