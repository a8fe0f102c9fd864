import { useMutation } from "@tanstack/react-query";
import { client, reply, upload } from "@/api/client";
import { inForm } from "@/api/queries";

export interface Chosen {
  file: File;
  textColumn?: string;
  idColumn?: string;
}

const queryOf = ({ file, ...columns }: Chosen) => ({ filename: file.name, ...columns });

/** A file on its way into a campaign: first previewed, then stored as it was previewed. */
export function useImport() {
  const preview = useMutation({
    ...inForm,
    mutationFn: (chosen: Chosen) =>
      reply(
        client.POST("/api/v1/import-previews", {
          params: { query: queryOf(chosen) },
          ...upload(chosen.file),
        }),
      ),
  });
  const store = (campaign: string) => {
    if (!preview.isSuccess) throw new Error("Choose a file that can be read.");
    const chosen = preview.variables;
    return reply(
      client.POST("/api/v1/campaigns/{campaign}/documents", {
        params: { path: { campaign }, query: queryOf(chosen) },
        ...upload(chosen.file),
      }),
    );
  };
  return { preview, store };
}

export type Importing = ReturnType<typeof useImport>;
