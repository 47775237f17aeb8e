import { Module } from '@nestjs/common';
import { ProjectedPages } from './projected-pages';
import { PublishedPages } from './published-pages';
import { ReadModels } from './read-models';

const providers = [ReadModels, ProjectedPages, PublishedPages];

@Module({ providers, exports: providers })
export class ReadModelsModule {}
