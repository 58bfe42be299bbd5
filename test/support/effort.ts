/** How many random cases to try. TEST_EFFORT=0.5 tries half as many, and 10 ten times as many. */
export const cases = (count: number) => Math.ceil(count * Number(process.env.TEST_EFFORT ?? 1));
