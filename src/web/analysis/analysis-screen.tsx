import type { JSX } from 'preact';
import { ANALYSIS } from '../route';
import { ErrorMessage, Title } from '../ui/controls';
import { WordLookUpProvider } from '../words/look-up-provider';
import { linkTo, NO_VARIATION, parseAddress, type Address } from './address';
import { AnalysisBoard } from './analysis-board';
import { Exercise } from './exercise';
import { PasteForm } from './paste-form';
import { PositionEditor } from './position-editor';
import { usePosition } from './use-position';

type Mode = 'edit' | 'play' | 'analyse';

function Unusable({ address, error }: { address: Address; error: string }): JSX.Element {
  const { position, plies } = address;
  return (
    <div class="stack narrow">
      <Title text="Analysis" isShown />
      <ErrorMessage text={error} />
      <PasteForm key={position} given={position} />
      <div class="buttons">
        {(plies.length > 1 || plies[0].rack !== undefined) && (
          <a class="button" href={linkTo({ ...address, ...NO_VARIATION })}>
            Go to the start
          </a>
        )}
        <a class="button" href={ANALYSIS}>
          Set up a position
        </a>
      </div>
    </div>
  );
}

function Position({ address, mode }: { address: Address; mode: Mode }): JSX.Element {
  const { data: shown, error } = usePosition(address);
  if (!shown) return error === undefined ? <p class="note">Loading…</p> : <Unusable address={address} error={error} />;
  if (mode === 'edit') return <PositionEditor start={shown.details} isNew={address.position === undefined} />;
  if (mode === 'play') return <Exercise address={address} shown={shown} />;
  return (
    <WordLookUpProvider lexicon={shown.details.lexicon}>
      <AnalysisBoard address={address} shown={shown} error={error} />
    </WordLookUpProvider>
  );
}

export function AnalysisScreen({ query }: { query: string }): JSX.Element {
  const address = parseAddress(query);
  const { position, lexicon, edit, play } = address;
  const mode = position === undefined || edit !== undefined ? 'edit' : play === undefined ? 'analyse' : 'play';
  return <Position key={[mode, position, lexicon].join()} address={address} mode={mode} />;
}
