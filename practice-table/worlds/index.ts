import type { World } from "../protocol.ts";
import dolmenwood from "./dolmenwood.ts";
import newera from "./newera.ts";

export const worlds: World[] = [newera, dolmenwood];
