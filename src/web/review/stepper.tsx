import type { JSX } from 'preact';
import { Button } from '../ui/controls';

interface StepperProps {
  readonly number: number;
  readonly count: number;
  readonly onStep: (number: number) => void;
}

export function Stepper({ number, count, onStep }: StepperProps): JSX.Element {
  return (
    <div class="stepper">
      <Button repeats isOff={number <= 1} onClick={() => onStep(number - 1)}>
        Previous
      </Button>
      <input
        type="range"
        aria-label="Turn"
        min={1}
        max={count}
        value={number}
        onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
      />
      <Button repeats kind="primary" isOff={number >= count} onClick={() => onStep(number + 1)}>
        Next
      </Button>
    </div>
  );
}
