import { Text } from '../platform/http/validation';

export class SetLanguageRequest {
  /** A language that the site has a catalogue for, without a region, such as `de`. */
  @Text() language!: string;
}
