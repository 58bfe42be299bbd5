// Runs on the Swagger UI page, so that every example works as it stands: it keeps the token of the last game made
// there, and puts that game in the place of the id "example". The handle "example" stands for an account of its own.
(() => {
  const EXAMPLE_PATH = /\/v1\/games\/example(?=$|[/?])(?:\/([\w.-]+))?/;
  const NEEDS_OWN_TURN = ['play', 'exchange', 'pass'];
  const NEEDS_PLAYER = /^(GET (games|tournaments)($|\?)|(GET|DELETE) tokens|\w+ (players\/me|cards)\b)/;
  const TABLE = { seats: [{ kind: 'human' }, { kind: 'open' }] };
  /** The actions that the game of "Start a game" does not suit. */
  const GAMES_FOR = {
    'computer-play-all': { mode: 'computer' },
    challenge: { seats: [{ kind: 'human' }, { kind: 'human' }], seed: 8, rules: { invalidWord: 'challenge' } },
    finish: { manual: true },
    join: { seats: [{ kind: 'open' }, { kind: 'open' }] },
    ready: TABLE,
    leave: TABLE,
    rematch: { ...TABLE, minSeats: 1 },
  };
  const EXAMPLE_PASSWORD = 'an example password';
  const root = new URL('..', location.href).href.slice(0, -1);
  const api = `${root}/v1/`;

  function token() {
    return window.ui.authSelectors.authorized().getIn(['bearer', 'value']);
  }

  /** Gives undefined for a refusal. */
  async function call(method, path, body, bearer = token()) {
    const headers = bearer ? { authorization: `Bearer ${bearer}` } : {};
    const response = await fetch(api + path, { method, headers, body: body && JSON.stringify(body) });
    if (response.status === 401 && bearer === token()) window.ui.authActions.logoutWithPersistOption(['bearer']);
    return response.ok && response.status !== 204 ? response.json() : undefined;
  }

  function remember(answer) {
    const schema = window.ui.specSelectors.securityDefinitions().get('bearer');
    window.ui.authActions.authorizeWithPersistOption({ bearer: { name: 'bearer', schema, value: answer.token } });
    localStorage.setItem('example-token', answer.token);
    if (answer.game) localStorage.setItem('example-game', answer.game.id);
    if (answer.tournament) localStorage.setItem('example-tournament', answer.tournament.id);
    return answer.game;
  }

  /** Everyone can read the examples' handle and password, so the page sends random ones in their place. */
  function newCredentials() {
    const randomText = (words) =>
      [...crypto.getRandomValues(new Uint32Array(words))].map((n) => n.toString(36)).join('');
    return { handle: `example-${randomText(1)}`, password: randomText(4) };
  }

  /** The page keeps two accounts: `self`, and `other` to look up, block and be invited by. */
  async function exampleAccount(role) {
    const kept = JSON.parse(localStorage.getItem(`example-${role}`));
    if (kept?.token && (await call('GET', 'players/me', undefined, kept.token))) return kept;
    const { handle, password } = kept ?? {};
    let credentials = { handle, password };
    let answer = kept && (await call('POST', 'tokens', credentials, null));
    answer ??= await call('POST', 'accounts', (credentials = newCredentials()), null);
    localStorage.setItem(`example-${role}`, JSON.stringify({ ...credentials, token: answer?.token }));
    return { ...credentials, token: answer?.token };
  }

  /** The example of a password never acts on a player of the reader's own. */
  async function useExampleAccount(request) {
    const fields = fieldsOf(request) ?? {};
    const names = Object.keys(fields).filter((name) => fields[name] === EXAMPLE_PASSWORD);
    const isNew = request.url.endsWith('/accounts');
    if (names.length === 0 || (fields.handle ?? 'example') !== 'example') return;
    const account = isNew ? newCredentials() : await exampleAccount('self');
    if (!isNew) remember(account);
    else {
      localStorage.setItem('example-self', JSON.stringify(account));
      const isOwnGuest =
        token() === localStorage.getItem('example-token') && !(await call('GET', 'players/me'))?.handle;
      if (!isOwnGuest) window.ui.authActions.logoutWithPersistOption(['bearer']);
    }
    for (const name of names) fields[name] = account.password;
    request.body = JSON.stringify({ ...fields, handle: fields.handle && account.handle });
  }

  async function exampleInvitation() {
    const [self, other] = [await exampleAccount('self'), await exampleAccount('other')];
    const seats = [{ kind: 'human' }, { kind: 'open', invite: self.handle }];
    await call('DELETE', `players/me/blocks/${other.handle}`, undefined, self.token);
    return remember({ game: (await call('POST', 'games', { seats }, other.token)).game, token: self.token });
  }

  function fits(game, method, action) {
    if (!game?.owned) return false;
    if (['join', 'ready', 'leave'].includes(action)) return isWaitingFor(game, action);
    if (action === 'challenge') return game.challengeable;
    if (action === 'rematch') return game.shared && game.status === 'finished';
    if (action === 'archive') return true;
    if (action === 'undo') return game.canUndo;
    if (action === 'finish') return game.manual && game.status === 'active';
    const isComputersOnly = game.seats.every(({ kind }) => kind === 'computer');
    if (action === 'chat') return game.seats.some(({ mine }) => mine);
    if (['export', 'review', 'reviews'].includes(action)) return !game.shared || game.status === 'finished';
    if (action === 'fork') return !game.shared || game.status === 'finished';
    if (method !== 'POST' && action !== 'hints') return true;
    if (game.manual && ['hints', 'shuffle', 'computer-move'].includes(action)) return false;
    if (action === 'computer-play-all') return game.status === 'active' && isComputersOnly;
    return game.status === 'active' && !(isComputersOnly && [...NEEDS_OWN_TURN, 'resign'].includes(action));
  }

  function isWaitingFor({ status, seats }, action) {
    return status === 'waiting' && seats.some(({ kind, mine }) => (action === 'join' ? kind === 'open' : mine));
  }

  async function exampleGame(method, action) {
    if (action === 'decline') return exampleInvitation();
    if (['pause', 'resume'].includes(action)) {
      return { id: (await exampleTournament('POST', `/rounds/1/${action}`)).rounds[0].pairings[0].game };
    }
    const last = await call('GET', `games/${localStorage.getItem('example-game')}`);
    if (fits(last, method, action)) return last;
    const start = window.ui.specSelectors.specJson().getIn(['paths', '/v1/games', 'post', 'requestBody', 'content']);
    const game = remember(await call('POST', 'games', GAMES_FOR[action] ?? start.toJS()['application/json'].example));
    if (action === 'challenge') await call('POST', `games/${game.id}/play`, { at: '8H', word: 'XAT' });
    if (action === 'undo') await call('POST', `games/${game.id}/pass`);
    if (action === 'rematch') for (const step of ['ready', 'resign']) await call('POST', `games/${game.id}/${step}`);
    return game;
  }

  /** The last deep review that was started on this page, or else a new one. */
  async function exampleReviewId(game) {
    const path = `games/${game.id}/reviews`;
    const last = await call('GET', `${path}/${localStorage.getItem('example-review')}`);
    const id = (last ?? (await call('POST', path)))?.id;
    localStorage.setItem('example-review', id);
    return id;
  }

  /** The card of the word EXAMPLE, so that no example answers or deletes any other. */
  async function exampleCardId() {
    await call('POST', 'cards', { search: { pattern: 'EXAMPLE' } });
    let page = { items: [], nextCursor: '' };
    const find = () => page?.items.find(({ alphagram }) => alphagram === 'AEELMPX');
    while (page && page.nextCursor !== null && !find())
      page = await call('GET', `cards?kind=alphagram&limit=100&cursor=${page.nextCursor}`);
    return find()?.id;
  }

  const isPerson = ({ kind, withdrawn }) => kind === 'human' && !withdrawn;

  /** Whether the example of that route can succeed in the tournament. */
  function suits(tournament, method, route) {
    if (!tournament?.directing) return false;
    const [first] = tournament.rounds[0]?.pairings ?? [];
    if (route === '/rounds') return !first && tournament.entrantCount >= 2;
    if (route.includes('/example')) return tournament.entrants.some(isPerson);
    if (route.startsWith('/rounds/')) return tournament.round === 1 && first?.status === 'waiting';
    if (route === '/entrants') return tournament.status !== 'finished' && !tournament.overTheBoard;
    // Only a tournament that was made for it is deleted.
    return !(method === 'DELETE' && route === '');
  }

  /** The last tournament that was made on this page, if the reader's example suits it, or else a new one with two entrants. */
  async function exampleTournament(method, route) {
    const lastId = localStorage.getItem('example-tournament');
    const last = await call('GET', `tournaments/${lastId}`);
    if (suits(last, method, route)) return last;
    const made = await call('POST', 'tournaments', { name: 'Example', format: 'swiss', rounds: 3 });
    remember(made);
    const path = `tournaments/${made.tournament.id}`;
    for (const name of ['First', 'Second']) await call('POST', `${path}/entrants`, { name });
    if (route.startsWith('/rounds/')) await call('POST', `${path}/rounds`);
    return call('GET', path);
  }

  async function useExampleTournament(request) {
    const [, route] = /\/v1\/tournaments\/example((?:\/[^?]*)?)(?:$|\?)/.exec(request.url) ?? [];
    if (route === undefined) return;
    const { id, entrants } = await exampleTournament(request.method, route);
    request.url = request.url
      .replace('/tournaments/example', `/tournaments/${id}`)
      .replace('/entrants/example', `/entrants/${entrants.find(isPerson)?.id}`);
  }

  function isComputersTurn(game) {
    return game?.status === 'active' && game.seats[game.toMove].kind === 'computer';
  }

  async function letComputersMove(game) {
    if (isComputersTurn(game)) await letComputersMove((await call('POST', `games/${game.id}/computer-move`))?.game);
  }

  /** Gives undefined for a body that the server will refuse as it stands. */
  function fieldsOf({ body }) {
    try {
      const fields = JSON.parse(body || '{}');
      return fields?.constructor === Object ? fields : undefined;
    } catch {
      return undefined;
    }
  }

  function holdsTiles({ seats }, tiles = '') {
    const rack = seats.find(({ mine }) => mine)?.rack ?? [];
    const wanted = [tiles].flat().join('').toUpperCase().replace(/[[\]]/g, '');
    const count = (text, letter) => text.split(letter).length;
    return wanted !== '' && [...wanted].every((letter) => count(wanted, letter) <= count(rack.join(''), letter));
  }

  /** Lets the computer move first, but not for a move that would change nothing. */
  async function takeTurnBack(game, action, request) {
    const fields = fieldsOf(request);
    if (!isComputersTurn(game) || !fields || fields.dryRun) return;
    if (action === 'exchange' && !holdsTiles(game, fields.tiles)) return;
    const dryRun = { ...fields, dryRun: true };
    if (action !== 'play' || (await call('POST', `games/${game.id}/play`, dryRun))) await letComputersMove(game);
    // Out of turn, only a dry run is told what is wrong with the play.
    else request.body = JSON.stringify(dryRun);
  }

  async function beforeRequest(request) {
    if (!request.url.startsWith(api)) return request;
    // A token kept from an earlier visit may belong to a database that has since been replaced.
    if (token() && token() === localStorage.getItem('example-token')) await call('GET', 'players/me');
    await useExampleAccount(request);
    const byHandle = /(?<=\/v1\/players\/(me\/blocks\/)?)example(?=$|[/?])/;
    if (byHandle.test(request.url)) request.url = request.url.replace(byHandle, (await exampleAccount('other')).handle);
    await useExampleTournament(request);
    const match = EXAMPLE_PATH.exec(request.url);
    if (match) {
      const game = await exampleGame(request.method, match[1]);
      if (NEEDS_OWN_TURN.includes(match[1])) await takeTurnBack(game, match[1], request);
      request.url = request.url.replace('/games/example', `/games/${game.id}`);
      if (request.url.endsWith('/reviews/example'))
        request.url = request.url.replace(/example$/, await exampleReviewId(game));
    } else if (!token() && NEEDS_PLAYER.test(`${request.method} ${request.url.slice(api.length)}`)) {
      await exampleGame('GET');
    }
    if (!token() && request.url.endsWith('/push-subscription')) await exampleGame('GET');
    const byCard = /(?<=\/v1\/cards\/)example(?=$|[/?])/;
    if (byCard.test(request.url)) request.url = request.url.replace(byCard, await exampleCardId());
    if (token()) request.headers.Authorization = `Bearer ${token()}`;
    else delete request.headers.Authorization;
    return request;
  }

  function afterResponse(response) {
    if (response.ok && response.obj?.token) remember(response.obj);
    if (response.status === 202 && response.url.endsWith('/reviews'))
      localStorage.setItem('example-review', response.obj.id);
    // The API is beside the contract, under whatever path a proxy has put them.
    if (response.obj?.openapi) response.text = JSON.stringify({ ...response.obj, servers: [{ url: root }] });
    return response;
  }

  /**
   * Swagger UI's own resolver for OpenAPI 3.1 takes a second for each operation that is opened. The contract's references
   * are all local and have no cycles, so they can simply be copied in. `$$ref` gives a schema its name on the page.
   */
  async function resolveSubtree(contract, path) {
    const partAt = (keys) => keys.reduce((part, key) => part?.[key], contract);
    const resolve = (part) => {
      if (Array.isArray(part)) return part.map(resolve);
      if (part === null || typeof part !== 'object') return part;
      const { $ref, ...own } = part;
      const resolved = Object.fromEntries(Object.entries(own).map(([key, value]) => [key, resolve(value)]));
      return $ref ? { ...resolve(partAt($ref.split('/').slice(1))), ...resolved, $$ref: $ref } : resolved;
    };
    return { spec: resolve(partAt(path)), errors: [] };
  }

  window.tryItOut = { beforeRequest, afterResponse, resolveSubtree };
})();
