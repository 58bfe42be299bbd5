import type { JSX } from 'preact';

/** Each row has what to press or type, and what that does. */
export function KeyTable({ rows }: { rows: readonly (readonly string[])[] }): JSX.Element {
  return (
    <table class="keys">
      <tbody>
        {rows.map(([keys, effect]) => (
          <tr key={keys}>
            <th scope="row">{keys}</th>
            <td>{effect}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
