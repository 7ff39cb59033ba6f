import { expect, test } from "vitest";
import { withoutSecrets } from "../../../src/text/secrets.ts";

test.each([
  ['<p>A</p><section id="secret-1" class="secret"><p>B</p></section><p>C</p>', "<p>A</p><p>C</p>"],
  ['<section class="a secret"><section>B</section>B</section>C', "C"],
  ['<section>A<section class="secret">B</section>C</section>', "<section>AC</section>"],
  ['A<section class="secret">never closed', "A"],
])("%s loses its secrets", (html, left) => expect(withoutSecrets(html)).toBe(left));

test.each(['<section class="secret revealed">A</section>', '<section class="no-secret">secret</section>'])(
  "%s stays whole",
  (html) => expect(withoutSecrets(html)).toBe(html),
);
