import type { JSX } from 'preact';
import { Form, Select, TextField } from '../ui/controls';
import type { TypedSearch } from './words-address';

const SORTS = [
  ['alphabet', 'A to Z'],
  ['length', 'Shortest first'],
  ['probability', 'Likeliest first'],
] as const;

interface SearchFormProps {
  readonly typed: TypedSearch;
  readonly onChange: (typed: TypedSearch) => void;
  readonly onSearch: () => void;
}

export function SearchForm({ typed, onChange, onSearch }: SearchFormProps): JSX.Element {
  const field = (name: keyof TypedSearch, label: string, hint?: string): JSX.Element => (
    <TextField
      label={label}
      hint={hint}
      isExact
      value={typed[name]}
      onChange={(text) => onChange({ ...typed, [name]: text })}
    />
  );
  return (
    <Form class="stack" onSubmit={onSearch}>
      <div class="search-fields">
        {field('pattern', 'Pattern', '? is one tile, * is any run')}
        {field('letters', 'From the rack', '? is a blank')}
        {field('contains', 'With the tiles')}
        {field('minLength', 'Fewest tiles')}
        {field('maxLength', 'Most tiles')}
      </div>
      <div class="line">
        <Select
          label="Order"
          value={typed.sort || 'alphabet'}
          choices={SORTS}
          onChange={(sort) => onChange({ ...typed, sort })}
        />
        <button class="primary" data-repeats>
          Search
        </button>
      </div>
    </Form>
  );
}
