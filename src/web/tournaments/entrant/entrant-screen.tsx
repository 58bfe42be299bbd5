import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import type { TournamentState } from '../../../client/follow-tournament';
import { gameLink, goTo, judgeLink, standingsLink } from '../../route';
import { Title } from '../../ui/controls';
import { ActList } from '../act-list';
import { ActAnnouncement, Announcements } from '../announcements';
import { meetingsOf, myEntrant, myOpenMeeting, stageText } from '../meetings';
import { StandingsTable } from '../standings-table';
import { CodeForm, LinkedCode } from './code-form';
import { EntryForm } from './entry-form';
import { useKnownEntry, type KnownEntry } from './known-entry';
import { MeetingResult } from './meeting-result';
import { NextGame } from './next-game';
import { RoundPairings } from './round-pairings';
import { ComeBack, WithdrawButton } from './withdrawal';

/** Goes to a table that is made, or starts, while this screen is open. One that was there already waits for a tap, so Back works. */
function useCallToTable(tournament: Tournament): void {
  const { game, status } = myOpenMeeting(tournament)?.pairing ?? {};
  const known = useRef({ game, status });
  useLayoutEffect(() => {
    if (game && (game !== known.current.game || status !== known.current.status)) goTo(gameLink(game));
    known.current = { game, status };
  }, [game, status]);
}

/** For a browser that holds no entry. */
function WaysIn({ tournament, lost }: { tournament: Tournament; lost?: KnownEntry }): JSX.Element {
  const hasMoved = tournament.entrants.some(({ id }) => id === lost?.id);
  const hasList = tournament.entrants.some(({ unclaimed, withdrawn }) => unclaimed && !withdrawn);
  const isOver = tournament.status === 'finished';
  return (
    <section class="card stack" aria-label="Enter">
      {lost && (
        <p class="caution" role="alert">
          {hasMoved ? 'This browser no longer holds the entry of ' : 'The director has removed the entry of '}
          <bdi>{lost.name}</bdi>.{' '}
          {hasMoved ? 'To go on with it here, ask the director for a code.' : 'You may enter again.'}
        </p>
      )}
      {hasMoved && <CodeForm id={tournament.id} isOpen />}
      {hasList && !lost && !isOver && (
        <p class="caution">
          If the director has put your name down, do not enter again.{' '}
          {tournament.overTheBoard ? 'Your table shows under Pairings.' : 'Use the code that they give you.'}
        </p>
      )}
      {isOver ? <h2>The tournament is over</h2> : <EntryForm tournament={tournament} />}
      {!hasMoved && <CodeForm id={tournament.id} isOpen={hasList && !tournament.overTheBoard} />}
    </section>
  );
}

function MyResults({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const meetings = meetingsOf(tournament, tournament.myEntrantId).filter(({ pairing }) => pairing.wins);
  if (meetings.every(({ round }) => round === tournament.round)) return null;
  return (
    <section class="card stack" aria-label="Your results">
      <h2>Your results</h2>
      <ul class="rows plain">
        {meetings.map((meeting) => (
          <li key={meeting.round}>
            <p>
              <span class="note">Round {meeting.round}</span>{' '}
              <MeetingResult tournament={tournament} meeting={meeting} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where the tournament's one link leads everyone but its director. `code` is that of a link to an entry. */
export function EntrantScreen({ state, code }: { state: TournamentState; code?: string }): JSX.Element {
  const { tournament } = state;
  const { id, name, status, overTheBoard, lexicon, acts } = tournament;
  const me = myEntrant(tournament);
  const [known] = useKnownEntry(tournament);
  const isOver = status === 'finished';
  const pairings = tournament.round > 0 && <RoundPairings tournament={tournament} />;
  // Someone with no entry in this browser has only that list to find their real board by.
  const pairingsLead = overTheBoard && !me && !isOver;
  useCallToTable(tournament);
  return (
    <div class="columns even entrant">
      <Announcements>
        <ActAnnouncement tournament={tournament} />
      </Announcements>
      <div class="stack">
        <div>
          <Title text={name} isShown />
          <p class="note">
            {stageText(tournament)}
            {me && (
              <>
                {' '}
                · You are <bdi>{me.name}</bdi>
              </>
            )}
          </p>
        </div>
        {code !== undefined && <LinkedCode tournament={tournament} code={code} />}
        {me ? <NextGame state={state} /> : <WaysIn tournament={tournament} lost={known} />}
        {me?.withdrawn && !isOver && <ComeBack tournament={tournament} me={me} />}
        {overTheBoard && (
          <a class="button" href={judgeLink(lexicon, id)}>
            Word judge
          </a>
        )}
        {pairingsLead && pairings}
        <MyResults tournament={tournament} />
        <section class="card stack" aria-label="Standings">
          <div class="heading">
            <h2>{isOver ? 'Final standings' : 'Standings'}</h2>
            <a class="button quiet" href={standingsLink(id)}>
              Cross-table
            </a>
          </div>
          <StandingsTable state={state} />
        </section>
      </div>
      <div class="stack">
        {!pairingsLead && pairings}
        {acts.length > 0 && (
          <section class="card stack" aria-label="From the director">
            <h2>From the director</h2>
            <ActList state={state} />
          </section>
        )}
        {me && !me.withdrawn && !isOver && <WithdrawButton tournament={tournament} me={me} />}
      </div>
    </div>
  );
}
