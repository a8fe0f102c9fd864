import { Center, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Logo } from "@/ui/Logo";

/** The frame of the pages that need no login. */
export function Doorway({
  title,
  footer,
  children,
}: {
  title: string;
  footer?: ReactNode;
  children: ReactNode;
}) {
  useDocumentTitle(`${title} · Winnow`);
  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--ground)">
      <Stack w={380} maw="100%" gap="lg" align="center">
        <Logo />
        <Paper p="xl" w="100%" shadow="xs">
          <Title order={1} fz="xl" mb="md" className="prose">
            {title}
          </Title>
          {children}
        </Paper>
        <Text size="xs" c="dimmed" ta="center">
          {footer}
        </Text>
      </Stack>
    </Center>
  );
}
