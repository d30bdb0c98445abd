// Stands in for cloudflared, on loopback alone. It serves https at `table.test`, passes each
// request on as Cloudflare would, and tells of itself at the metrics address. Its certificate, and
// the file to which it writes its process id, are in the working folder.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { parseArgs } from "node:util";

const VISITOR = "203.0.113.9";

const { values } = parseArgs({
  options: { url: { type: "string" }, metrics: { type: "string" }, config: { type: "string" } },
  allowPositionals: true,
});
const target = { host: "127.0.0.1", port: Number(new URL(values.url ?? "").port) };
const metricsPort = Number(new URL(`http://${values.metrics ?? ""}`).port);

/** @param {import("node:http").IncomingMessage} asked */
const headersOf = (asked) => ({
  ...asked.headers,
  "cf-connecting-ip": VISITOR,
  "x-forwarded-for": VISITOR,
  "x-forwarded-proto": "https",
});

const tls = { cert: readFileSync("cert.pem"), key: readFileSync("key.pem") };
const edge = createSecureServer(tls, (asked, reply) => {
  const { url: path, method } = asked;
  const upstream = request({ ...target, path, method, headers: headersOf(asked) });
  upstream.on("response", (answer) => {
    answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  upstream.on("error", () => reply.destroy());
  asked.pipe(upstream);
});
edge.on("upgrade", (asked, visitor) => {
  const upstream = connect(target);
  const lines = Object.entries(headersOf(asked)).map(
    ([name, value]) => `${name}: ${String(value)}`,
  );
  upstream.write([`GET ${asked.url ?? ""} HTTP/1.1`, ...lines, "", ""].join("\r\n"));
  for (const socket of [visitor, upstream]) socket.on("error", () => socket.destroy());
  visitor.pipe(upstream).pipe(visitor);
});
await once(edge.listen(0, "127.0.0.1"), "listening");

const { port } = /** @type {import("node:net").AddressInfo} */ (edge.address());
writeFileSync("cloudflared.pid", String(process.pid));
createServer((asked, reply) => {
  const isName = asked.url === "/quicktunnel";
  reply.end(JSON.stringify(isName ? { hostname: `table.test:${String(port)}` } : { status: 200 }));
}).listen(metricsPort, "127.0.0.1");
