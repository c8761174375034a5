export { serve } from '../../scripts/lib/server.js';
