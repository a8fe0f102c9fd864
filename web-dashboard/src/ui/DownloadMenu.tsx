import { Button, Menu, Text } from "@mantine/core";
import { Download } from "lucide-react";

interface Props {
  action: string;
  formats: readonly { format: string; title: string; about: string }[];
  href: (format: string) => string;
}

export function DownloadMenu({ action, formats, href }: Props) {
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<Download />}>
          {action}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {formats.map(({ format, title, about }) => (
          <Menu.Item key={format} component="a" download href={href(format)}>
            {title}
            <Text size="xs" c="dimmed">
              {about}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
