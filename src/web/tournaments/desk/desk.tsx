import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import type { TournamentState } from '../../../client/follow-tournament';
import { plural } from '../../../util/text';
import { judgeLink, pairingsLink, standingsLink } from '../../route';
import { Title } from '../../ui/controls';
import { Tabs } from '../../ui/tabs';
import { NextGame } from '../entrant/next-game';
import { factsOf } from '../format-names';
import { EntrantsPanel } from './entrants-panel';
import { NextRound } from './next-round';
import { RoundPanel } from './round-panel';
import { SettingsPanel } from './settings-panel';
import { StandingsPanel } from './standings-panel';

const FIRST_TABS = { open: 'Entrants', running: 'Games', finished: 'Standings' };

function progressOf({ status, round, roundCount }: Tournament): string {
  if (status === 'running') return `Round ${round} of ${roundCount}`;
  return status === 'open' ? 'Taking entries' : `Finished after ${plural(round, 'round')}`;
}

export function Desk({ state }: { state: TournamentState }): JSX.Element {
  const { tournament } = state;
  const { id, name, lexicon } = tournament;
  const [tab, setTab] = useState(FIRST_TABS[tournament.status]);
  // A round that pairs itself must not put other tables under the director's fingers, so only they turn the page.
  const [shown, setShown] = useState(Math.max(tournament.round, 1));
  const show = (number: number): void => {
    setShown(number);
    setTab('Games');
  };
  const tabs = [
    { name: 'Entrants', content: <EntrantsPanel tournament={tournament} /> },
    { name: 'Games', content: <RoundPanel tournament={tournament} number={shown} onShow={setShown} /> },
    { name: 'Standings', content: <StandingsPanel state={state} /> },
    { name: 'Settings', content: <SettingsPanel tournament={tournament} /> },
  ];
  return (
    <div class="stack desk">
      <div class="desk-top">
        <section class="card stack" aria-label="Director's desk">
          <div class="explained">
            <Title text={name} isShown />
            <p class="note facts">{[progressOf(tournament), ...factsOf(tournament)].join(' · ')}</p>
          </div>
          <NextRound tournament={tournament} shown={shown} onShow={show} />
          <nav class="buttons" aria-label="Other screens">
            <a class="button quiet" href={standingsLink(id)} target="_blank">
              Projector
            </a>
            <a class="button quiet" href={pairingsLink(id)}>
              Print pairings
            </a>
            <a class="button quiet" href={judgeLink(lexicon)} target="_blank">
              Word judge
            </a>
          </nav>
        </section>
        <NextGame state={state} />
      </div>
      <Tabs label="Parts of the desk" tabs={tabs} open={tab} onOpen={setTab} />
    </div>
  );
}
