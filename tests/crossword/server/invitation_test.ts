import assert from "node:assert/strict";
import { encode } from "uqr";
import { makeInvitation } from "../../../crossword/server/invitation.ts";

const INTERFACES = [["lo", "127.0.0.1"], ["docker0", "172.17.0.1"], ["wlan0", "192.168.1.20"]]
  .map(([name, address]) => ({ name, address, family: "IPv4" }));
const invite = (host, interfaces = INTERFACES) =>
  makeInvitation({ host, port: 3456, webPort: 8080 }, interfaces, false);

Deno.test("on loopback there is a hint and no QR code", () => {
  assert.match(invite("127.0.0.1"), /http:\/\/127\.0\.0\.1:8080\/\n.*--host 0\.0\.0\.0\.$/);
  assert.match(invite("0.0.0.0", INTERFACES.slice(0, 1)), /on no network.*$/);
});

Deno.test("open to the network, the Wi-Fi address is printed and drawn as a QR code", () => {
  const [terminal, browser, others, ...code] = invite("0.0.0.0").split("\n");
  assert.match(terminal, /client 192\.168\.1\.20 3456$/);
  assert.match(others, /: 172\.17\.0\.1$/);
  const { data } = encode(browser.split(" ").at(-1), { border: 3 });
  const drawn = code.flatMap((line) =>
    ["█▀", "█▄"].map((light) => [...line].map((char) => !light.includes(char)))
  );
  assert.deepEqual(drawn.slice(0, data.length), data);
});
