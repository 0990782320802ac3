import { once } from "node:events";
import { createServer } from "node:http";
import { POLICY, host } from "./host.js";

/**
 * A host that can misbehave. `folders` may change at any time, and `rewrite` alters pages. `intercept(path)` runs
 * before each answer. It drops the connection by throwing, and may give a `status` and a `location` to answer with.
 */
export async function unreliableHost(folders) {
  const inner = await host(folders);
  const server = createServer(async (request, response) => {
    try {
      const { status, location = "" } = (await self.intercept?.(request.url)) || {};
      if (status) return response.writeHead(status, { location }).end();
      const found = await fetch(inner.origin + request.url);
      const type = found.headers.get("content-type");
      const body = Buffer.from(await found.arrayBuffer());
      response.writeHead(found.status, { "content-type": type, "content-security-policy": POLICY });
      response.end(self.rewrite && type.includes("html") ? self.rewrite(body.toString()) : body);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const self = {
    folders,
    url: `http://127.0.0.1:${server.address().port}/rules/`,
    requests: inner.requests,
    close: () =>
      Promise.all([inner.close(), new Promise((done) => server.close(done).closeAllConnections())]),
  };
  return self;
}
