/** How the tests and the benchmarks start Chromium. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export const launchOptions = {
  /** With neither, Playwright uses its own download. */
  executablePath: process.env.CHROMIUM || onPath.find((path) => existsSync(path)),
  args: ["--disable-gpu", "--disable-quic"],
};
