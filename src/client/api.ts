/** The API's shapes, by their names in the contract. */
import type { operations } from './generated/contract';

export type * from './generated/shapes';

/** The query parameters of the operation with that id. */
export type QueryOf<Name extends keyof operations> = NonNullable<operations[Name]['parameters']['query']>;
