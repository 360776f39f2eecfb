import { setting } from "../../foundry/settings";

/** A setting that only the checks write, and that they delete again. */
export const probeSetting = setting<string>("probe", "", undefined, false);
