/** The zones of the EEA with its outermost regions, the UK and Switzerland, from the tz database's zone.tab. */
const CITIES_BY_AREA = {
  Europe: `Amsterdam Athens Berlin Bratislava Brussels Bucharest Budapest Busingen Copenhagen Dublin Helsinki Lisbon
    Ljubljana London Luxembourg Madrid Malta Mariehamn Oslo Paris Prague Riga Rome Sofia Stockholm Tallinn Vaduz Vienna
    Vilnius Warsaw Zagreb Zurich`,
  Africa: 'Ceuta',
  America: 'Cayenne Guadeloupe Marigot Martinique',
  Asia: 'Famagusta Nicosia',
  Atlantic: 'Azores Canary Madeira Reykjavik',
  Indian: 'Mayotte Reunion',
};

const ZONES = new Set(
  Object.entries(CITIES_BY_AREA).flatMap(([area, cities]) => cities.split(/\s+/).map((city) => `${area}/${city}`)),
);

/** Whether the law there asks for consent before an id is kept in a browser. Intl resolves aliases such as `GB`. */
export const needsConsentIn = (timeZone: string) =>
  ZONES.has(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
