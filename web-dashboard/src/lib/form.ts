import type { SubmitEvent } from "react";

/** A form's submit handler, which is given a way to read each field by its name. */
export function submitting(
  handle: (field: (name: string) => string, form: HTMLFormElement) => void,
) {
  return (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    handle((name) => {
      const value = fields.get(name);
      return typeof value === "string" ? value : "";
    }, event.currentTarget);
  };
}

/** A field that was left empty is not sent. */
export const optional = (value: string) => (value.trim() === "" ? undefined : value.trim());

export const optionalNumber = (value: string) => (value === "" ? undefined : Number(value));
