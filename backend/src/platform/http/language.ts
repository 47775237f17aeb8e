import type { IncomingMessage } from 'node:http';
import { createParamDecorator } from '@nestjs/common';
import Negotiator from 'negotiator';
import { addCatalogue, catalogueLanguages } from '@domain/messages/message';
import { TRANSLATIONS } from '@domain/messages/translations.generated';

export async function loadTranslations(): Promise<void> {
  for (const [language, load] of Object.entries(TRANSLATIONS)) addCatalogue(language, (await load()).default);
}

/** The best match for `Accept-Language` that has a catalogue, or else English. */
export const languageOf = (request: Pick<IncomingMessage, 'headers'>) =>
  new Negotiator(request).language(catalogueLanguages()) ?? 'en';

export const Language = createParamDecorator((_data, context) => languageOf(context.switchToHttp().getRequest()));
