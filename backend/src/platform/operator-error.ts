/** Something that whoever runs Linkfold can fix. It is printed as a plain message, without a stack trace. */
export class OperatorError extends Error {}
