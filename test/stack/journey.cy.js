/* global cy, it */
import { journey, TITLE } from './journey.mjs';

const actions = {
  visit: (path) => cy.visit(path),
  click: (selector, text) => (text ? cy.contains(selector, text) : cy.get(selector)).click(),
  type: (selector, text) => cy.get(selector).type(text),
  see: (text) => cy.contains(text),
  expectText: (selector, pattern) => cy.get(selector).invoke('text').should('match', pattern),
  clearCookies: () => cy.clearAllCookies(),
  visitAndReport(path) {
    cy.intercept('/api/track').as('report');
    cy.visit(path);
    cy.wait('@report').its('response.statusCode').should('equal', 204);
  },
};

it(TITLE, () => {
  for (const [action, ...args] of journey()) actions[action](...args);
});
