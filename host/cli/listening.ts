// What `serve` and `relay` share: their flags, and opening a port with a relay on it.

import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { createRelay } from "../relay/relay.ts";
import { InputError } from "../sim/formats/input-error.ts";
import { parseWholeNumber } from "../sim/formats/text.ts";
import { readArguments } from "./arguments.ts";
import { print } from "./output.ts";

const SPARE_PORTS = 20;

interface Listening {
  readonly host: string;
  readonly port: number;
  readonly url: string;
  /** The default port was taken. */
  readonly hasMoved: boolean;
  readonly isJson: boolean;
  /** Prints, and stops the server if that fails. */
  announce(text: string): Promise<void>;
}

export const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** `answer` gets every request but the relay's own. */
export async function startServer(
  args: string[],
  defaultPort: number,
  answer: RequestListener,
): Promise<Listening> {
  const { values } = readArguments(args, [], {
    port: { type: "string" },
    host: { type: "string" },
    redis: { type: "string" },
    origin: { type: "string", multiple: true },
    "trust-proxy": { type: "boolean" },
    connections: { type: "string" },
    json: { type: "boolean" },
  });
  const { host = "127.0.0.1" } = values;
  const askedPort = parseWholeNumber("--port", values.port, 65_535);
  const connections = parseWholeNumber("--connections", values.connections, 100_000, 1);
  if (host === "") throw new InputError("--host must not be empty");
  const relay = await createRelay({
    redis: values.redis,
    origins: values.origin?.map(originOf),
    trustsProxy: values["trust-proxy"],
    connections,
  });

  const server = createServer((request, response) =>
    (request.url?.split("?")[0] === "/health" ? relay.answerHealth : answer)(request, response),
  );
  relay.attach(server);
  const stop = (error: unknown): never => {
    relay.close();
    server.close();
    throw error;
  };
  await listen(
    server,
    host,
    askedPort ?? defaultPort,
    askedPort ?? defaultPort + SPARE_PORTS,
  ).catch(stop);
  const { port } = server.address() as AddressInfo;
  return {
    host,
    port,
    url: urlOf(host, port),
    isJson: values.json ?? false,
    hasMoved: askedPort === undefined && port !== defaultPort,
    announce: (text) => print(text).catch(stop),
  };
}

function originOf(text: string): string {
  if (URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)) return new URL(text).origin;
  throw new InputError(
    `--origin must be a site's address, such as https://example.org, not "${text}"`,
  );
}

async function listen(server: Server, host: string, port: number, lastPort: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw new InputError(`cannot serve on ${host}: ${message}`);
    if (port === lastPort)
      throw new InputError(`port ${port} is in use; choose another with --port`);
    await listen(server, host, port + 1, lastPort);
  }
}
