import type { FileHandle } from 'node:fs/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { heavyWork } from '@backend/platform/page-limiter';
import type { Uploaded } from '@domain/api/pictures';
import type { Framing } from '@domain/page/picture';
import { Pictures } from './pictures';
import { runDecoder } from './run-decoder';

/** Nothing shows the picture until a page command names its id. */
export class UploadPicture extends Command<Omit<Uploaded, 'url'>> {
  constructor(
    readonly pageId: string,
    readonly file: FileHandle,
    readonly framing: Framing,
  ) {
    super();
  }
}

@CommandHandler(UploadPicture)
export class UploadPictureHandler implements ICommandHandler<UploadPicture> {
  constructor(private readonly pictures: Pictures) {}

  async execute({ pageId, file, framing }: UploadPicture): Promise<Omit<Uploaded, 'url'>> {
    const { webp, small, notice } = await heavyWork.run(pageId, () => runDecoder(file, framing));
    return { id: await this.pictures.store(pageId, webp, small), notice };
  }
}
