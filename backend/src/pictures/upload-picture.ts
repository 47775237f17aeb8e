import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Framing } from '../../../domain/page/picture';
import { encodePicture, smallCopy } from './encode-picture';
import { Pictures } from './pictures';

/** Gives the picture's id. Nothing shows it until a page command names that. */
export class UploadPicture extends Command<string> {
  constructor(
    readonly pageId: string,
    readonly file: Buffer,
    readonly framing: Framing,
  ) {
    super();
  }
}

@CommandHandler(UploadPicture)
export class UploadPictureHandler implements ICommandHandler<UploadPicture> {
  /** One at a time: decoding a large picture takes hundreds of megabytes. */
  private lastEncoding: Promise<unknown> = Promise.resolve();

  constructor(private readonly pictures: Pictures) {}

  async execute({ pageId, file, framing }: UploadPicture): Promise<string> {
    const encoding = this.lastEncoding.then(() => encodePicture(file, framing));
    this.lastEncoding = encoding.catch(() => undefined);
    const webp = await encoding;
    return this.pictures.store(pageId, webp, framing.use === 'thumbnail' ? await smallCopy(webp) : undefined);
  }
}
