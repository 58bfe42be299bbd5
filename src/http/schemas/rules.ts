/** `rules/options.ts` declares the options, checks them and fills in these two schemas of the contract. */

export interface Rules {
  [option: string]: unknown;
}

export interface RuleChoices {
  [option: string]: unknown;
}
