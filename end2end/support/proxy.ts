import { once } from "node:events";
import { createServer, request } from "node:http";
import {
  type AddressInfo,
  connect,
  createServer as listen,
  type Server,
  type Socket,
} from "node:net";

async function start(proxy: Server): Promise<number> {
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return (proxy.address() as AddressInfo).port;
}

/** A proxy on loopback that counts the bytes that the server sends, headers included. */
export async function countingProxy(target: number) {
  const counter = { port: 0, bytes: 0 };
  counter.port = await start(
    listen((browser) => {
      const upstream = connect(target, "127.0.0.1");
      upstream.on("data", (chunk) => (counter.bytes += chunk.length));
      for (const socket of [browser, upstream]) socket.on("error", () => socket.destroy());
      browser.pipe(upstream).pipe(browser);
    }),
  );
  return counter;
}

/** A proxy on loopback that answers 502 for each path that `isBroken` picks, and lists those. */
export async function failingProxy(target: number, isBroken: (path: string) => boolean) {
  const failed: string[] = [];
  const port = await start(
    createServer((asked, reply) => {
      const { url: path = "", method, headers } = asked;
      if (isBroken(path)) {
        failed.push(path);
        return void reply.writeHead(502).end();
      }
      const upstream = request({ host: "127.0.0.1", port: target, path, method, headers });
      upstream.on("response", (answer) => {
        answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
      });
      upstream.on("error", () => reply.destroy());
      asked.pipe(upstream);
    }),
  );
  return { url: `http://127.0.0.1:${port}`, failed };
}

/** A proxy on loopback whose network can be taken away: every connection then breaks. */
export async function flakyProxy(target: number) {
  const sockets = new Set<Socket>();
  let isUp = true;
  const port = await start(
    listen((browser) => {
      if (!isUp) return void browser.destroy();
      const upstream = connect(target, "127.0.0.1");
      for (const socket of [browser, upstream]) {
        sockets.add(socket);
        socket.on("error", () => socket.destroy());
        socket.on("close", () => {
          sockets.delete(socket);
          browser.end();
          upstream.end();
        });
      }
      browser.pipe(upstream).pipe(browser);
    }),
  );
  return {
    url: `http://127.0.0.1:${port}`,
    /** What the browser sends still arrives, but over the open connections nothing comes back. */
    stopReplies(): void {
      for (const socket of sockets) if (socket.remotePort === target) socket.unpipe();
    },
    setUp(up: boolean): void {
      isUp = up;
      if (!up) for (const socket of sockets) socket.destroy();
    },
  };
}
