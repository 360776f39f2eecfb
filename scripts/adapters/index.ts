import type { Adapter } from "./adapter";
import { dolmenwood } from "./dolmenwood";
import { neweraSol366 } from "./newera-sol366";

const adapters: Adapter[] = [neweraSol366, dolmenwood];

export function adapterFor(systemId: string): Adapter | undefined {
  return adapters.find((adapter) => adapter.id === systemId);
}
