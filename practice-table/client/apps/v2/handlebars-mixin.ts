import { parseHTML, rememberFocus, rememberScroll } from "../dom";
import { loadTemplates, renderTemplate } from "../templates";
import type { ApplicationV2, Context, RenderOptions } from "./application";

interface Part {
  template: string;
  id?: string;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return { ...(this.constructor as typeof HandlebarsApplication).PARTS };
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Context, _options?: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override async _renderHTML(
      context: Context,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`${this.constructor.name} has no part "${partId}".`);
        await loadTemplates(part.templates ?? []);
        const partContext = await this._preparePartContext(partId, context, options);
        const [element, ...others] = parseHTML(await renderTemplate(part.template, partContext)).children;
        if (!(element instanceof HTMLElement) || others.length > 0) {
          throw new Error(`Template part "${partId}" must render a single HTML element.`);
        }
        element.dataset.applicationPart = partId;
        if (part.id) element.id = `${this.id}-${part.id}`;
        element.classList.add(...(part.classes ?? []));
        rendered[partId] = element;
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [partId, element] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${partId}"]`);
        if (prior) {
          const restoreScroll = rememberScroll(prior, this.#descriptors[partId]?.scrollable ?? []);
          const restoreFocus = rememberFocus(prior, ["id", "name"]);
          prior.replaceWith(element);
          restoreScroll(element);
          restoreFocus(element);
        } else content.append(element);
        this.parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }
  };
}
