import Handlebars from "handlebars";
import $ from "jquery";
import type { Generation } from "../../protocol";
import { CombatTracker } from "../ui/combat-tracker";
import { ContextMenu } from "./context-menu";
import { DragDrop } from "./drag-drop";
import { FilePicker } from "./file-picker";
import { FormDataExtended } from "./form-data";
import { registerHelpers } from "./handlebars-helpers";
import { HTMLProseMirrorElement } from "./rich-text";
import { Tabs } from "./tabs";
import { getTemplate, loadTemplates, renderTemplate } from "./templates";
import { TextEditor } from "./text-editor";
import { Application } from "./v1/application";
import { Dialog } from "./v1/dialog";
import { FormApplication } from "./v1/form-application";
import { ActorSheet, DocumentSheet, ItemSheet } from "./v1/sheets";
import { ApplicationV2, instances } from "./v2/application";
import { detached } from "./v2/detached";
import { DialogV2 } from "./v2/dialog";
import { HandlebarsApplicationMixin } from "./v2/handlebars-mixin";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./v2/sheets";

registerHelpers();
customElements.define("prose-mirror", HTMLProseMirrorElement);

/** The global names of windows and their helpers. Those in `moved` have namespaces from generation 13. */
export function applicationGlobals(generation: Generation, otherApps: object) {
  const apps = { FilePicker, ...otherApps };
  const api = { Application, Dialog, DocumentSheet, FormApplication };
  const sheets = { ActorSheet, ItemSheet };
  const handlebars = { getTemplate, loadTemplates, renderTemplate };
  const ux = { ContextMenu, DragDrop, FormDataExtended, Tabs, TextEditor };
  const applications = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    elements: { HTMLProseMirrorElement },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
  };
  const sidebar = { tabs: { CombatTracker } };
  const foundry =
    generation < 13
      ? { applications }
      : {
          applications: {
            ...applications,
            apps,
            handlebars,
            sidebar,
            ux,
            ...(generation >= 14 && { detached }),
          },
          appv1: { api, sheets },
        };
  const moved = { ...apps, ...sheets, ...handlebars, ...ux };
  return { $, jQuery: $, Handlebars, ...api, foundry, moved };
}
