// For a test that renders antd. Import it first, so that its mocks are in place.
import { act, configure } from '@testing-library/react';

// Loading all of antd and its icons takes seconds, so each part is loaded when it is first used.
jest.mock('antd', () => {
  const folderOf = (name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();
  return new Proxy({}, { get: (_all, name) => jest.requireActual(`antd/lib/${folderOf(name)}`).default });
});
jest.mock('@ant-design/icons', () => new Proxy({}, { get: () => () => null }));
// The icons' CommonJS build asks for an ES module.
jest.mock('@ant-design/colors/es/generate', () => jest.requireActual('@ant-design/colors/lib/generate'));

// antd's forms need a channel that jsdom lacks. Nothing here depends on styles, which jsdom is slow to compute.
window.MessageChannel = class {
  port1 = { onmessage: undefined };
  port2 = { postMessage: () => setTimeout(() => act(() => this.port1.onmessage())) };
} as never;
window.getComputedStyle = () => ({ getPropertyValue: () => '0' }) as never;
configure({ asyncUtilTimeout: 20_000 });
