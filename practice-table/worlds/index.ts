import type { World } from "../protocol.ts";
import newera from "./newera.ts";

export const worlds: World[] = [newera];
