import fc from 'fast-check';

fc.configureGlobal({ seed: 327, numRuns: 200 });
