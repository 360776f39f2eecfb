/** Where, under `system`, game systems keep the HTML that describes an item. An entry may come from any system. */
export const DESCRIPTIONS = ["description", "description.value", "notes"];
