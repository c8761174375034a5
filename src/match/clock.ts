/** Stops whatever returned it. Calling it again does nothing. */
export type Cancel = () => void;

/** The source of all waiting in a match, so that a test can supply the time. */
export interface Clock {
  after(milliseconds: number, callback: () => void): Cancel;
}

export const systemClock: Clock = {
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};
