import type { JSX } from 'preact';
import type { Game, Move, Turn } from '../../client/api';
import { nameOf, plainWord, scoreParts } from '../../client/wording';
import { plural } from '../../util/text';
import { MoveButton } from '../game/move-button';
import { ShortList } from '../words/short-list';
import { AnalyseLink } from './analyse-link';
import { BetterLine, type ShownMoves } from './better-line';
import { openPlayOf } from './open-play';
import { isFaultless, percentText, type ShownTurn } from './shown-review';

interface TurnAssessmentProps extends ShownMoves {
  readonly game: Game;
  readonly lexicon: string;
  readonly turn: Turn;
  readonly judged: ShownTurn | undefined;
}

const BINGOS_AT_FIRST = 4;
/** The API gives no more for one turn. */
const MAX_BINGOS = 20;
const CHOICES: readonly Turn['type'][] = ['play', 'exchange', 'pass'];

function summaryOf({ game, turn, judged }: TurnAssessmentProps): string {
  if (turn.number === openPlayOf(game)) return 'This play can still be challenged, so it is not judged yet.';
  if (!judged) return CHOICES.includes(turn.type) ? 'This turn is not judged.' : 'There was nothing to choose.';
  if (judged.equityLost === null) return 'The whole rack is not known, so this move is not judged.';
  const { method, exact, equityLost, winLost } = judged;
  if (isFaultless(judged)) return method === 'equity' || exact ? 'No move was better.' : 'No move was clearly better.';
  const about = exact === false ? 'About ' : '';
  if (winLost) return `${about}${percentText(winLost)} less chance of winning than with the best move:`;
  const measure = method === 'equity' ? 'counting the tiles kept' : 'counting the turns that follow';
  const points = method === 'endgame' ? plural(equityLost, 'point') : `${Math.max(equityLost, 0.1).toFixed(1)} points`;
  return `${about}${points} short of the best move, ${measure}:`;
}

export function TurnAssessment(props: TurnAssessmentProps): JSX.Element {
  const { game, lexicon, turn, judged, shown, onShow } = props;
  const { best, winProbability = null, missedBingos = [], invalidWords = [] } = judged ?? {};
  const isBest = judged !== undefined && isFaultless(judged);
  const offer = (move: Move): JSX.Element => (
    <MoveButton
      key={move.word}
      game={game}
      move={move}
      isShown={move === shown.at(-1)}
      onClick={() => onShow(move === shown.at(-1) ? [] : [move])}
    />
  );
  return (
    <section class="card stack" aria-label="This turn">
      <div class="heading">
        <h2>This turn</h2>
        <span class="note">Word list: {lexicon}</span>
      </div>
      <div class="stack" role="status">
        {turn.type === 'play' && <p>{scoreParts(turn).join(' · ')}</p>}
        {invalidWords.length > 0 && (
          <p class="problem">Not in the word list: {invalidWords.map(plainWord).join(', ')}</p>
        )}
        {winProbability !== null && (
          <p>
            After it, <bdi>{nameOf(game, turn.seat)}</bdi> wins {percentText(winProbability)} of the time.
          </p>
        )}
        <p class={isBest ? 'good' : undefined}>{summaryOf(props)}</p>
      </div>
      {judged && best && !isBest && <BetterLine game={game} judged={judged} shown={shown} onShow={onShow} />}
      {judged && <AnalyseLink game={game} lexicon={lexicon} turn={turn} judged={judged} />}
      {missedBingos.length > 0 && (
        <div class="moves" role="group" aria-label="Missed bingos">
          <h3>Missed bingos</h3>
          <ShortList key={turn.number} items={missedBingos} few={BINGOS_AT_FIRST} show={offer} />
          {missedBingos.length >= MAX_BINGOS && (
            <p class="note">A review gives the {MAX_BINGOS} that score most. There may be more.</p>
          )}
        </div>
      )}
      {turn.notes?.map((note, index) => (
        <p key={index} class="note" dir="auto">
          {note}
        </p>
      ))}
    </section>
  );
}
