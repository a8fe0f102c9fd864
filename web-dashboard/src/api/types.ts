import type { components, operations } from "../../generated/api";

export type { paths } from "../../generated/api";

/** What an operation answers with. */
export type Reply<Name extends keyof operations> = operations[Name]["responses"] extends {
  200: { content: { "application/json": infer Body } };
}
  ? Body
  : never;

/** What an operation takes as its body. */
export type Body<Name extends keyof operations> = operations[Name] extends {
  requestBody: { content: { "application/json": infer Sent } };
}
  ? Sent
  : never;

export type Query<Name extends keyof operations> = NonNullable<
  operations[Name]["parameters"]["query"]
>;

export type Problem = operations["getMe"]["responses"]["default"]["content"]["application/json"];
export type Label = components["schemas"]["Label"];
