import type { JSX } from 'preact';
import type { Tournament } from '../../../client/api';
import { namesIn, outcomeNote, scoreText, verdictOf, type Meeting, type Verdict } from '../meetings';

const VERBS: Readonly<Record<Verdict, string>> = { won: 'beat', lost: 'lost to', tied: 'tied with' };

/** A result of the caller's, as it counts: "You beat North 412–388." */
export function MeetingResult({ tournament, meeting }: { tournament: Tournament; meeting: Meeting }): JSX.Element {
  if (meeting.opponentId === undefined) return <>You have no opponent. That is a bye, and counts as a win by 50.</>;
  const opponent = <bdi>{namesIn(tournament)(meeting.opponentId)}</bdi>;
  const verdict = verdictOf(meeting);
  if (!verdict) return <>You play {opponent}.</>;
  if (meeting.pairing.wins?.every((win) => win === 0))
    return <>You and {opponent} both forfeited, and each lose by 50.</>;
  const note = outcomeNote(meeting.pairing);
  return (
    <>
      You {VERBS[verdict]} {opponent} <b class="score">{scoreText(meeting)}</b>
      {note && ` (${note})`}.
    </>
  );
}
