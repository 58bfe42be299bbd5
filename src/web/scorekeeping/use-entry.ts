import { useRef, useState } from 'preact/hooks';
import type { Game, Update } from '../../client/api';
import { ConnectionError } from '../../client/errors';
import { client } from '../connection';
import type { GameProps } from '../game/use-live-game';
import { explain } from '../refusals';
import { useGameState } from '../storage';
import { readEntry, type Entry } from './entry';
import { layWord, type WrittenTile } from './written-word';

export interface EntryState {
  readonly line: string;
  readonly setLine: (line: string) => void;
  readonly error: string | undefined;
  readonly setError: (error: string) => void;
  /** Sends a line, which need not be the one in the field. */
  readonly enter: (line: string) => void;
  readonly send: (request: () => Promise<Update>) => void;
}

interface Job {
  /** What the field held. */
  readonly line: string;
  readonly run: (game: Game) => Promise<void>;
}

export const HOW_TO_ENTER = 'Give a square and a word, such as 8D CRANE. The rack may go first.';

/** Lower case leaves the choice of blanks to the server. */
export function tilesToSend(tiles: readonly WrittenTile[]): WrittenTile[] {
  return tiles.map((tile) => (tile.blank === undefined ? { ...tile, letter: tile.letter.toLowerCase() } : tile));
}

function requestFor(game: Game, entry: Entry): Promise<Update> {
  const { id, version: expectedVersion } = game;
  const common = { expectedVersion, rack: entry.rack || undefined };
  switch (entry.kind) {
    case 'play': {
      const { tiles, fault } = layWord(game, entry.at, entry.word);
      if (fault ?? tiles.length === 0) throw new Error(fault ?? 'That puts no tile on the board.');
      return client.play(id, { ...common, tiles: tilesToSend(tiles), score: entry.score });
    }
    case 'exchange':
      if ((entry.tiles ?? entry.count) === undefined)
        throw new Error('Give the tiles that were exchanged, or how many.');
      return client.exchange(id, { ...common, tiles: entry.tiles, count: entry.count });
    case 'pass':
      return client.pass(id, common);
    case 'challenge':
      return client.challenge(id, { expectedVersion, valid: entry.valid });
    case 'undo':
      return client.undo(id, { expectedVersion });
    default:
      throw new Error(HOW_TO_ENTER);
  }
}

/**
 * The line outlasts a reload. It is cleared as it is entered and then waits its turn, so a quick typist loses no key. One
 * that is refused comes back, and those behind it are dropped, since they would fall to the wrong players.
 */
export function useEntry({ live, state: { game } }: GameProps, onEnd: () => void): EntryState {
  const [line, keep] = useGameState(game.id, 'entry', '');
  const [complaint, setComplaint] = useState<{ text: string; version: number }>();
  const waiting = useRef<Job[]>([]).current;
  const newest = (): Game => live.state.game ?? game;
  const setError = (text: string): void => setComplaint({ text, version: newest().version });
  const apply = async (request: Promise<Update>, { version }: Game): Promise<void> => {
    await live.apply(request).catch((cause: unknown) => {
      // The answer was lost, but the stream has shown what came of it.
      if (!(cause instanceof ConnectionError) || newest().version === version) throw cause;
    });
  };
  const work = async (): Promise<void> => {
    try {
      for (; waiting.length > 0; waiting.shift()) await waiting[0].run(newest());
    } catch (cause) {
      const [refused, ...dropped] = waiting.splice(0);
      keep(refused.line);
      setError(explain(cause) + (dropped.length > 0 ? ' Enter what you typed after it again.' : ''));
    }
  };
  const setLine = (next: string): void => {
    setComplaint(undefined);
    keep(next);
  };
  const add = (run: Job['run']): void => {
    setLine('');
    if (waiting.push({ line, run }) === 1) void work();
  };
  const enter = (entered: string): void =>
    add(async (current) => {
      const entry = readEntry(entered);
      if (entry.kind === 'end' || (current.outPlayWaits && entered.trim() === '')) onEnd();
      else if (entered.trim() !== '') await apply(requestFor(current, entry), current);
    });
  const send = (request: () => Promise<Update>): void => add((current) => apply(request(), current));
  // A complaint is about the game as it stood.
  const error = complaint?.version === game.version ? complaint.text : undefined;
  return { line, setLine, error, setError, enter, send };
}
