import { Controller, Get, Header } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Public } from '@backend/platform/http/route-access';
import { AccessTokens } from './access-tokens';

@Controller('.well-known')
@ApiExcludeController()
export class KeySetController {
  constructor(private readonly tokens: AccessTokens) {}

  @Get('jwks.json')
  @Public()
  @Header('cache-control', 'no-cache')
  @Header('access-control-allow-origin', '*')
  async keySet(): Promise<object> {
    return { keys: await this.tokens.publicKeys() };
  }
}
