import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A way to the database at `url` that can be cut and mended, as a network can. */
export async function linkTo(url: string) {
  const sockets = new Set<Socket>();
  const state = { isCut: false, cutAfter: undefined as string | undefined };
  const target = new URL(url);
  const cut = () => {
    state.isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(target.port), host: target.hostname, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => sockets.delete(from) && to.destroy());
      from.on('data', (bytes) => {
        if (from === far && state.cutAfter && bytes.includes(state.cutAfter)) cut();
        else to.write(bytes);
      });
    }
    if (state.isCut) near.destroy();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: Object.assign(new URL(url), { port: String((server.address() as AddressInfo).port) }).href,
    cut,
    /** The first answer that holds this text is lost, with the link. */
    cutAtAnswer: (text: string) => (state.cutAfter = text),
    mend: () => Object.assign(state, { isCut: false, cutAfter: undefined }),
  };
}
