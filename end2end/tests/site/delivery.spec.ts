// How the site reaches a device: the built binary's files, headers, addresses and TLS.
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { expect, needs, test } from "../../support/fixtures.js";
import { isReleaseBuild } from "../../support/server.js";
import { action, visit } from "../../support/page.js";

test("a game's code loads only on its own page, from an immutable path", async ({ page }) => {
  needs(isReleaseBuild, "the built binary, whose code is split");
  const wasm: { url: string; headers: Record<string, string> }[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".wasm"))
      wasm.push({ url: response.url(), headers: response.headers() });
  });
  await visit(page, "/");
  const headers = { "cache-control": /immutable/, "content-encoding": /^br$/ };
  expect(wasm.map(({ url }) => url)).toEqual([
    expect.stringMatching(/\/b\/\w+\/pkg\/site\/tablegame\.wasm$/),
  ]);
  for (const file of wasm) {
    for (const [name, value] of Object.entries(headers)) expect(file.headers[name]).toMatch(value);
    expect(await (await page.request.get(file.url)).text()).not.toContain("halli-table");
  }
  wasm.length = 0;
  await visit(page, "/halli");
  expect(wasm.map(({ url }) => url)).toEqual([expect.stringContaining("/pkg/halli/")]);
  expect(await (await page.request.get(wasm[0]?.url ?? "")).text()).toContain("halli-table");
});

test.describe("with errors expected", () => {
  test.use({ expectedNoise: /Content Security Policy|panicked|unreachable/ });

  test("the security policy stops an injected script", async ({ page }) => {
    const headers = (await page.goto("/"))?.headers();
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
    const blocked = page.waitForEvent("console", (message) =>
      message.text().includes("script-src"),
    );
    await page.evaluate(() => {
      document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="window.ran = 1">');
    });
    await blocked;
    expect(await page.evaluate(() => "ran" in window)).toBe(false);
  });

  test("a panic shows a way back, and the game is kept", async ({ page, table }) => {
    await table.open("five-for-two", {
      lang: "ko",
      edit: ({ config }) => ({ config: { ...config, ending: { timed: { minutes: 10 } } } }),
    });
    await table.turn();
    // Leptos panics when the browser will not make an element, here for the verdict.
    await page.evaluate(() => {
      document.createElement = () => {
        throw new Error("out of memory");
      };
    });
    const pot = (await table.seats()).reduce((cards, { up }) => cards + up, 0);
    const expected = (await table.seats()).map(({ down }, index) => down + (index ? 0 : pot));
    await table.ring(1);
    const reload = page.getByRole("link", { name: "새로 고침" });
    await reload.waitFor();
    // The game must not play itself out behind that screen.
    await table.clock.advance(3_600_000);
    await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await reload.tap();
    await action(page, "resume").tap();
    await table.turn();
    expect((await table.seats()).map(({ down }) => down)).toEqual(expected);
  });
});

test("only the server's own computer is shown the tablet's address", async ({ page, server }) => {
  await server.restart({ host: "0.0.0.0" });
  const printed = /On the tablet +(\S+)\/\?key=\w{44}/.exec(server.output)?.[1];
  await visit(page, "/");
  await expect(page.locator(".connect")).toContainText(printed ?? "not on a network");

  const authorization = `Bearer ${server.key}`;
  const asked = async (more: Record<string, string>) => {
    const headers = { authorization, ...more };
    return (await page.request.post("/api/addresses", { data: {}, headers })).json() as unknown;
  };
  expect(await asked({})).not.toBeNull();
  expect(await asked({ "x-forwarded-for": "203.0.113.9" })).toBeNull();
  expect(await asked({ host: "games.example" })).toBeNull();
});

test.describe("with a certificate", () => {
  test.use({ ignoreHTTPSErrors: true, expectedNoise: /SSL certificate error/ });

  test("a game is stored over https, and a renewal needs no restart", async ({
    page,
    table,
    server,
  }) => {
    const [cert, key] = [join(server.folder, "cert.pem"), join(server.folder, "key.pem")];
    const selfSigned = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=table.test".split(" ");
    const renew = () =>
      execFileSync("openssl", [...selfSigned, "-out", cert, "-keyout", key], { stdio: "ignore" });
    renew();
    await server.restart({ flags: ["--tls-cert", cert, "--tls-key", key] });
    const origin = `https://table.test:${server.port}`;
    await server.join(page, origin);
    await table.start("players=2", origin);
    expect(await page.evaluate(() => isSecureContext)).toBe(true);
    await table.finishNow();
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");

    renew();
    const served = async () => {
      const socket = connect({ host: "127.0.0.1", port: server.port, rejectUnauthorized: false });
      await once(socket, "secureConnect");
      const { serialNumber } = socket.getPeerCertificate();
      socket.destroy();
      return serialNumber;
    };
    await expect.poll(served).toBe(new X509Certificate(readFileSync(cert)).serialNumber);
  });
});
