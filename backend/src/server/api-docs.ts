import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { ErrorBody } from '../platform/http/error.dto';
import { packageVersion } from '../platform/package-files';
import type { Settings } from '../platform/settings';

/** Request and response schemas come from the `.dto.ts` classes, through the Nest CLI's Swagger plugin. */
export function serveApiDocs(app: INestApplication, { basePath }: Settings): void {
  const config = new DocumentBuilder()
    .setTitle('Linkfold API')
    .setDescription(
      'Sign in with `POST /api/auth/login`, and send the access token as a bearer token. An API key from MCP Settings works in its place, on its own page, except for the team and the keys. With several pages, name one in the `Linkfold-Page` header. To make a change safe to repeat, give it a UUID of its own in the `Idempotency-Key` header.',
    )
    .setVersion(packageVersion())
    .addServer(basePath || '/')
    .addBearerAuth()
    .addGlobalResponse({ status: 'default', type: ErrorBody, description: 'An error' })
    .build();
  SwaggerModule.setup('api/docs', app, () => SwaggerModule.createDocument(app, config, { extraModels: [ErrorBody] }), {
    jsonDocumentUrl: 'api/docs-json',
    customSiteTitle: 'Linkfold API',
    swaggerOptions: { validatorUrl: null },
  });
}
