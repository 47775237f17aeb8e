import { Module } from '@nestjs/common';
import { LinkLookup } from './link-lookup';
import { LinkLookupController } from './link-lookup.controller';

@Module({ controllers: [LinkLookupController], providers: [LinkLookup], exports: [LinkLookup] })
export class LinkLookupModule {}
