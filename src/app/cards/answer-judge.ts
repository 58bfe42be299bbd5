import { anagramsOf, judgeWords, type WordsVerdict } from '../../analysis/cards/alphagram';
import { isAboutAsGood, knownLoss, readAnswer } from '../../analysis/cards/judge-answer';
import { scenarioIn, type Loss } from '../../analysis/cards/puzzle';
import type { NamedMove } from '../../analysis/named-moves';
import { spellMove, type SpelledMove } from '../../analysis/spelled-move';
import type { Catalog } from '../../catalog/catalog';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import type { Lexicon, LexiconRef } from '../../lexicon/lexicon';
import type { GameStore } from '../../store/game-store';
import { parseOption } from '../../util/options';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { Workers } from '../../workers/pool/pool';
import { requireAnalysable } from '../access/fair-play';
import { jobOptionsFor, type Requester } from '../requester';
import type { AlphagramContent, CardContent, PositionContent } from './card';
import { ANSWER_WORDS_OPTION } from './options';

export interface Answer {
  readonly move?: NamedMove;
  readonly words?: readonly string[];
  readonly giveUp?: boolean;
}

export interface Attempt {
  readonly move: Omit<SpelledMove, 'equity'> | null;
  readonly invalidWords: string[];
  readonly equityLost: number | null;
  readonly winLost: number | null;
}

interface PositionVerdict {
  readonly correct: boolean;
  readonly solution: SpelledMove;
  readonly method: PositionContent['method'];
  readonly answer?: Attempt;
  readonly mistake: Attempt & { readonly withdrawn?: true };
}

interface AlphagramVerdict extends WordsVerdict {
  readonly correct: boolean;
  readonly solution: { readonly words: string[]; readonly offensive?: string[] };
}

export type AnswerVerdict = PositionVerdict | AlphagramVerdict;

/** Only a hard endgame or pre-endgame takes this long. */
const ANSWER_MS = 2000;
const FIELDS = { position: 'move', alphagram: 'words' } as const;

function requireFitting({ kind }: CardContent, answer: Answer): void {
  const wanted = FIELDS[kind];
  const other = Object.values(FIELDS).find((field) => field !== wanted && answer[field] !== undefined);
  if (other) throw invalidField(other, `does not answer this card, which takes "${wanted}"`);
  if (answer.giveUp && answer[wanted]) throw invalidField('giveUp', `cannot be given together with "${wanted}"`);
  if (!answer.giveUp && !answer[wanted]) throw invalidField(wanted, 'is required, unless "giveUp" is true');
}

function attemptOf(scenario: Scenario, move: Move | null, invalidWords: string[], loss?: Loss): Attempt {
  const { equityLost = null, winLost = null } = loss ?? {};
  const spelled = move && { ...spellMove(scenario, move, 0), equity: undefined };
  return { move: spelled, invalidWords, equityLost, winLost };
}

/** Says whether an answer is right. It stores nothing. */
export class AnswerJudge {
  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly games: GameStore,
    private readonly maxSearchMs: number,
  ) {}

  async judge(content: CardContent, answer: Answer, requester?: Requester): Promise<AnswerVerdict> {
    requireFitting(content, answer);
    if (content.kind === 'alphagram') return this.judgeWords(content, answer.words);
    return this.judgeMove(content, answer.move, requester);
  }

  private judgeWords({ lexicon: id, tiles }: AlphagramContent, typed?: readonly string[]): AlphagramVerdict {
    const lexicon = this.lexicon({ id });
    const { words, offensive } = anagramsOf(lexicon, tiles);
    const { missed, wrong } = judgeWords(lexicon, words, parseOption('words', ANSWER_WORDS_OPTION, typed ?? []));
    const correct = typed !== undefined && missed.length + wrong.length === 0;
    return { correct, solution: { words, offensive }, missed, wrong };
  }

  private async judgeMove(puzzle: PositionContent, named?: NamedMove, requester?: Requester): Promise<PositionVerdict> {
    const { method, best, bestEquity, mistake } = puzzle;
    const scenario = scenarioIn(puzzle, this.lexicon(puzzle.lexicon));
    await requireAnalysable(this.games, scenario.setup.layout, scenario.board);
    const wrong = {
      correct: false,
      solution: spellMove(scenario, best, bestEquity),
      method,
      mistake: {
        ...attemptOf(scenario, mistake.withdrawn ?? mistake.move, mistake.invalidWords, mistake),
        withdrawn: mistake.withdrawn && (true as const),
      },
    };
    if (!named) return wrong;
    const { move, invalidWords } = readAnswer(scenario, named);
    if (invalidWords.length > 0) return { ...wrong, answer: attemptOf(scenario, move, invalidWords) };
    const maxMs = Math.min(ANSWER_MS, this.maxSearchMs);
    // A wait for a worker must not make the verdict rougher.
    const options = { ...jobOptionsFor(requester), time: { maxMs, dueInMs: maxMs + this.maxSearchMs } };
    const loss =
      knownLoss(puzzle, move) ??
      (await this.workers.run('analysis', 'measureLoss', { scenario, method, best, answer: move }, options));
    return { ...wrong, correct: isAboutAsGood(puzzle, loss), answer: attemptOf(scenario, move, [], loss) };
  }

  private lexicon({ id, revision }: Pick<LexiconRef, 'id'> & Partial<LexiconRef>): Lexicon {
    const lexicon = this.catalog.findLexicon(id, revision);
    if (lexicon) return lexicon;
    const advice = 'Ask the operator to restore it, or delete the card.';
    throw new Refusal('lexicon-unavailable', `This card's word list, ${quoted(id)}, is no longer here. ${advice}`);
  }
}
