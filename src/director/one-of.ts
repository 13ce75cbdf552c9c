/** Like `includes`, but the options are checked against the value's type, which may be undefined. */
export const isOneOf = <Value>(value: Value, options: readonly NoInfer<Value>[]): boolean =>
  options.includes(value);
