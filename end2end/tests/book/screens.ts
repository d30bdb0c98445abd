import { test } from "../../support/fixtures.js";
import { expectSoundPage, type Screens } from "../../support/screens.js";
import { fillBook } from "../../support/server.js";

export default function bookScreens({ sizes, lang }: Screens): void {
  test(`each ${lang} page of the book is accessible, and fits`, async ({ page, server }) => {
    const album = ["/records/evening?", "/records/stickers?name=Mum&"];
    for (const path of [...(await fillBook(server)), ...album])
      await expectSoundPage(page, `${path}lang=${lang}`, sizes);
  });
}
