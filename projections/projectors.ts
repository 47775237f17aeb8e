import { pagesProjector } from './pages/pages-projector';
import { trafficProjector } from './traffic/traffic-projector';

/** Each has its own checkpoint, so a flood of traffic never delays an edit. */
export const PROJECTORS = [pagesProjector, trafficProjector];
