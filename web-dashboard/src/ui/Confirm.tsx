import { Button, Group, Modal, Text, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";

interface Props extends ButtonProps {
  action: string;
  question: string;
  onConfirm: () => void;
  children: ReactNode;
}

/** A button that first says what will follow. */
export function Confirm({ action, question, onConfirm, children, ...button }: Props) {
  const [opened, { open, close }] = useDisclosure();
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {action}
      </Button>
      <Modal opened={opened} onClose={close} title={question}>
        <Text size="sm" c="dimmed">
          {children}
        </Text>
        <Group justify="flex-end" gap="xs" mt="lg">
          <Button variant="default" onClick={close}>
            Cancel
          </Button>
          <Button onClick={confirm} data-autofocus>
            {action}
          </Button>
        </Group>
      </Modal>
    </>
  );
}
