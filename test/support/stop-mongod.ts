export default () => globalThis.stopMongod();
