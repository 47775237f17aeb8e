/** Gives a function that takes work for the end of the test. The latest runs first. */
export function useCleanUp() {
  const steps = [];
  afterEach(async () => {
    for (const step of steps.splice(0).reverse()) await step();
  });
  return (...more) => void steps.push(...more);
}
