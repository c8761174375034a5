import type { Reporter, TestResult, TestSuiteResult } from '@web/test-runner';
import { addTime, printSlowest } from './slowest.js';
import { addToTally } from './tally.js';

const testsOf = (suite?: TestSuiteResult): TestResult[] =>
  suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];

/** A reporter for the web test runner that counts the tests. A file that fails outside any test counts as one. */
export const tallyReporter = (): Reporter => ({
  stop({ sessions }) {
    for (const session of sessions) {
      const tests = testsOf(session.testResults);
      for (const { duration } of tests) addTime(session.testFile, duration);
      const skipped = tests.filter((test) => test.skipped).length;
      const passed = tests.filter((test) => test.passed).length;
      addToTally({ passed, failed: Math.max(tests.length - skipped - passed, session.passed ? 0 : 1), skipped });
    }
    printSlowest();
  },
});
