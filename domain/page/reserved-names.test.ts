import { checkNotReserved } from './reserved-names';

test.each(['admin', 'Admin_', 'adm1n', 'admin2', 'SUPP0RT', 'linkfold', 'the_L1nk_fold_team', 'Acme'])(
  '%s is reserved',
  (name) => {
    expect(() => checkNotReserved(name, ['acme'])).toThrow('reserved for this site');
  },
);

test.each(['badminton', 'support_act', 'acme_fan', '1234', '_'])('%s is free', (name) => {
  expect(() => checkNotReserved(name, ['acme'])).not.toThrow();
});
