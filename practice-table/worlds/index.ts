import type { World } from "../protocol.ts";
import dolmenwood from "./dolmenwood.ts";
import homebrew from "./homebrew.ts";
import newera from "./newera.ts";
import neweraAbroad from "./newera-abroad.ts";

export const worlds: World[] = [newera, neweraAbroad, dolmenwood, homebrew];
