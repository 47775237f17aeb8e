import { Module } from '@nestjs/common';
import { PageStates } from '../pages/page-states';
import { ProjectedPages } from './projected-pages';
import { PublishedPages } from './published-pages';
import { ReadModels } from './read-models';

const providers = [ReadModels, PageStates, ProjectedPages, PublishedPages];

@Module({ providers, exports: providers })
export class ReadModelsModule {}
