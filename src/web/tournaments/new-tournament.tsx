import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lexicon, NewTournamentRequest, Preset, TournamentFormat } from '../../client/api';
import { client } from '../connection';
import { rulesFor } from '../home/new-game-form';
import { CLOCKS, lexiconChoices, lexiconFor, PRESETS } from '../home/rule-choices';
import { useMutation, useQuery } from '../requests';
import { goTo, tournamentLink } from '../route';
import { Checkbox, ErrorMessage, Form, Select, TextField } from '../ui/controls';
import { RadioCards } from '../ui/radio-cards';
import { keepJoinCode } from '../waiting-room/join-codes';
import { FORMATS } from './format-names';
import { changesFor, SETTING_NAMES, SettingFields, type SettingsForm } from './setting-fields';

interface TournamentForm extends SettingsForm {
  readonly format: TournamentFormat;
  readonly venue: keyof typeof VENUES;
  readonly lexicon: string;
  readonly preset: Preset;
  readonly minutes: string;
  readonly fairPlay: boolean;
}

const VENUES = {
  online: { title: 'Online', blurb: 'On phones or computers. Results enter themselves.' },
  boards: { title: 'Over the board', blurb: 'On real boards. You type in the scores.' },
};

const INITIAL_FORM: TournamentForm = {
  name: '',
  format: 'swiss',
  venue: 'online',
  rounds: '',
  lexicon: '',
  preset: 'home',
  // With no clock, one slow game holds up everyone's next round.
  minutes: '25',
  joinCode: '',
  noShowMs: '',
  autoPair: false,
  chat: true,
  fairPlay: true,
};

const readLexicons = (): Promise<Lexicon[]> => client.lexicons();

function requestFor(form: TournamentForm): NewTournamentRequest {
  const { name, format, venue, fairPlay } = form;
  const lexicon = form.lexicon || undefined;
  const request = { ...changesFor(form), name: name.trim(), format };
  if (venue === 'online') return { ...request, game: { lexicon, rules: rulesFor(form), fairPlay } };
  return { ...request, overTheBoard: true, noShowMs: undefined, game: { lexicon } };
}

export function NewTournament(): JSX.Element {
  const [form, setForm] = useState(INITIAL_FORM);
  const { data: lexicons = [] } = useQuery(readLexicons);
  const { isBusy, error, run, setError } = useMutation(SETTING_NAMES);
  const isOnline = form.venue === 'online';
  const change = (changes: Partial<TournamentForm>): void => {
    setForm((known) => ({ ...known, ...changes }));
    setError(undefined);
  };
  const create = async (): Promise<void> => {
    const request = requestFor(form);
    const { tournament } = await client.createTournament(request);
    if (request.joinCode) keepJoinCode(tournament.id, request.joinCode);
    goTo(tournamentLink(tournament.id));
  };
  return (
    <Form class="card stack new-tournament" onSubmit={() => run(create)}>
      <h2>New tournament</h2>
      <TextField label="Name" hint="Club night" value={form.name} onChange={(name) => change({ name })} />
      <RadioCards
        label="Where the games are played"
        cards={VENUES}
        value={form.venue}
        onChange={(venue) => change({ venue })}
      />
      <RadioCards label="Format" cards={FORMATS} value={form.format} onChange={(format) => change({ format })} />
      <div class="line">
        <TextField
          label="Rounds (optional)"
          hint={form.format === 'round-robin' ? 'Until all have met' : 'Enough for a winner'}
          value={form.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label="Word list"
          value={form.lexicon}
          choices={lexiconChoices(lexicons)}
          onChange={(lexicon) => change({ lexicon })}
        />
      </div>
      {isOnline && (
        <div class="line">
          <Select
            label="Rules"
            value={form.preset}
            choices={PRESETS}
            onChange={(preset) => change({ preset, lexicon: lexiconFor(preset, form.lexicon) })}
          />
          <Select label="Clock" value={form.minutes} choices={CLOCKS} onChange={(minutes) => change({ minutes })} />
        </div>
      )}
      <details>
        <summary>
          Options{' '}
          <span class="note">join code, {isOnline ? 'time to get ready, pairing, chat, fair play' : 'pairing'}</span>
        </summary>
        <div class="stack">
          <SettingFields form={form} overTheBoard={!isOnline} change={change} />
          {isOnline && (
            <div class="explained">
              <Checkbox label="Fair play" value={form.fairPlay} onChange={(fairPlay) => change({ fairPlay })} />
              <p class="note">
                No hints or analysis until a game is over. Turn it off for bots that ask the server for moves.
              </p>
            </div>
          )}
        </div>
      </details>
      <ErrorMessage text={error} />
      <div class="buttons">
        <button class="primary large" aria-disabled={isBusy}>
          Make the tournament
        </button>
      </div>
    </Form>
  );
}
