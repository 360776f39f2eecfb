import { defineConfig } from "@playwright/test";
import { launchOptions } from "./practice-table/drive.ts";

const systems = process.env.SYSTEMS_DIR;

export default defineConfig<object, { systems?: string }>({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  forbidOnly: true,
  use: { launchOptions, actionTimeout: 15_000 },
  projects: [{ name: "sample" }, ...(systems ? [{ name: "real", use: { systems } }] : [])],
});
