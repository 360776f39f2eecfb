import type { Adapter } from "./adapter";
import { neweraSol366 } from "./newera-sol366";

const adapters: Adapter[] = [neweraSol366];

export function adapterFor(systemId: string): Adapter | undefined {
  return adapters.find((adapter) => adapter.id === systemId);
}
