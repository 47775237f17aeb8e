/* global cy, it */

const fill = (fields) => Object.entries(fields).forEach(([id, text]) => cy.get(`#${id}`).type(text));
const submit = () => cy.get('button[type=submit]').click();

it('a creator publishes a link, and a visit to it is counted', () => {
  const [name, password] = [`smoke_${Date.now()}`, 'correct horse'];
  const email = `${name}@example.com`;

  cy.visit('/');
  cy.contains('a', 'Start Free').click();
  fill({
    'sign-up_username': name,
    'sign-up_displayName': 'Smoke',
    'sign-up_email': email,
    'sign-up_password': password,
    'sign-up_confirmation': password,
  });
  submit();
  cy.contains('a', 'Smart Links').click();
  cy.contains('button', 'Add Link').click();
  fill({ link_title: 'Prints', link_url: 'example.com' });
  submit();
  cy.contains('Link Added');
  cy.contains('button', 'Publish').click();
  cy.contains('Profile published!');

  cy.clearAllCookies();
  cy.intercept('/api/track').as('report');
  cy.visit(`/u/${name}`);
  cy.contains('a', 'Prints').should('have.attr', 'href', 'https://example.com');
  cy.wait('@report').its('response.statusCode').should('equal', 204);

  cy.visit('/dashboard');
  fill({ 'sign-in_email': email, 'sign-in_password': password });
  submit();
  cy.get('[aria-label="Profile Views"] strong').should('have.text', '1');
});
