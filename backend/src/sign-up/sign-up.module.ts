import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { Admission } from './admission';
import { GetUserHandler } from './get-user-handler';
import { InvitedSignUp } from './join';
import { ProvenSignUp } from './proven-sign-up';
import { RegisterHandler } from './register';
import { SignUpController } from './sign-up.controller';

@Module({
  imports: [PagesModule],
  controllers: [SignUpController],
  providers: [Admission, GetUserHandler, InvitedSignUp, ProvenSignUp, RegisterHandler],
  exports: [Admission],
})
export class SignUpModule {}
