import { Stack, Text } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { Upload } from "lucide-react";

interface Props {
  title: string;
  about: string;
  loading?: boolean;
  onFile: (file: File) => void;
}

export function FileDrop({ title, about, loading, onFile }: Props) {
  return (
    <Dropzone
      multiple={false}
      loading={loading}
      onDrop={([file]) => file && onFile(file)}
      inputProps={{ "aria-label": title }}
      bg="var(--ground)"
    >
      <Stack align="center" justify="center" ta="center" gap={4} mih={96}>
        <Upload size={20} color="var(--mantine-color-dimmed)" />
        <Text size="sm" fw={550} className="prose">
          {title}
        </Text>
        <Text size="xs" c="dimmed">
          {about}
        </Text>
      </Stack>
    </Dropzone>
  );
}
