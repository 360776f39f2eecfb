import { defineConfig } from "@playwright/test";
import { launchOptions } from "./practice-table/drive.ts";

const systems = process.env.SYSTEMS_DIR;

/**
 * What `cargo xtask test` leaves to `--all`, so as to end within 20 minutes of a fresh clone on two cores: the wider sweeps,
 * the tests of the practice table itself, and the rarer corners of features whose main jobs stay in.
 */
const LONG = [
  /random\/random-player|once\/crowded|once\/late.* (in dolmenwood|an actor|a private card)|once\/taking.* Put back that|once\/interrupted.* scenarios (?!1 to)/,
  /(versions|pitfalls|checkup|demo)\.spec|desk\/undo|dolmenwood\/campaign/,
  /stand-in\/|other-systems\/|seams\/(dead-ends|identity|time|secrets)/,
];

export default defineConfig<object, { systems?: string }>({
  testDir: "tests",
  grepInvert: process.env.SKIP_LONG ? LONG : [],
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  forbidOnly: true,
  use: { launchOptions, actionTimeout: 15_000 },
  projects: [{ name: "sample" }, ...(systems ? [{ name: "real", use: { systems } }] : [])],
});
