// Taken now, because a suite may stop the page's time later.
const realTimeout = setTimeout.bind(window);
const realNow = performance.now.bind(performance);

/** Waits until the condition holds, in real time. The deadline only catches a hang. */
export async function until(condition: () => unknown, what = `${condition}`, interval = 10): Promise<void> {
  const deadline = realNow() + 25_000;
  while (!(await condition())) {
    if (realNow() > deadline) throw new Error(`Gave up waiting: ${what}`);
    await new Promise((resolve) => realTimeout(resolve, interval));
  }
}
