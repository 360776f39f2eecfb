/** Names that Foundry 13 moved from the global scope into namespaces. */
export const api = {
  ...(foundry.appv1?.sheets ?? { ActorSheet, ItemSheet }),
  ...(foundry.documents.collections ?? { Actors, Items }),
  Dialog: foundry.appv1?.api.Dialog ?? Dialog,
  loadTemplates: foundry.applications.handlebars?.loadTemplates ?? loadTemplates,
};
