import { USER_AGENT, VIEWPORT } from './journey.mjs';

export default {
  userAgent: USER_AGENT,
  viewportWidth: VIEWPORT.width,
  viewportHeight: VIEWPORT.height,
  defaultCommandTimeout: 15_000,
  e2e: { specPattern: 'journey.cy.js', supportFile: false },
};
