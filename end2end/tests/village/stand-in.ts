// A stand-in for a chat server, and for Turnstile's.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Server } from "../../support/server.js";

/** Each call is left open, unless `always` is to be said at once. */
export async function startModel(
  server: Server,
  always?: string,
  flags: (url: string) => string[] = () => [],
) {
  const calls: { said: string; reply: ServerResponse }[] = [];
  const standIn = createServer((request, reply) => {
    void json(request).then((body) => {
      if (request.url === "/v1/siteverify") return reply.end('{"success":true}');
      const { messages } = body as { messages: { content: string }[] };
      calls.push({ said: messages.at(-1)?.content ?? "", reply });
      return always && reply.end(chunk(always));
    });
  });
  await once(standIn.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}/v1`;
  const patient = ["--chat-first-timeout", "300", "--chat-timeout", "300"];
  await server.restart({
    flags: ["--chat-url", url, "--chat-models", "small", ...patient, ...flags(url)],
  });
  return calls;
}

export function chunk(content: string): string {
  return `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;
}
