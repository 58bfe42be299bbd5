import type { JSX } from 'preact';
import type { Tournament } from '../../../client/api';
import { codeSheetLink } from '../../route';
import { AddComputer } from './add-computer';
import { AddPeople } from './add-people';
import { EnterSelf } from './enter-self';
import { EntrantList } from './entrant-list';
import { Invite } from './invite';
import { KeepDesk } from './keep-desk';

export function EntrantsPanel({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, overTheBoard } = tournament;
  const adding = (
    <section class="stack" aria-label="Add entrants">
      <h2>Add entrants</h2>
      <AddPeople tournament={tournament} />
      {!overTheBoard && (
        <div class="buttons">
          <a class="button" href={codeSheetLink(id)}>
            Print their codes
          </a>
        </div>
      )}
      {!overTheBoard && <AddComputer tournament={tournament} />}
      <EnterSelf tournament={tournament} />
    </section>
  );
  const invite = <Invite tournament={tournament} />;
  return (
    <div class="stack">
      <KeepDesk />
      <div class="halves">
        <div class="stack parts">
          {overTheBoard ? adding : invite}
          {overTheBoard ? invite : adding}
        </div>
        <EntrantList tournament={tournament} />
      </div>
    </div>
  );
}
