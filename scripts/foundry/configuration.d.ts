import "fvtt-types/configuration";

declare module "fvtt-types/configuration" {
  /** Our code runs from `init` on, and touches documents from `ready` on. */
  interface AssumeHookRan {
    ready: never;
  }
}
