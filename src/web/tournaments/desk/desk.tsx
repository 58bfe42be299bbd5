import type { JSX } from 'preact';
import type { TournamentState } from '../../../client/follow-tournament';
import { judgeLink, pairingsLink, standingsLink } from '../../route';
import { Title } from '../../ui/controls';
import { Tabs } from '../../ui/tabs';
import { NextGame } from '../entrant/next-game';
import { factsOf } from '../format-names';
import { stageText } from '../meetings';
import { EntrantsPanel } from './entrants-panel';
import { NextRound } from './next-round';
import { RoundPanel } from './round-panel';
import { SettingsPanel } from './settings-panel';
import { StandingsPanel } from './standings-panel';
import { useDeskView } from './use-desk-view';

export function Desk({ state }: { state: TournamentState }): JSX.Element {
  const { tournament } = state;
  const { id, name, lexicon } = tournament;
  const view = useDeskView(tournament);
  const tabs = [
    { name: 'Entrants', content: <EntrantsPanel tournament={tournament} /> },
    { name: 'Games', content: <RoundPanel tournament={tournament} number={view.shown} onShow={view.showRound} /> },
    { name: 'Standings', content: <StandingsPanel state={state} /> },
    { name: 'Settings', content: <SettingsPanel tournament={tournament} /> },
  ];
  return (
    <div class="stack desk">
      <div class="desk-top">
        <section class="card stack" aria-label="Director's desk">
          <div class="explained">
            <Title text={name} isShown />
            <p class="note facts">{[stageText(tournament), ...factsOf(tournament)].join(' · ')}</p>
          </div>
          <NextRound tournament={tournament} view={view} />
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
      <Tabs label="Parts of the desk" tabs={tabs} open={view.tab} onOpen={view.openTab} />
    </div>
  );
}
