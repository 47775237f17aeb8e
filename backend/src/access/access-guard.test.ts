import { Reflector } from '@nestjs/core';
import { Public } from '../platform/http/route-access';
import { AccessGuard } from './access-guard';

class Routes {
  @Public() open() {}
  undeclared() {}
}

const admits = (handler) =>
  new AccessGuard(new Reflector(), undefined, undefined).canActivate({
    getHandler: () => handler,
    getClass: () => Routes,
  } as never);

test('a route that declares nothing is closed, before any credential is looked at', () => {
  expect(admits(Routes.prototype.open)).toBe(true);
  expect(() => admits(Routes.prototype.undeclared)).toThrow('This route is closed');
});
