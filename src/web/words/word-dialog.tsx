import type { JSX } from 'preact';
import { plainWord } from '../../client/wording';
import { Dialog } from '../ui/dialog';
import { WordVerdict } from './word-verdict';

interface WordDialogProps {
  readonly lexicon: string;
  readonly word: string;
  readonly onClose: () => void;
}

export function WordDialog({ lexicon, word, onClose }: WordDialogProps): JSX.Element {
  return (
    <Dialog title={plainWord(word).toUpperCase()} onClose={onClose}>
      <div aria-live="polite">
        <WordVerdict lexicon={lexicon} word={word} />
      </div>
    </Dialog>
  );
}
