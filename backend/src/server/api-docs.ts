import type { INestApplication } from '@nestjs/common';
import { SwaggerModule } from '@nestjs/swagger';
import { openApiDocument, packageVersion } from '../platform/package-files';
import type { Settings } from '../platform/settings';

export function serveApiDocs(app: INestApplication, { basePath }: Settings): void {
  function forThisSite() {
    const document = openApiDocument();
    return { ...document, info: { ...document.info, version: packageVersion() }, servers: [{ url: basePath || '/' }] };
  }
  SwaggerModule.setup('api/docs', app, forThisSite, {
    jsonDocumentUrl: 'api/docs-json',
    customSiteTitle: 'Linkfold API',
    swaggerOptions: { validatorUrl: null },
  });
}
