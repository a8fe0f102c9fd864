import { notifications } from "@mantine/notifications";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { api } from "./client";
import { hasCode, isPassing, messageOf } from "./failure";

export const meQuery = api.queryOptions("get", "/api/v1/me");

/** For a change whose form shows the refusal itself. */
export const inForm = { meta: { inForm: true } };

/** After any change, whatever is on the screen is read again. */
export const queries: QueryClient = new QueryClient({
  defaultOptions: {
    // A server on this machine answers even while the browser calls itself offline.
    queries: { networkMode: "always", retry: (tries, error) => tries < 2 && isPassing(error) },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError: (error, query) => {
      if (query.queryKey[1] !== meQuery.queryKey[1]) noticeSignOut(error);
    },
  }),
  mutationCache: new MutationCache({
    onSuccess: () => void queries.invalidateQueries(),
    onError: (error, _variables, _result, mutation) => {
      noticeSignOut(error);
      if (hasCode(error, "STALE")) void queries.invalidateQueries();
      if (!mutation.meta?.inForm)
        notifications.show({ color: "red", title: "That did not work", message: messageOf(error) });
    },
  }),
});

/** Brings the sign-in form up if a request was refused for want of a login. */
export function noticeSignOut(error: unknown) {
  if (hasCode(error, "NOT_SIGNED_IN"))
    void queries.invalidateQueries({ queryKey: meQuery.queryKey });
}
