import { tally } from './tally.js';

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A reporter for the web test runner that counts the tests. A file that fails outside any test counts as one. */
export const tallyReporter = () => ({
  stop({ sessions }) {
    for (const session of sessions) {
      const ran = testsOf(session.testResults).filter(({ skipped }) => !skipped);
      const passed = ran.filter((test) => test.passed).length;
      tally(passed, Math.max(ran.length - passed, session.passed ? 0 : 1));
    }
  },
});
