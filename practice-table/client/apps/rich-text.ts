import DOMPurify from "dompurify";
import { h, icon, parseHTML } from "./dom";
import { t } from "./localize";

/** Edits HTML where it is shown, and saves when the focus leaves. */
export function editInPlace(content: HTMLElement, source: string, save: (html: string) => unknown): void {
  if (content.isContentEditable) return;
  content.innerHTML = DOMPurify.sanitize(source);
  content.contentEditable = "true";
  content.focus();
  const finish = () => {
    content.contentEditable = "false";
    save(content.innerHTML);
  };
  content.addEventListener("blur", finish, { once: true });
}

/** `<prose-mirror>`: a form field that shows its children and edits its `value`. */
export class HTMLProseMirrorElement extends HTMLElement {
  value = "";

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback(): void {
    if (this.classList.contains("editor")) return;
    this.classList.add("editor", "prosemirror");
    this.value = this.getAttribute("value") ?? "";
    const shown = this.innerHTML.trim() ? [...this.childNodes] : [parseHTML(DOMPurify.sanitize(this.value))];
    const content = h("div", { class: "editor-content" }, ...shown);
    const click = () =>
      editInPlace(content, this.value, (html) => {
        this.value = html;
        this.dispatchEvent(new Event("change", { bubbles: true }));
      });
    const attributes = { type: "button", class: "icon toggle", "aria-label": t("TABLE.Edit"), click };
    this.replaceChildren(content, h("button", attributes, icon("fa-solid fa-edit")));
  }
}
