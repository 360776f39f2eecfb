import DOMPurify from "dompurify";

/** Forms could ask a GM for secrets, and a style could cover the page. */
export function cleanHtml(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    FORBID_TAGS: ["style", "form", "input", "button", "select", "textarea", "dialog"],
    FORBID_ATTR: ["id", "name", "popover", "popovertarget"],
    ALLOW_DATA_ATTR: false,
    ADD_ATTR: ["data-entry"],
  });
}

/** Leaves out the blocks that Foundry's editor marks as secret. */
export function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}
