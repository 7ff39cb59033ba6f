import { expect, test } from "vitest";
import { read } from "./support.ts";

test.each([
  "Nome: Ana\nFOR 3\nArma: Espada (1d8; Preço: 12,50)",
  "Nome: Ana\nFOR 3\nArmas:\n- Espada (1d8)\nPreço: R$ 12,50",
  "Name: Ana\nSTR 3\nWeapon: Sword (1d8; Price: 12.50)",
])("an item's price is read from a sheet: %j", (text) => {
  expect(read(text).entries).toMatchObject([{ items: [{ system: { price: 12.5 } }] }]);
});
