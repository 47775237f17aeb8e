export default {
  // Electron names itself in its own, and would be left out of statistics as a bot.
  userAgent: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  defaultCommandTimeout: 15_000,
  e2e: { specPattern: 'journey.cy.js', supportFile: false },
};
