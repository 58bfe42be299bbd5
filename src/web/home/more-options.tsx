import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Layout, Lexicon, Preset, TileSet } from '../../client/api';
import { client } from '../connection';
import { useQuery } from '../requests';
import { Checkbox, ErrorMessage, Select } from '../ui/controls';
import { STRIP, type NewGameForm, type NewGameFormProps } from './new-game-form';
import { CLOCKS, DEFAULT_LEXICON, lexiconChoices, lexiconFor, PRESETS } from './rule-choices';

const readCatalog = (): Promise<[Lexicon[], Layout[], TileSet[]]> =>
  Promise.all([client.lexicons(), client.layouts(), client.tileSets()]);

/** A table's waiting room has its own warning, and computers alone use no time until they are asked to move. */
function ClockWarning({ plan: { mode, minutes } }: { plan: NewGameForm }): JSX.Element | null {
  if (minutes === '' || mode === 'table' || mode === 'watch') return null;
  return <p class="note">The clock runs on while the page is closed, so finish the game in one sitting.</p>;
}

function Fields({ plan, change }: NewGameFormProps): JSX.Element {
  const { data: [lexicons, layouts, tileSets] = [[], [], []], error } = useQuery(readCatalog);
  // A larger board may have a larger set of tiles, as `english-super` is for `super`.
  const equip = (lexicon: string, layout: string, preset = plan.preset): void => {
    const language = lexicons.find(({ id }) => id === (lexicon || DEFAULT_LEXICON))?.tileSet;
    change({ preset, lexicon, layout, tileSet: tileSets.find(({ id }) => id === `${language ?? ''}-${layout}`)?.id });
  };
  const choosePreset = (preset: Preset): void => {
    const lexicon = lexiconFor(preset, plan.lexicon);
    if (lexicon === plan.lexicon) change({ preset });
    else equip(lexicon, plan.layout, preset);
  };
  const lists = lexiconChoices(lexicons);
  const boards = layouts.map(({ id, layout }) => [id, `${id}, ${layout.length} × ${layout[0].length}`] as const);
  return (
    <div class="options">
      <Select label="Rules" value={plan.preset} choices={PRESETS} onChange={choosePreset} />
      <div class="explained">
        <Select label="Clock" value={plan.minutes} choices={CLOCKS} onChange={(minutes) => change({ minutes })} />
        <ClockWarning plan={plan} />
      </div>
      <Select label="Word list" value={plan.lexicon} choices={lists} onChange={(id) => equip(id, plan.layout)} />
      {plan.mode !== 'strip' && (
        <Select
          label="Board"
          value={plan.layout}
          choices={[['', "The word list's own"], ...boards, [STRIP, STRIP]]}
          onChange={(id) => equip(plan.lexicon, id)}
        />
      )}
      <Checkbox
        label="Draw lots for who starts"
        value={plan.randomOrder}
        onChange={(randomOrder) => change({ randomOrder })}
      />
      <ErrorMessage text={error} />
    </div>
  );
}

export function MoreOptions(props: NewGameFormProps): JSX.Element {
  const { mode, preset, minutes, lexicon, layout, randomOrder } = props.plan;
  const [isOpen, setOpen] = useState(false);
  const chosen = [
    `${preset} rules`,
    minutes && `${minutes} minutes each`,
    lexicon,
    mode !== 'strip' && layout,
    randomOrder && 'lots for who starts',
  ];
  return (
    <div>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          Options <span class="note">{chosen.filter(Boolean).join(', ')}</span>
        </summary>
        {isOpen && <Fields {...props} />}
      </details>
      {!isOpen && <ClockWarning plan={props.plan} />}
    </div>
  );
}
