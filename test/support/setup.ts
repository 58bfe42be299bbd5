import fc from 'fast-check';

// Every run tries the same cases, unless TEST_SEED asks for others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
