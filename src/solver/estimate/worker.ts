// The Worker's script. scripts/build-kernel.ts bundles it into a string, out of reach of a consumer's build.
import { serveJob } from '../serve-job.js';
import { startFit } from './fit.js';

serveJob(startFit);
