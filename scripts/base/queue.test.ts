import { expect, test } from "vitest";
import { inTurn, isActing } from "./queue";

test("work for one document waits for the work before it, even if that fails", async () => {
  const [actor, order] = [{ uuid: "one" }, []];
  const failing = inTurn(actor, async () => {
    await new Promise((resolve) => setTimeout(resolve));
    order.push("first");
    throw new Error("refused");
  });
  const next = inTurn(actor, async () => order.push("second"));
  await inTurn({ uuid: "other" }, async () => order.push("other"));

  await expect(failing).rejects.toThrow("refused");
  await next;
  expect(order).toEqual(["other", "first", "second"]);
  expect(isActing(actor)).toBe(false);
});
