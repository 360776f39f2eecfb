import { expect, test } from "vitest";
import { addressesIn, mapPictures, pathOf, picturesIn, withName } from "./addresses";

const NAME = `${"a".repeat(64)}.png`;
const item = {
  img: withName("worlds/one/cover.png?17", NAME),
  effects: [{ icon: "icons/svg/aura.svg" }],
  system: { level: 1, text: `<p>src="no"<IMG alt="map" src='art/map.png'><img src="art/ferry's.png"></p>` },
};

test("pictures are found in images' fields and inside descriptions", () =>
  expect(addressesIn(item)).toEqual([item.img, "icons/svg/aura.svg", "art/map.png", "art/ferry's.png"]));

test("only an address with a name is of a picture that travels", () => {
  expect([...picturesIn(item)]).toEqual([[NAME, item.img]]);
  expect(pathOf(item.img)).toBe("worlds/one/cover.png?17");
  expect(picturesIn({ img: withName("a.png", "../../b.png") }).size).toBe(0);
});

test("a change leaves the rest as the same objects", () => {
  const changed = mapPictures(item, (address) => address.replace("art/map", "art/chart"));
  expect(changed.system.text).toContain("src='art/chart.png'");
  expect(changed.effects).toBe(item.effects);
  expect(mapPictures(item, (address) => address)).toBe(item);
});
