import { bodyOf, Client } from './api';

/** A tournament and its director. The `try…` methods give the response, and the others expect success. */
export async function club(caller: Client, options: object = {}, names: string[] = []) {
  const made = bodyOf(await caller.post('/v1/tournaments', { name: 'Club night', format: 'round-robin', ...options }));
  const director = new Client(caller.url, made.token);
  const path = `/v1/tournaments/${made.tournament.id}`;
  const clients = new Map<string, Client>();
  const send = (method: 'put' | 'patch', tail: string, body: object) =>
    director.request(method, path + tail).send(body);
  const self = {
    id: made.tournament.id as string,
    path,
    director,
    entrants: [] as { id: string; name: string; client: Client }[],
    read: async (reader = director) => bodyOf(await reader.get(path)),
    try: (tail: string, body?: object, sender = director) => sender.post(path + tail, body),
    act: async (tail: string, body?: object) => bodyOf(await self.try(tail, body)),
    tryChange: (body: object) => send('patch', '', body),
    change: async (body: object) => bodyOf(await self.tryChange(body)),
    tryResult: (round: number, index: number, body: object) =>
      send('put', `/rounds/${round}/pairings/${index}/result`, body),
    result: async (round: number, index: number, body: object) => bodyOf(await self.tryResult(round, index, body)),
    withdraw: (id: string, sender = director) => sender.request('delete', `${path}/entrants/${id}`),
    async enter(body: object, sender = new Client(caller.url)) {
      const { entrant, token } = bodyOf(await self.try('/entrants', body, sender));
      const entered = { ...entrant, client: new Client(caller.url, token) };
      clients.set(entrant.id, entered.client);
      self.entrants.push(entered);
      return entered;
    },
    pair: async () => (await self.act('/rounds')).pairings,
    /** The pairing's table, as each of its entrants. */
    seatsAt: ({ entrants, game }: { entrants: string[]; game: string }) =>
      entrants.map((id) => clients.get(id)!.at(game)),
    async start(pairing: { entrants: string[]; game: string }) {
      const seats = self.seatsAt(pairing);
      for (const seat of seats) await seat.act('ready');
      return seats;
    },
    /** Such as "1 A 2-0 100". */
    async standings(): Promise<string[]> {
      const { items } = bodyOf(await director.get(`${path}/standings`));
      return items.map(
        ({ rank, entrant, wins, losses, spread }) => `${rank} ${entrant.name} ${wins}-${losses} ${spread}`,
      );
    },
    acts: async (): Promise<string[]> => (await self.read()).acts.map(({ text }) => text),
  };
  for (const name of names) await self.enter({ name }, made.tournament.overTheBoard ? director : undefined);
  return self;
}

export type Club = Awaited<ReturnType<typeof club>>;

/** A tournament of two whose first round has been paired, and the director's handle on its table. */
export async function pairedClub(caller: Client, options: object = {}) {
  const paired = await club(caller, { rounds: 9, ...options }, ['A', 'B']);
  const [pairing] = await paired.pair();
  return Object.assign(paired, { pairing, table: paired.director.at(pairing.game) });
}
