// Loaded into a server under measurement. On SIGUSR2 it prints the event loop's longest delay since the last time.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
process.on('SIGUSR2', () => {
  console.error(`longest delay ${delays.max / 1e6} ms`);
  delays.reset();
});
