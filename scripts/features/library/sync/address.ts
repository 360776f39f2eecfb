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

/** Whether browsers keep this page from calling that address. Some allow it on the local network, so try first. */
export function isMixedContent(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return location.protocol === "https:" && protocol === "http:" && !LOOPBACK.test(hostname);
}
