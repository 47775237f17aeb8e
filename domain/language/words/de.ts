import type { NoticeWords, PageWords } from './en';

export const page: PageWords = {
  madeWith: 'Erstellt mit',
  verified: 'Verifiziert',
  allLinksOf: (name) => `Alle Links von ${name} an einem Ort.`,
  website: 'Website',
  email: 'E-Mail',
  phone: 'Telefon',
  playHere: (provider) => `Hier abspielen, von ${provider}`,
  share: 'Diese Seite teilen',
  linkCopied: 'Link kopiert',
  legalNotice: 'Impressum',
  privacy: 'Datenschutz',
  whatIsCounted: 'Was gezählt wird',
  onSale: 'Tickets',
  soldOut: 'Ausverkauft',
  soon: 'Bald',
  free: 'Eintritt frei',
  cancelled: 'Abgesagt',
  addToCalendar: 'Zum Kalender hinzufügen',
  moreDates: 'Weitere Termine',
  saveContact: 'Kontakt speichern',
  optionalName: 'Name (optional)',
  signUp: 'Anmelden',
  consent: (name) => `Ich möchte E-Mails von ${name} erhalten und kann mich jederzeit abmelden.`,
  tryAgain: 'Das hat nicht geklappt. Bitte noch einmal versuchen.',
  privatePreview: 'Private Vorschau. Formulare sind aus.',
};

export const notices: NoticeWords = {
  backTo: (name) => `Zurück zu ${name}`,
  gone: 'Das gibt es hier nicht mehr.',
  subscribed: 'Danke. Die Anmeldung ist abgeschlossen.',
  checkMail: 'Fast geschafft: Bitte mit dem Link in der E-Mail bestätigen, falls noch nicht geschehen.',
  badEmail: 'Bitte eine gültige E-Mail-Adresse eingeben.',
  badName: 'Ein Name darf bis zu 100 Zeichen und keine Webadresse enthalten.',
  tooMany: 'Gerade gibt es zu viele Anmeldungen. Bitte später noch einmal versuchen.',
  listFull: 'Diese Liste ist voll.',
  formChanged: 'Das Formular wurde geändert oder entfernt. Bitte die Seite neu laden.',
  confirmTitle: (name) => `Anmeldung bei ${name} bestätigen`,
  confirmMail: (page) =>
    `Diese Adresse wurde im Formular auf ${page} eingetragen. Zum Bestätigen bitte innerhalb von 7 Tagen diesen Link öffnen:`,
  notYou: 'Ohne Bestätigung passiert nichts. Eine Abmeldung ist jederzeit möglich:',
  confirm: 'Bestätigen',
  linkExpired: 'Dieser Link gilt nicht mehr. Bitte erneut anmelden.',
  unsubscribeTitle: (name) => `Keine E-Mails mehr von ${name}?`,
  unsubscribe: 'Abmelden',
  unsubscribed: 'Die Adresse steht nicht mehr auf dieser Liste.',
  counts:
    'Diese Seite zählt Aufrufe und Klicks. Erfasst werden jeweils die Uhrzeit, der Link, wie lange die Seite sichtbar war, das Land, Browserkennung und Bildschirmgröße, die verweisende Website und Kampagnenparameter in der Adresse. Die IP-Adresse wird nicht gespeichert.',
  countsNothing: 'Diese Seite zählt weder Aufrufe noch Klicks und speichert nichts im Browser.',
  storedId:
    'Der Browser speichert eine zufällige Kennung sowie bis zu 30 Minuten lang Meldungen, die nicht zugestellt werden konnten. Die Kennung wird nur als Hashwert erfasst, der für jede Seite anders ist. Mit Do Not Track, Global Privacy Control oder gesperrtem Speicher gilt stattdessen Folgendes.',
  dailyId:
    'Im Browser wird nichts gespeichert. Besuche werden anhand eines Codes aus IP-Adresse und Browser unterschieden, dessen Schlüssel täglich wechselt und danach verworfen wird.',
  thirdParties: 'Die Seite lädt nichts von anderen Anbietern, solange kein Player geöffnet wird.',
  signupData: (name) =>
    `Bei einer Anmeldung erhält ${name} die E-Mail-Adresse, den Namen, falls angegeben, den Wortlaut der Einwilligung, den Zeitpunkt und die verweisende Website. Unbestätigte Adressen werden hier nach 7 Tagen gelöscht, abgemeldete nach 90.`,
  whoHosts: 'Wer diese Seite hostet',
};
