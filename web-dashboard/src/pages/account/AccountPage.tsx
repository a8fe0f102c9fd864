import { useMe } from "@/shell/me";
import { Page } from "@/ui/Page";
import { OwnTokens } from "./OwnTokens";
import { Password } from "./Password";

export default function AccountPage() {
  return (
    <Page title="Password and tokens" about={`You are signed in as ${useMe().name}.`} width={800}>
      <OwnTokens />
      <Password />
    </Page>
  );
}
