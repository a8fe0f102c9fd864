import { Menu, Text, UnstyledButton, useMantineColorScheme } from "@mantine/core";
import {
  Check,
  ChevronsUpDown,
  CircleUser,
  KeyRound,
  LogOut,
  Monitor,
  Moon,
  Sun,
} from "lucide-react";
import { Link } from "react-router";
import { api } from "@/api/client";
import { useMe } from "./me";
import classes from "./Shell.module.css";

const SCHEMES = [
  { value: "light", title: "Light", icon: Sun },
  { value: "dark", title: "Dark", icon: Moon },
  { value: "auto", title: "Like the system", icon: Monitor },
] as const;

export function AccountMenu({ onNavigate }: { onNavigate?: () => void }) {
  const { colorScheme, setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  // Loading the page anew leaves nothing of this person's in memory.
  const signOut = api.useMutation("post", "/api/v1/logout", {
    onSuccess: () => location.assign("/"),
  });
  return (
    <Menu position="top-start" width={200}>
      <Menu.Target>
        <UnstyledButton className={classes.link}>
          <CircleUser />
          <Text span inherit truncate flex={1}>
            {useMe().name}
          </Text>
          <ChevronsUpDown size={14} />
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        {SCHEMES.map(({ value, title, icon: Icon }) => (
          <Menu.Item
            key={value}
            leftSection={<Icon />}
            rightSection={value === colorScheme && <Check />}
            aria-current={value === colorScheme}
            onClick={() => setColorScheme(value)}
          >
            {title}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item component={Link} to="/account" leftSection={<KeyRound />} onClick={onNavigate}>
          Password and tokens
        </Menu.Item>
        <Menu.Item leftSection={<LogOut />} onClick={() => signOut.mutate({})}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
