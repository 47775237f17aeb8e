import { MongoServerError } from 'mongodb';

const DUPLICATE_KEY = 11000;

export const isDuplicateKey = (error: unknown): error is MongoServerError =>
  error instanceof MongoServerError && error.code === DUPLICATE_KEY;

export function unlessDuplicate(error: unknown): void {
  if (!isDuplicateKey(error)) throw error;
}
