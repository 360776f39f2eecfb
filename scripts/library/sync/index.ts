import type { Revision } from "../../core";
import { installTrust } from "../trust";

export interface SyncStatus {
  paired?: { url: string; library: string; reader: boolean };
  lastSync?: number;
  waiting: number;
  error?: string;
  refused: { id: string; message: string }[];
}
const unbuilt = () => Promise.reject(new Error("Sync is not built yet."));
export const syncStatus = (): SyncStatus => ({ waiting: 0, refused: [] });
export const onSyncStatus =
  (_callback: () => void): (() => void) =>
  () => {};
export const pair = (_url: string, _code: string): Promise<void> => unbuilt();
export const unpair = (): Promise<void> => unbuilt();
export const syncNow = (): Promise<void> => unbuilt();
export const openPairing = (): Promise<void> => unbuilt();
export const history = (
  _id: string,
  _before?: number,
): Promise<{ revisions: (Revision & { at: number })[]; more: boolean }> => unbuilt();
export const installSync = (): void => installTrust();
