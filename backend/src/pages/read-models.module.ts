import { Module } from '@nestjs/common';
import { ReadModels } from '../platform/read-models';
import { PageReader } from './page-reader';
import { ProjectedPages } from './projected-pages';
import { PublishedPages } from './published-pages';

const providers = [ReadModels, PageReader, ProjectedPages, PublishedPages];

@Module({ providers, exports: providers })
export class ReadModelsModule {}
