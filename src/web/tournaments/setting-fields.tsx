/** What a director chooses for a new tournament, and may change later. */
import type { JSX } from 'preact';
import type { TournamentChanges } from '../../client/api';
import { DAY_MS, durationText, HOUR_MS, MINUTE_MS } from '../durations';
import type { FieldNames } from '../refusals';
import { Checkbox, Select, TextField } from '../ui/controls';

export interface SettingsForm {
  readonly name: string;
  readonly rounds: string;
  readonly joinCode: string;
  /** Empty for none. */
  readonly noShowMs: string;
  readonly autoPair: boolean;
  readonly chat: boolean;
}

interface SettingFieldsProps {
  readonly form: SettingsForm;
  readonly overTheBoard: boolean;
  readonly change: (changes: Partial<SettingsForm>) => void;
}

export const SETTING_NAMES: FieldNames = { name: "The tournament's name" };

const DEADLINES_MS = [...[2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE_MS), HOUR_MS, DAY_MS, 3 * DAY_MS];

function roundsIn(typed: string): number | undefined {
  if (!/^\d*$/.test(typed.trim())) throw new Error('Give the number of rounds in digits, such as 4.');
  return typed.trim() === '' ? undefined : Number(typed);
}

/** Only the fields that are given. */
export function changesFor({
  name,
  rounds = '',
  joinCode,
  noShowMs,
  autoPair,
  chat,
}: Partial<SettingsForm>): TournamentChanges {
  if (name?.trim() === '') throw new Error('Give the tournament a name.');
  return {
    name: name?.trim(),
    rounds: roundsIn(rounds),
    joinCode: joinCode === undefined ? undefined : joinCode.trim() || null,
    noShowMs: noShowMs === undefined ? undefined : Number(noShowMs) || null,
    autoPair,
    chat,
  };
}

function Deadline({ form: { noShowMs }, change }: Omit<SettingFieldsProps, 'overTheBoard'>): JSX.Element {
  // A program may have set one that the page does not offer.
  const offered = [...new Set([...DEADLINES_MS, Number(noShowMs)])].filter(Boolean).sort((a, b) => a - b);
  return (
    <div class="explained">
      <Select
        label="Time to get ready"
        value={noShowMs}
        choices={[['', 'No limit'], ...offered.map((ms) => [String(ms), durationText(ms)] as const)]}
        onChange={(value) => change({ noShowMs: value })}
      />
      <p class="note">
        {noShowMs === ''
          ? 'You say when someone who has not turned up forfeits.'
          : 'Whoever is not ready this long after a new round is paired forfeits.'}
      </p>
    </div>
  );
}

export function SettingFields({ form, overTheBoard, change }: SettingFieldsProps): JSX.Element {
  return (
    <>
      <div class="explained">
        <TextField
          label="Join code (optional)"
          isExact
          value={form.joinCode}
          onChange={(joinCode) => change({ joinCode })}
        />
        <p class="note">Without one, anyone who has the link can enter.</p>
      </div>
      {!overTheBoard && <Deadline form={form} change={change} />}
      <div class="explained">
        <Checkbox label="Rounds pair themselves" value={form.autoPair} onChange={(autoPair) => change({ autoPair })} />
        <p class="note">You pair the first. Each later one is paired as soon as all the results are in.</p>
      </div>
      {!overTheBoard && <Checkbox label="Chat in the games" value={form.chat} onChange={(chat) => change({ chat })} />}
    </>
  );
}
