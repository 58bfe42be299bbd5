import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level, Tournament } from '../../../client/api';
import { isSameName } from '../../../util/text';
import { client } from '../../connection';
import { useLevelGroups } from '../../home/level-groups';
import { LEVEL_NAMES } from '../../home/levels';
import { useMutation } from '../../requests';
import { Button, ErrorMessage, Select } from '../../ui/controls';

function freeName(stem: string, taken: readonly string[], number = 1): string {
  const name = number === 1 ? stem : `${stem} ${number}`;
  return taken.some((each) => isSameName(each, name)) ? freeName(stem, taken, number + 1) : name;
}

export function AddComputer({ tournament: { id } }: { tournament: Tournament }): JSX.Element {
  const [level, setLevel] = useState<Level>('easy');
  const groups = useLevelGroups();
  const { isBusy, error, run } = useMutation();
  // The server would name it by its level's id, which the page never shows. The stream may lack the last one added.
  const add = async (): Promise<void> => {
    const taken = (await client.tournament(id)).entrants.map(({ name }) => name);
    await client.enterTournament(id, { level, name: freeName(LEVEL_NAMES[level], taken) });
  };
  return (
    <>
      <div class="line">
        <Select label="Computer's level" value={level} choices={[]} groups={groups} onChange={setLevel} />
        <Button repeats isOff={isBusy} onClick={() => run(add)}>
          Add a computer
        </Button>
      </div>
      <ErrorMessage text={error} />
    </>
  );
}
