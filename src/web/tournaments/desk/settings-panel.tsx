import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { client } from '../../connection';
import { mainRulesOf } from '../../game/rule-summary';
import { useMutation } from '../../requests';
import { Button, ErrorMessage, Form, TextField } from '../../ui/controls';
import { keepJoinCode, keptJoinCode } from '../../waiting-room/join-codes';
import { changesFor, SETTING_NAMES, SettingFields, type SettingsForm } from '../setting-fields';
import { Ending } from './ending';
import { KeepDesk } from './keep-desk';

function formOf({ id, name, roundCount, needsJoinCode, noShowMs, autoPair, chat }: Tournament): SettingsForm {
  const joinCode = needsJoinCode ? keptJoinCode(id) : '';
  return { name, rounds: String(roundCount || ''), joinCode, noShowMs: String(noShowMs ?? ''), autoPair, chat };
}

/** It sends only what the director has touched, and the rest follows the server. */
function Settings({ tournament: followed }: { tournament: Tournament }): JSX.Element {
  const [edits, setEdits] = useState<Partial<SettingsForm>>({});
  const [answer, setAnswer] = useState<Tournament>();
  const { isBusy, error, run, setError } = useMutation(SETTING_NAMES);
  const tournament = answer && answer.version > followed.version ? answer : followed;
  const { id, overTheBoard, needsJoinCode } = tournament;
  const form = { ...formOf(tournament), ...edits };
  const isEdited = Object.keys(edits).length > 0;
  const change = (changes: Partial<SettingsForm>): void => {
    setEdits((known) => ({ ...known, ...changes }));
    setError(undefined);
  };
  const save = async (): Promise<void> => {
    const changes = changesFor(edits);
    setAnswer(await client.changeTournament(id, changes));
    if (changes.joinCode !== undefined) keepJoinCode(id, changes.joinCode ?? '');
    setEdits((known) => (known === edits ? {} : known));
  };
  return (
    <Form class="stack" onSubmit={() => isEdited && run(save)}>
      <div class="line">
        <TextField label="Name" value={form.name} onChange={(name) => change({ name })} />
        <TextField label="Rounds" value={form.rounds} onChange={(rounds) => change({ rounds })} />
      </div>
      <SettingFields form={form} overTheBoard={overTheBoard} change={change} />
      {needsJoinCode && form.joinCode === '' && edits.joinCode === undefined && (
        <div class="buttons">
          <span class="note">A join code was set on another device.</span>
          <Button kind="quiet" onClick={() => change({ joinCode: '' })}>
            Remove the join code
          </Button>
        </div>
      )}
      <div class="buttons">
        <button class="primary" aria-disabled={isBusy || !isEdited}>
          Save the settings
        </button>
        <span class="note" role="status">
          {isEdited ? 'Not saved yet.' : answer && 'Saved.'}
        </span>
        <ErrorMessage text={error} />
      </div>
    </Form>
  );
}

export function SettingsPanel({ tournament }: { tournament: Tournament }): JSX.Element {
  const { lexicon, rules, fairPlay, overTheBoard } = tournament;
  const fixed = [
    `${lexicon} words`,
    ...(overTheBoard ? [] : [...mainRulesOf(rules), ...(fairPlay ? ['fair play'] : [])]),
  ];
  return (
    <div class="halves">
      <Settings tournament={tournament} />
      <div class="stack">
        <KeepDesk />
        <p class="note">For every game: {fixed.join(', ')}.</p>
        <Ending tournament={tournament} />
      </div>
    </div>
  );
}
